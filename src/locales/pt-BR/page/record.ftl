### A player's record on the web board.

page-record-of = Histórico de { $name }
page-rating = Rating aqui
page-streak = Sequência diária
page-mean-calls = Palpites para achar { $digits } dígitos
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Vitórias
page-winner = Venceu
page-drawn = Empates
page-lost = Derrotas
page-titles = Títulos
page-past-games = { stats-recent }
page-no-games = Nenhuma partida concluída ainda. Comece uma na página inicial.
