### The end of a game.

won-hit = 🏆 ¡Gana { $winner }!
won-resignation = 🏆 Gana { $winner }: { $loser } se rindió.
won-timeout = 🏆 Gana { $winner }: { $loser } se quedó sin tiempo.
drawn = 🤝 Empate
solved =
    🏆 ¡{ $player } lo resolvió en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }!
out-of-calls = { $player } agotó sus { $calls } intentos, así que el acertijo termina aquí.
gave-up = { $player } se rindió en el acertijo.
declined = { $guest } rechazó la invitación de { $host }.
withdrawn = { $host } canceló la invitación.
left = { $player } salió antes de que empezara la partida. Nadie pierde.
conceded = { $player } cede la serie.
conceded-late = { $player } no se preparó a tiempo, así que cede la serie.
expired = { $title }: se acabó el tiempo y la partida queda cancelada. Nadie pierde.
aborted = { $title }: un moderador terminó la partida sin resultado.
vanished = La partida terminó sin resultado porque su canal ya no existe.
stranded = { $title }: llevo un día sin poder contactar con los jugadores, así que la partida queda cancelada. Nadie pierde.
secrets = Secretos: { $host } { $first } · { $guest } { $second }
secret-was = El secreto era { $secret }.
secret-altered = **{ $end }** (al principio, { $start })
story-defence = 🔀 El { $item } de { $player } convirtió { $from } en { $to }.
story-bluff = 🎭 El { $item } de { $player } era una **finta**: siguió con { $from }.
story-left =
    { $count ->
        [one] 😮 ¡A { $player } solo le quedaba un número posible!
       *[other] A { $player } le quedaban **{ $count }** números posibles.
    }
story-predictions =
    { $right ->
        [0] 🔮 ¡Sorpresa! Lo predijeron 0 de { $total }.
        [one] 🔮 Lo predijo { $right } de { $total }: { $names }
       *[other] 🔮 Lo predijeron { $right } de { $total }: { $names }
    }
match-won = 👑 **¡{ $winner } se lleva la serie!** { $score }
match-goes-on = { $score } · Vamos con la siguiente partida.
match-off = La serie termina aquí, sin ganador. { $score }
score =
    Marcador: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
        [one] , { $ties } empate
       *[other] , { $ties } empates
    }
ratings = Ratings: { $changes }
unrated = Esta partida no cuenta para el rating. Entre los mismos dos jugadores solo cuentan { $games } partidas cada 24 horas.
hinted = Esta partida se jugó con consejos.
openings = Comprueba que el bot no hizo trampa

picture-player = Jugador { $number }
picture-winner = ★ VICTORIA ★
picture-tied = EMPATE
picture-left =
    { $count ->
        [one] Quedaba un número
       *[other] Quedaban { $count } números
    }
picture-bluff = ¡{ $item } era finta!
odds-title = Prob. de ganar
odds-move = Jugada
odds-worst-choice = La jugada a mejorar
chart-title = Números aún posibles
chart-turn = Turno
chart-hit = ACIERTO

picture-points = Puntos: { $points }
picture-field = { $system } · { $count } jugadores
