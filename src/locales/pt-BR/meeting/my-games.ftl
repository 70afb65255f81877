### The list of a player's running games, dares and searches.

command-games = Suas partidas em andamento em todo servidor e chat
my-games-button = Minhas partidas
my-games-title = **Suas partidas**
my-games-none = Você não tem partidas em andamento. Aperte **Início** para começar uma.
my-games-due = 🔔 **Sua vez**
my-games-invited = 🔔 **Convite para você**
my-games-waiting = ⏳ Aguardando
my-games-in-dms = na nossa DM
my-games-on-web = no site
my-games-open = Abrir
my-games-dare = 🎯 Seu desafio de { $digits } dígitos se encerra { $when }
my-games-dared-back = 🔔 { $maker } desafia você de volta · { $digits } dígitos, termina { $when }
my-games-dared-back-unnamed = 🔔 **Desafiaram você de volta** · { $digits } dígitos, termina { $when }
my-games-search = 🔎 Sua busca por oponente ({ $terms }) termina { $when }
