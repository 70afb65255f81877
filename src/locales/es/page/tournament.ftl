### A tournament's page.

page-bracket = Cuadro
page-round = Ronda
page-bye = ronda libre
page-walkover = por ausencia
page-live = En vivo
page-player = Jugador
page-points = Pts.
page-won-tied-lost = V–E–D
page-tie-break = Des.
page-tie-break-note = El desempate (Des.) es la suma de los puntos de los rivales.
page-withdrawn = { withdrawn-mark }
page-entrants = Jugadores: { $count }
