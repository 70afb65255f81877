### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Abrir a próxima temporada quando esta terminar
season-period-weekly = semanal
season-period-monthly = mensal
season-period-quarterly = trimestral

season-followed = 🌱 Começou uma nova temporada: **{ $name }**! Todo mundo parte do zero.
season-ends-weekly = Termina { $when }, e depois começa uma nova a cada semana.
season-ends-monthly = Termina { $when }, e depois começa uma nova a cada mês.
season-ends-quarterly = Termina { $when }, e depois começa uma nova a cada três meses.
season-series-ended = Nenhuma temporada nova vai começar automaticamente. Para abrir uma, use `/season start`.
season-series-idle = Ninguém jogou nas últimas { $count } temporadas, então não vai começar outra. A moderação pode abrir uma com `/season start`.

season-places-scoring = 🏅 Um torneio dá pontos na temporada se for criado por um moderador ou por alguém com o cargo de organizador e tiver pelo menos { $count } participantes. Para cada jogador ou equipe do torneio, o campeão ganha 3 pontos, o vice ganha 2 e o terceiro, 1.
season-places-offered = 🏅 Durante uma temporada, os três primeiros ganham pontos nela se houver pelo menos { $count } participantes.
season-places-earned = 🏅 Pontos na temporada **{ $name }**: { $points }
season-places-too-few = Este torneio não dá pontos na temporada, porque teve menos de { $count } participantes.
