### A player's record on the web board.

page-record-of = Historial de { $name }
page-rating = Rating aquí
page-streak = Racha diaria
page-mean-calls = Intentos para { $digits } cifras
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Victorias
page-winner = Ganó
page-drawn = Empates
page-lost = Derrotas
page-titles = Títulos
page-past-games = { stats-recent }
page-no-games = Aún no hay partidas terminadas. Empieza una desde la página de inicio.
