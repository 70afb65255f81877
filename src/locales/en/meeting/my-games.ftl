### The list of a player's running games, dares and searches.

command-games = List your unfinished games in every server and chat
my-games-button = My games
my-games-title = **Your games**
my-games-none = You have no game running. Press **Home** to start one.
my-games-due = 🔔 **Your move**
my-games-invited = 🔔 **You are challenged**
my-games-waiting = ⏳ Waiting
# This and the next say where a game is, at the end of its row.
my-games-in-dms = our DMs
my-games-on-web = on the web
# A button, and a verb: open that game.
my-games-open = Open
# Here and below, $when is a relative time, such as "in 5 hours".
my-games-dare = 🎯 Your { $digits }-digit dare closes { $when }
my-games-dared-back = 🔔 { $maker } dares you back · { $digits } digits, closes { $when }
my-games-dared-back-unnamed = 🔔 **You are dared back** · { $digits } digits, closes { $when }
# $terms is a list of rules.
my-games-search = 🔎 Your search for an opponent ({ $terms }) ends { $when }
