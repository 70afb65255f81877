### A game from its invitation to its last move.

invited = ⚔️ Desafío de Numer0n: { $title }
invited-open = ⚔️ { $host } busca rival para jugar a Numer0n.
invited-rematch = ⚔️ Revancha, y esta vez empieza el otro jugador: { $title }
invitation = { $guest }, ¿aceptas? La invitación expira { $when }.
invitation-open = Cualquiera puede aceptar. La invitación expira { $when }.
moved-to-thread = Tu duelo tiene su propio hilo: { $channel }
drafting = Elige tres objetos del menú. No puedes llevar HIGH&LOW y SLASH a la vez. Tu rival no verá tus objetos hasta que elija los suyos.
drafting-terminal =
    Elige tres entre double, highlow, target, slash, shuffle y change, pero no highlow y slash a la vez.
    Por ejemplo: `/draft double target shuffle`
extra-item-rule = Inicio justo: el segundo jugador recibe además el primer objeto que le falte de entre { $a }, { $b }, { $c } y { $d }.
extra-item-given = Inicio justo: { $player } recibe además { $item }.
drafted = { $player } tiene { $items }
hand-set = Elegiste { $items }. Los objetos se muestran cuando las dos selecciones están listas.
hand-set-terminal = Elegiste { $items }.
hiding = **Elige tu secreto:** { $digits } cifras distintas. Envíamelo por MD o usa un botón de abajo.
hiding-foreign = **Elige tu secreto:** { $digits } cifras distintas. Usa un botón de abajo. Solo tú lo verás.
hiding-terminal = **Elige tu secreto:** escribe { $digits } cifras distintas o `azar`. Las reglas están en `/help`.
hiding-here = **Elige tu secreto:** { $digits } cifras distintas. Envíalo aquí o usa un botón de abajo.
waiting-for = Esperando a { $player }.
set-up-ends = La partida se cancela { $when } si alguno de los dos jugadores no está listo.
match-deadline = Prepárate. Si no, { $when } perderás la serie.
secret-request = Responde aquí con tu secreto: **{ $digits } cifras distintas**. Puede empezar por 0.
secret-request-off = -# Para no recibir estos MD, usa `/numeron preferences`.
secret-set = Tu secreto es **{ $secret }**.
secret-set-waiting = La partida empezará en { $channel } cuando tu rival elija su secreto.
secret-set-begun = La partida ya empezó en { $channel }.
my-secret = Tu secreto es **{ $secret }**.
sealed = 🔒 El secreto del bot está sellado: `{ $digest }`
seal-explained = **El bot no puede hacer trampa.** Antes de tu primer intento muestra un sello: el hash SHA-256 de su secreto y de un valor aleatorio (salt). Cada vez que usa SHUFFLE o CHANGE, muestra un sello nuevo. En los mensajes de la partida aparecen los primeros 16 caracteres de cada uno.
seal-whole =
    El hash completo: `{ $digest }`
    Cuando termine la partida, este botón te dirá cómo comprobarlo.

told-target = TARGET { $digit } → posición { $place }
told-target-absent = TARGET { $digit } → no está
told-double = DOUBLE → { $digit } en la posición { $place }
told-change = CHANGE → posición { $place }, { $class }
noted-target = TARGET { $digit }: pos. { $place }
noted-target-absent = TARGET { $digit }: no está
noted-double = DOUBLE: { $digit } en pos. { $place }
noted-change = CHANGE: pos. { $place } { $class }
noted-their-shuffle = SHUFFLE rival
noted-their-change = CHANGE rival: #{ $place } { $class }
advised-pick = Posición { $place }
advised-change = CHANGE con un { $digit } en la posición { $place }
advised-change-at = **CHANGE** en la posición { $place }
advised-bluff = { $best } (finta)
to-call = Le toca a { $player }
to-call-twice = Le toca a { $player }, con dos intentos
to-call-fair = Le toca a { $player }. Inicio justo: sin objetos en este turno.
to-pick = { $player }, elige qué posición debe mostrar { $other }.
to-pick-terminal = { $player }, escribe qué posición debe mostrar { $other } (la 1 es la de la izquierda).
picking = { $player } elige qué posición debe mostrar { $other }.
last-turn = 🚨 **Último turno:** un acierto empata la partida.
clock-runs-out = ⏱ El tiempo se acaba { $when }.
warning = ⏱ { $player }, tu tiempo se acaba { $when }. Juega o perderás la partida.
warned = ⏱ A { $player } le quedaba poco tiempo.
late = { $text } (con retraso)
redirected = No puedo escribir en { $channel }, así que tu partida sigue aquí. Usa los botones de abajo.
redirected-result = No puedo escribir en { $channel }, así que aquí tienes el resultado.
slowmode = ⚠️ El modo lento de este canal puede retrasar un comando hasta dejarte sin tiempo. Juega con los botones o elige más tiempo por jugada.
defended = Usaste { $item }. Ahora tu secreto es **{ $secret }**.
bluffed = Hiciste una finta con { $item }. Tu secreto sigue siendo **{ $secret }**.
resign-confirm = ¿Te rindes? Cuenta como derrota. Para seguir jugando, descarta este mensaje.
leave-confirm = ¿Quieres salir de esta partida? Aún no ha empezado, así que nadie pierde.
concede-confirm = Si sales ahora, pierdes toda la serie. Para seguir jugando, descarta este mensaje.
give-up-confirm = ¿Quieres rendirte y ver el secreto? Para seguir jugando, descarta este mensaje.
resign-which = Tienes más de una partida aquí. ¿Cuál quieres terminar?
side = { $player } busca el secreto de { $other }
side-empty = { $player } aún no ha hecho ningún intento
side-double = DOUBLE reveló que el secreto de { $other } tiene un { $digit }.
items-left = Objetos: { $items }
no-items = ninguno

watch = 👀 **Observando** { $title }
watch-side =
    { $player } { $bar } **{ $count }** { $count ->
        [one] posible
       *[other] posibles
    }{ $backers ->
        [0] {""}
        [one] {" "}· { $backers } voto
       *[other] {" "}· { $backers } votos
    }
watch-odds = Probabilidad de ganar: { $odds }
watch-predict = ¿Quién ganará? Puedes votar hasta el tercer intento de la partida.
watch-picked = Tu voto es para { $player }.
watch-hush = -# Cada contador indica cuántos números encajan aún con las pistas de ese jugador. Los jugadores no lo ven, así que no se lo digas.
