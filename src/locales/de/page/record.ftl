### A player's record on the web board.

page-record-of = Bilanz von { $name }
page-rating = Wertung hier
page-streak = Tagesrätsel-Serie
page-mean-calls = Versuche bei { $digits } Ziffern
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Gewonnen
page-winner = Sieg
page-drawn = Remis
page-lost = Verloren
page-titles = Titel
page-past-games = { stats-recent }
page-no-games = Noch keine beendete Partie. Beginne eine auf der Startseite.
