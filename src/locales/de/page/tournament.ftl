### A tournament's page.

page-bracket = Turnierbaum
page-round = Runde
page-bye = Freilos
page-walkover = kampflos
page-live = Live zuschauen
page-player = Spieler
page-points = Punkte
page-won-tied-lost = S–U–N
page-tie-break = Buchholz
page-tie-break-note = Bei Gleichstand zählt Buchholz: die Summe der Punkte aller Gegner.
page-withdrawn = { withdrawn-mark }
page-entrants = Spieler: { $count }
