### A tournament's page.

page-bracket = Tableau
page-round = Ronde
page-bye = exemption
page-walkover = forfait
page-live = En direct
page-player = Joueur
page-points = Points
page-won-tied-lost = V–N–D
page-tie-break = Départage
page-tie-break-note = Le départage est la somme des points des adversaires.
page-withdrawn = { withdrawn-mark }
page-entrants = Joueurs : { $count }
