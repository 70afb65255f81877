### The list of a player's running games, dares and searches.

command-games = Tus partidas sin terminar, estén donde estén
my-games-button = Mis partidas
my-games-title = **Tus partidas**
my-games-none = No tienes partidas en curso. Pulsa **Inicio** para empezar una.
my-games-due = 🔔 **Te toca**
my-games-invited = 🔔 **Te desafían**
my-games-waiting = ⏳ En espera
my-games-in-dms = por MD conmigo
my-games-on-web = en la web
my-games-open = Abrir
my-games-dare = 🎯 Tu reto de { $digits } cifras se cierra { $when }
my-games-dared-back = 🔔 { $maker } te devuelve el reto · { $digits } cifras, se cierra { $when }
my-games-dared-back-unnamed = 🔔 **Te devuelven el reto** · { $digits } cifras, se cierra { $when }
my-games-search = 🔎 Tu búsqueda de rival ({ $terms }) termina { $when }
