### A player's record on the web board.

page-record-of = Bilan · { $name }
page-rating = Cote ici
page-streak = Série quotidienne
page-mean-calls = Essais pour { $digits } chiffres
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Victoires
page-winner = Vainqueur
page-drawn = Nuls
page-lost = Défaites
page-titles = Titres
page-past-games = { stats-recent }
page-no-games = Aucune partie terminée. Lances-en une depuis l'accueil.
