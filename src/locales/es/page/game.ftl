### The table of a game under way.

page-you = tú
page-wins = Partidas ganadas
page-face-down = boca abajo
page-exposed = conocida por el rival
page-calls = Intentos hasta ahora
page-own-calls = Tus intentos
page-their-calls = Intentos de { $name }
page-left =
    { $left ->
        [one] Queda { $left }
       *[other] Quedan { $left }
    }
page-chance = Probabilidad de ganar
page-hush = Los espectadores no ven los secretos, solo cuántos números quedan. No se lo digas a los jugadores.
page-to-my-seat = Ir a mi partida
page-back = Votar por { $name }
page-waiting-for = Esperando a { $name }…
page-drafting = Se están eligiendo los objetos
page-draft-prompt = Elige tus tres objetos
page-draft-how = Cada uno sirve una vez. SLASH y HIGH&LOW no pueden ir juntos.
page-draft-confirm = Elegir estos ({ $count }/3)
page-hiding = Se están eligiendo los secretos
page-hide-prompt = Esconde { $digits } cifras distintas
page-hide = Esconder
page-random = { button-random }
page-own-turn = Tu turno
page-own-twice = Tu turno: ¡dos intentos!
page-own-last = ¡Último turno! Si aciertas, empatas
page-own-pick = ¡DOUBLE! Elige una carta
page-their-turn = Le toca a { $name }
page-their-twice = { $name } tiene dos intentos
page-their-last = Último turno de { $name }
page-their-pick = { $name } elige qué carta ver
page-puzzle-prompt = Descubre el secreto
page-keys = Teclas
page-keypad = Cifras
page-spelt = Tu número
page-erase = Borrar
page-call = { button-call }
page-called-before = Ya lo probaste:
page-place = Posición { $place }
page-pick-how = { $name } tiene dos intentos y debe mostrarte una carta. ¿Cuál?
page-item-double = { item-double }
page-item-highlow = { item-highlow }
page-item-target = { item-target }
page-item-slash = { item-slash }
page-item-shuffle = { item-shuffle }
page-item-change = { item-change }
page-spent = Ya usado
page-item-wait = Úsalo en tu turno, antes de tu intento.
page-item-held = Inicio justo: sin objetos en el primer turno. Haz tu intento.
page-item-one = Solo un objeto por turno. Ahora haz tu intento.
page-use = Usar { $item }
page-use-bluff = Finta con { $item }
page-shuffle-how = Toca dos cartas para intercambiarlas.
page-change-how = Toca la carta que quieres cambiar.
page-notes = { button-notes }
page-notes-key = Un toque: ✕ no. Dos toques: ○ sí
page-place-short = { $place }.ª
page-any = ¿Está?
page-anywhere = en cualquier posición
page-mark-in = marcada: está
page-mark-out = marcada: no está
page-mark-impossible = imposible
page-mark-open = sin marcar
page-clear-marks = { button-clear-marks }
page-assist = { button-assist }
page-assist-left =
    { $left ->
        [one] Asistente: queda { $left }
       *[other] Asistente: quedan { $left }
    }
page-hint = { button-hint }
page-hint-reveal = { button-reveal }
page-seal = El sello del bot
page-mask = Dejar mis cartas boca abajo (para streams)
page-mask-pointer = El público puede seguir el puntero, así que escribe las cifras con el teclado.
page-peek = Mantén para ver
page-digit-wanted = Elige su nueva cifra.
page-digit-chosen = Cifra elegida.
page-digit-unfit = Esa cifra no puede ir ahí.
page-watch-link = Enlace para espectadores
page-resign = { button-resign }
page-resign-warning = Cuenta como derrota.
page-give-up = { button-give-up }
page-give-up-warning = El acertijo termina y ves el secreto.
page-leave = Salir
page-leave-warning = La partida no ha empezado, así que nadie pierde. En un torneo, pierdes y quedas fuera.
page-concede = { button-concede-now }
page-concede-warning = Si sales ahora, le cedes toda la serie a tu rival.
page-by-you = Tú
page-sending = Enviando…
page-pick-confirm = Mostrar
page-notes-place = Qué posición marcar
page-undo = Deshacer
