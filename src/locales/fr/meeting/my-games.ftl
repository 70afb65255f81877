### The list of a player's running games, dares and searches.

command-games = Tes parties en cours, sur tous les serveurs et en MP
my-games-button = Mes parties
my-games-title = **Tes parties**
my-games-none = Tu n'as aucune partie en cours. Appuie sur **Accueil** pour en lancer une.
my-games-due = 🔔 **À toi de jouer**
my-games-invited = 🔔 **On t'invite en duel**
my-games-waiting = ⏳ En attente
my-games-in-dms = nos MP
my-games-on-web = sur le web
my-games-open = Ouvrir
my-games-dare = 🎯 Ton défi à { $digits } chiffres prend fin { $when }
my-games-dared-back = 🔔 { $maker } te défie en retour · { $digits } chiffres, fin { $when }
my-games-dared-back-unnamed = 🔔 **On te défie en retour** · { $digits } chiffres, fin { $when }
my-games-search = 🔎 Ta recherche d'adversaire ({ $terms }) prend fin { $when }
