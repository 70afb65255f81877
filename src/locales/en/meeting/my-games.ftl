### The list of a player's running games, dares and searches.

command-games = Your games everywhere, with those that wait for you first
my-games-button = My games
my-games-title = **Your games**
my-games-none = You have no game running. Press **Home** to start one.
my-games-due = 🔔 **Your move**
my-games-invited = 🔔 **You are challenged**
my-games-waiting = ⏳ Waiting
my-games-in-dms = our DMs
my-games-on-web = on the web
my-games-open = Open
my-games-dare = 🎯 Your { $digits }-digit dare closes { $when }
my-games-dared-back = 🔔 { $maker } dares you back · { $digits } digits, closes { $when }
my-games-dared-back-unnamed = 🔔 **You are dared back** · { $digits } digits, closes { $when }
my-games-search = 🔎 Your search for an opponent ({ $terms }) ends { $when }
