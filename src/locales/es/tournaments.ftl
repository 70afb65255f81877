### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = Eliminatoria
system-swiss = Suizo
system-league = Liga
system-arena = Arena
system-show = Concurso de TV
system-knockout-about = Si pierdes una vez, quedas fuera. Las rondas libres, si las hay, son para quienes tienen más rating.
system-swiss-about = Todos juegan todas las rondas, contra alguien con los mismos puntos.
system-league-about = Todos contra todos.
system-arena-about = Juega todas las partidas que puedas, y entra cuando quieras. Una victoria da 2 puntos, o 4 si también ganaste la partida anterior.
system-show-about = Fase de grupos y final. Elige abajo tres objetos: cada uno sirve una sola vez en todo el torneo.
team-name = Equipo #
tournament-thread-name = { $name } · mesa { $number }

button-join = Inscribirse
button-leave-sign-up = Darse de baja
button-leave-event = Dejar el torneo
button-check-in = Confirmar asistencia
button-standings = Clasificación
button-best-game = Ver la mejor partida
menu-team = Únete a un equipo
menu-show = Inscríbete con tus tres objetos
tournament = 🏆 **{ $name }** · { $system } · organiza { $host }
status-open = Pulsa **Inscribirse** para jugar. Empieza cuando quien lo organiza escriba `/tournament start`.
status-scheduled = Empieza { $when }. Pulsa **Inscribirse** y te mencionaré poco antes para que confirmes tu asistencia.
status-check-in = Empieza { $when }. Pulsa ya **Confirmar asistencia** o te quedarás fuera.
status-length = Dura { $minutes } min.
status-planned-rounds = Rondas: { $rounds }
status-planned-break = Descanso entre rondas: { $length }
status-paused = ⏸ En pausa. Las partidas en curso siguen, pero no empieza ninguna nueva.
status-arena = ▶ Dejarán de formarse cruces { $when }.
status-break = ☕ La próxima ronda empieza { $when }.
status-round = ▶ Ronda { $round } de { $rounds }
status-won = 🏁 Terminado. El título es para { $champion }
status-unwon = 🏁 Terminado, sin campeón.
status-off = Se canceló.
heading-players = Jugadores
heading-standings = Clasificación
heading-swiss = Clasificación: puntos · puntos de los rivales
heading-swiss-web = { heading-standings }
heading-group = Grupo { $group }
heading-playing = En juego
nobody-yet = Nadie todavía
withdrawn-mark = baja
annulled-mark = baja temprana, sus partidas no cuentan
round-final = Final
round-semi = Semifinales
round-quarter = Cuartos de final
round-numbered = Ronda { $round }
meeting-bye = { $side } tiene ronda libre
meeting-match-score = { $host }–{ $guest } por ahora
meeting-walkover = { $winner } gana por ausencia: { $absent } no jugó
meeting-no-show = Ni { $host } ni { $guest } se presentaron, así que nadie suma
meeting-opponent-gone = { $side } no tiene partida: { $absent } ya no está en el torneo

created = El torneo **{ $name }** está abierto. Ahora publico la inscripción en este canal. Para empezarlo ya, usa `/tournament start`.
time-read-as = Interpreté la hora en la zona `{ $zone }`, es decir: { $when }. Los moderadores pueden fijar la zona en `/numeron settings`.
joined = Ya estás en **{ $name }**.
joined-team = Tu equipo: { $team }
joined-hand = Tus objetos: { $items }
joined-undrafted = Elige tus tres objetos en el menú de la inscripción, o los elegiré yo al azar.
joined-checked-in = ✅ Asistencia confirmada. Te mencionaré en un hilo cuando tu partida esté lista.
joined-scheduled = Te mencionaré poco antes del comienzo para que confirmes tu asistencia.
joined-waiting = Te mencionaré en un hilo cuando tu partida esté lista.
left-event = Ya no participas en **{ $name }**.
order-done = Hecho. Ahora lo anuncio en el canal.
exported = Aquí tienes los cruces de **{ $name }**. Las hojas de cálculo redondean los ID largos, así que usa los nombres o importa esas columnas como texto.

reminder = ⏰ **{ $name }** empieza { $when }. Pulsa **Confirmar asistencia** o te quedarás fuera.
began = 🎬 ¡Empieza **{ $name }**! Te mencionaré en el hilo de tu partida.
began-by = 🎬 ¡{ $by } da comienzo a **{ $name }**! Te mencionaré en el hilo de tu partida.
began-dropped = Fuera por no confirmar asistencia: { $players }
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ Descanso en **{ $name }**. La próxima ronda empieza { $when }.
paused-by = ⏸ { $by } puso en pausa **{ $name }**. Las partidas en curso siguen, pero no empieza ninguna nueva.
resumed-by = ▶ { $by } reanudó **{ $name }**.
removed-by = 🚪 { $by } expulsó a { $player } de **{ $name }**.
ruled-by = ⚖️ { $by } fijó un resultado en **{ $name }**: { $result }
cancelled-by = 🛑 { $by } canceló **{ $name }**.
ended-too-few = 🛑 Se cancela **{ $name }**: no confirmaron asistencia suficientes jugadores.
ended-abandoned = 🛑 Se cancela **{ $name }**: pasaron 30 días sin que empezara.
ended-unwon = 🏁 Terminó **{ $name }**. No hay campeón, porque no quedaba nadie para disputar el título.
title-taken = 🏆 ¡{ $champion } se lleva el título de **{ $name }**!
title-team = { $team } (con { $members })
best-game = ⭐ Mejor partida: { $host } contra { $guest }
best-game-close =
    { $count ->
        [one] ¡A quien perdió solo le quedaba un número posible!
       *[other] A quien perdió le quedaban { $count } números posibles.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Partida de arena
       *[other] 🏆 Partida de torneo, ronda { $round }
    }
tournament-game-deadline = Prepárate. Si no, { $when } perderás esta partida y quedarás fuera del torneo.
first-paired = 🎬 Empieza { $player }.
tournament-game-replayed = Este cruce necesita un ganador, ¡así que se juega otra partida!
tournament-game-left = { $player } salió de la partida y queda fuera del torneo. { $winner } gana por ausencia.
tournament-game-lapsed = { $absent } no se preparó a tiempo y queda fuera del torneo. { $winner } gana por ausencia.
tournament-game-lapsed-both = Ni { $host } ni { $guest } se prepararon a tiempo, y quedan fuera del torneo.
conceded-late-withdrawn = { $player } no se preparó a tiempo, así que cede la serie y queda fuera del torneo.
tournament-game-aborted = { $title }: esta partida queda cancelada. Si su cruce sigue pendiente, se vuelve a jugar.
tournament-game-stranded = { $title }: llevo un día sin poder contactar con los jugadores, así que quedan fuera del torneo.
forfeit-confirm = ¿Quieres salir? Tu rival ganará por ausencia y tú quedarás fuera del torneo.
unrated-terms = Esta partida no cuenta para el rating: en este servidor solo cuentan los duelos con sus reglas por defecto.

refusal-host-role = Aquí solo pueden organizar torneos los moderadores y { $role }. Pídeselo a alguno.
refusal-host-moderators = Aquí solo pueden organizar torneos los moderadores. Pídeselo a alguno.
refusal-channel-has-tournament = Ya hay un torneo en este canal. Espera a que termine, cancélalo con `/tournament cancel` o usa otro canal.
refusal-tournaments = Este servidor ya tiene { $count } torneos abiertos. Primero termina o cancela uno.
refusal-misfit = El formato { $system } no usa `{ $option }`. Quita esa opción o elige otro formato.
refusal-no-tournament = No hay ningún torneo en este canal. Abre uno con `/tournament create`.
refusal-tournament-elsewhere = No hay ningún torneo en este canal. Hay uno en { $channel }, así que usa el comando allí.
refusal-tournament-over = Ese torneo ya terminó. `/tournament standings` muestra cómo quedó, y `/tournament create` abre otro.
refusal-not-begun = El torneo aún no ha empezado. Se empieza con `/tournament start`.
refusal-begun = El torneo ya empezó, así que no puedes inscribirte por tu cuenta. Quizá quien lo organiza aún pueda añadirte con `/tournament add`.
refusal-running = El torneo ya está en marcha. `/tournament standings` muestra la clasificación.
refusal-paused = El torneo ya está en pausa. Para reanudarlo, usa `/tournament resume`.
refusal-full = El torneo está completo, con { $count } jugadores. Vuelve a intentarlo si alguien se da de baja antes del comienzo.
refusal-too-few = Para empezar, un torneo necesita dos jugadores, de equipos distintos si hay equipos. Espera a que se inscriban más.
refusal-not-entered = No juegas en este torneo. `/tournament standings` muestra si puedes inscribirte.
refusal-barred = Te expulsaron de este torneo y no puedes volver a inscribirte. Sí puedes observarlo.
refusal-former-entrant = Ya estabas en este torneo antes de borrar tus datos, y no puedes entrar por segunda vez. Sí puedes observarlo.
refusal-choices-stand = Con el torneo empezado, no se puede cambiar de equipo ni de objetos.
refusal-event-host = Eso solo puede hacerlo { $host } (que organiza el torneo), un coorganizador o un moderador. Pídeselo a alguno.
refusal-stranger = { $player } no está en este torneo. `/tournament standings` muestra quiénes están.
refusal-no-pairing = { $player } no tiene ese cruce. `/tournament standings` muestra los cruces.
refusal-which-round = ¿A qué partida de { $player } te refieres? Añade `round:{ $finished }` para corregir la que terminó, o `round:{ $running }` para detener y decidir la que está en curso.
refusal-needs-winner = Ese cruce necesita un ganador. Quita la opción `draw`.
refusal-no-threads-here = Un torneo necesita un canal de texto normal, donde yo pueda abrir hilos. Créalo en uno así.
refusal-name = El nombre debe tener de 1 a { $count } caracteres. Elige otro.
refusal-teams = Escribe de 2 a { $count } nombres de equipo distintos separados por comas, como `Rojo, Azul`, o solo cuántos equipos hay.
