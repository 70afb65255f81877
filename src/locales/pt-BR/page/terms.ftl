### The form for a new game's options.

page-digits = Dígitos
page-digit-count = { $digits } dígitos
page-items = Itens
page-items-all = Os 6 itens
page-items-draft = Draft de três
page-items-none = Sem itens
page-games = Partidas da série
page-best-of = Melhor de { $games }
page-clock = Tempo por jogada
page-clock-half_minute = 30 s
page-clock-minute = 1 min
page-clock-ten_minutes = 10 min
page-clock-day = 1 dia
page-fair = Início justo
page-fair-note = Compensa a vantagem de começar: sem item no primeiro turno, ou um item extra ou último turno para o segundo jogador.
page-reply = Último turno
page-reply-note = Se o primeiro jogador acertar, o segundo ainda pode empatar.
