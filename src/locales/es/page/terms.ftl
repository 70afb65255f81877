### The form for a new game's options.

page-digits = Cifras
page-digit-count = { $digits } cifras
page-items = Objetos
page-items-all = Todos los objetos
page-items-draft = Elegir 3 objetos
page-items-none = Sin objetos
page-games = Partidas de la serie
page-best-of = Al mejor de { $games }
page-clock = Tiempo por jugada
page-clock-half_minute = 30 s
page-clock-minute = 1 min
page-clock-ten_minutes = 10 min
page-clock-day = 1 día
page-fair = Inicio justo
page-fair-note = Compensa la ventaja de empezar: sin objetos en el primer turno, o un objeto extra o un último turno para el segundo jugador.
page-reply = Último turno
page-reply-note = Si el primer jugador acierta, el segundo aún puede empatar.
