### The list of a player's running games, dares and searches.

command-games = Deine laufenden Partien aus allen Servern und Chats
my-games-button = Meine Partien
my-games-title = **Deine Partien**
my-games-none = Du hast keine laufende Partie. Im **Hauptmenü** startest du eine.
my-games-due = 🔔 **Du bist dran**
my-games-invited = 🔔 **Du wirst herausgefordert**
my-games-waiting = ⏳ Warten
my-games-in-dms = in unseren DMs
my-games-on-web = im Web
my-games-open = Öffnen
my-games-dare = 🎯 Deine { $digits }-stellige Kopfnuss endet { $when }
my-games-dared-back = 🔔 { $maker } kontert deine Kopfnuss · { $digits } Ziffern, endet { $when }
my-games-dared-back-unnamed = 🔔 **Jemand kontert deine Kopfnuss** · { $digits } Ziffern, endet { $when }
my-games-search = 🔎 Deine Gegnersuche ({ $terms }) endet { $when }
