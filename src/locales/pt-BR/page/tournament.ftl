### A tournament's page.

page-bracket = Chave
page-round = Rodada
page-bye = folga
page-walkover = W.O.
page-live = Ao vivo
page-player = Jogador
page-points = Pts
page-won-tied-lost = V–E–D
page-tie-break = Desemp.
page-tie-break-note = O desempate é a soma dos pontos dos oponentes.
page-withdrawn = { withdrawn-mark }
page-entrants = Jogadores: { $count }
