### A tournament's page.

page-bracket = Cuadro
page-round = Ronda
page-bye = ronda libre
page-walkover = por ausencia
page-live = Ver en vivo
page-player = Jugador
page-points = Puntos
page-won-tied-lost = V–E–D
page-tie-break = Desempate
page-tie-break-note = El desempate es la suma de los puntos de los rivales.
page-withdrawn = { withdrawn-mark }
page-entrants = Jugadores: { $count }
