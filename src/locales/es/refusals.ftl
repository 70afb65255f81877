### Why a command changed nothing, and what to do instead.

refusal-stray = { $stray } no es una cifra. Vuelve a escribirlo solo con cifras del 0 al 9.
refusal-length =
    Ese número tiene { $found } { $found ->
        [one] cifra
       *[other] cifras
    }, y esta partida es de { $digits }. Vuelve a escribirlo.
refusal-repeats = El { $digit } está repetido. Vuelve a escribirlo con todas las cifras distintas.
refusal-not-a-digit = Indica una sola cifra, del 0 al 9.
refusal-no-game = No tienes ninguna partida aquí. Empieza una con `/numeron challenge` o `/practice`.
refusal-not-your-game = No juegas en esa partida. Empieza la tuya con `/practice` o `/numeron challenge`.
refusal-not-your-game-foreign = No juegas en esa partida. Para empezar la tuya, abre mi perfil y añade la aplicación a tu cuenta.
refusal-stale = Ese botón o formulario ya no sirve. Usa `/numeron board` para ver cómo va la partida.
refusal-stale-foreign = Ese botón o formulario ya no sirve. Usa los del último mensaje de la partida.
refusal-outdated = Ese botón o formulario ya no sirve, porque la partida avanzó.
refusal-which-call = Tienes dos partidas aquí. ¿Para cuál es tu intento { $call }?
refusal-nobody-else = Aquí no hay nadie más para un duelo. Usa un servidor, o añade la aplicación a tu cuenta y juega por MD con un amigo. Aquí puedes jugar con `/practice`.
refusal-replies-hidden = En este servidor solo tú ves mis mensajes, así que tu rival no vería tus jugadas. Pide a un moderador que permita **Usar aplicaciones externas**, o juega por MD con tu rival. Las partidas en solitario sí funcionan aquí.
refusal-server-only = Eso solo funciona en un servidor que tenga al bot como miembro. Aquí puedes jugar con `/practice`, `/numeron puzzle` o `/numeron daily`.
refusal-server-only-foreign = Eso solo funciona en un servidor que tenga al bot como miembro. Aquí los duelos son amistosos y no cuentan para el rating. `/numeron stats` muestra tu historial.
refusal-self = No puedes ser tu propio rival. Elige a un amigo o juega contra mí con `/practice`.
refusal-bot = Los demás bots no pueden jugar. Elige a una persona o juega contra mí con `/practice`.
refusal-use-practice = ¡Con gusto! Usa `/practice` para jugar contra mí.
refusal-busy = Ya hay un duelo en este canal. Espera a que termine, o usa otro canal o un hilo.
refusal-busy-foreign = Ya hay un duelo en curso aquí. Espera a que termine.
refusal-busy-thread = Ya hay un duelo en este canal. Espera a que termine o juega en un hilo nuevo.
refusal-already-playing = Ya tienes una partida en este canal. Termínala, ríndete con `/numeron resign` o usa otro canal.
refusal-already-playing-foreign = Ya tienes una partida aquí. Termínala primero o pulsa **Rendirse** en su tablero.
refusal-already-inviting = Tu invitación en este canal sigue abierta. Espera la respuesta o cancélala con `/numeron resign`.
refusal-already-inviting-foreign = Tu invitación sigue abierta aquí. Espera la respuesta o pulsa **Cancelar invitación** en ella.
refusal-elsewhere = Tu partida está en { $channel }, así que juega allí: { $title }
refusal-in-another-chat = Tu partida está en otro chat, así que juega allí: { $title }
refusal-daily-elsewhere = Tienes el acertijo diario abierto en otro lugar. Pulsa **Acertijo diario** para seguirlo aquí.
refusal-unspelt = Tu intento necesita { $digits } cifras. Escríbelas primero con las teclas.
refusal-playing = **Observar** es solo para espectadores. Tú estás jugando, así que usa **Notas**.
refusal-predictions-closed = La votación se cerró con el tercer intento de la partida. Pulsa **Actualizar** para seguirla.
refusal-host-only = Solo quien desafía puede activar el inicio justo. Pídeselo antes de aceptar.
refusal-fair-start = Con el inicio justo, quien empieza no puede usar objetos en su primer turno. Haz tu intento: podrás usarlos desde tu próximo turno.
refusal-not-invited = Esta invitación es para otra persona. Envía la tuya con `/numeron challenge`.
refusal-not-invited-foreign = Esta invitación es para otra persona. Para enviar la tuya, abre mi perfil y añade la aplicación a tu cuenta.
refusal-own-invitation = Esta invitación es tuya. Espera la respuesta o pulsa **Cancelar invitación**.
refusal-opponent-gone = Tu rival borró sus datos. Empieza otra partida con `/numeron challenge`.
refusal-no-secret-yet = Aún no tienes secreto. Pulsa **Elegir secreto** o **Al azar** cuando la partida te lo pida.
refusal-no-secret-yet-terminal = Aún no tienes secreto. Escribe uno cuando la partida te lo pida.
refusal-nothing-awaited = Aquí ninguna partida espera un número tuyo, y un secreto ya elegido no se puede cambiar. Para jugar contra mí aquí, usa `/practice`.
refusal-which-game = Ese número podría ser para más de una partida, así que no lo usé. Elige la partida:
refusal-puzzle-number = El número de un acertijo es un entero entre 1 y { $max }. Elige uno o déjalo en blanco.
refusal-puzzle-length = Los acertijos numerados tienen 3 o 4 cifras. Para jugar con 5, no indiques número.
refusal-daily-used = Ya jugaste el acertijo de hoy. Vuelve mañana o juega otro ahora con `/numeron puzzle`.
refusal-no-hint-here = No hay consejos en los duelos, los retos ni el acertijo diario. Pídelos en `/practice` o `/numeron puzzle`.
refusal-during-duel = Durante un duelo rápido no puedes pedir consejos ni revisar las partidas en solitario jugadas desde que empezó. Termina primero el duelo.
refusal-during-daily = Con el acertijo diario a medias no puedes pedir consejos ni revisar las partidas en solitario jugadas desde que lo empezaste. Termínalo primero con `/numeron daily`.
refusal-too-late = Se te acabó el tiempo antes de que llegara esa jugada, así que la partida terminó. Para jugar otra, pulsa **Revancha** en el resultado.
refusal-outsider = Esa persona no está en este servidor, así que no podría responder. Elige a un miembro o usa `/numeron open`.
refusal-invisible = Ese texto contiene un carácter invisible. Vuelve a escribir las cifras a mano.
refusal-in-progress = No se puede revisar una partida en curso. Termínala primero.
refusal-nothing-to-review = No hay ninguna partida terminada con jugadas que revisar. Juega una con `/practice`.
refusal-still-thinking = Todavía estoy con lo último que me pediste. Vuelve a preguntar cuando te responda.
refusal-moderators-only = Para eso hace falta el permiso Gestionar servidor. Pídeselo a un moderador.
refusal-no-duel = No hay ningún duelo en curso en este canal. Usa el comando donde esté el duelo.
refusal-not-rated = { $player } no tiene rating en este servidor. `/numeron leaderboard` muestra quién lo tiene.
refusal-limit-commands = Enviaste más de { $count } comandos en un minuto. Espera un momento y vuelve a intentarlo.
refusal-limit-invitations = Enviaste más de { $count } invitaciones en un minuto. Espera un momento y vuelve a intentarlo.
refusal-limit-games = Ya tienes { $count } partidas en curso. Primero termina alguna o ríndete.
refusal-permissions = Aquí me faltan estos permisos: **{ $missing }**. Pide a un moderador que me los dé, o usa otro canal.
refusal-no-thread = No pude crear un hilo. Abre uno tú y envía allí la invitación.
refusal-repeated = Eso me llegó repetido, y solo lo conté una vez. `/numeron board` muestra la partida.
refusal-unknown = No conozco ese comando. `/numeron help` muestra lo que sé hacer.
refusal-unknown-terminal = No conozco ese comando. `/help` muestra lo que puedes escribir.
refusal-storage = Lo siento, no pude acceder a mi base de datos, así que no cambió nada. Vuelve a intentarlo en un momento.
refusal-unreadable = No puedo hacerlo porque un dato que guardé está dañado. Pide a quien administra este bot que ejecute `numeron doctor`. Esto no afecta a las partidas de otros canales.
refusal-fault = Lo siento, algo falló por mi parte. Mira `/numeron board` y vuelve a intentarlo.
refusal-not-accepted = Aún no se ha aceptado la invitación. Antes, la persona invitada debe pulsar **Aceptar**.
refusal-still-drafting = Todavía se están eligiendo los objetos. Usa el menú del mensaje de la partida.
refusal-still-drafting-terminal = Elige primero tus objetos, por ejemplo con `/draft double target shuffle`.
refusal-still-hiding = La partida empieza cuando estén los dos secretos. Envía el tuyo por MD o pulsa **Elegir secreto**.
refusal-still-hiding-foreign = La partida empieza cuando estén los dos secretos. Pulsa **Elegir secreto** para poner el tuyo.
refusal-still-hiding-terminal = Elige primero tu secreto: escríbelo, o escribe `azar`.
refusal-hand-set = Ya elegiste tus objetos y no puedes cambiarlos. `/numeron board` muestra qué viene ahora.
refusal-hand-set-foreign = Ya elegiste tus objetos. La partida seguirá cuando tu rival elija los suyos.
refusal-secret-set = Ya tienes secreto y no puedes elegir otro. Puedes verlo en **Mi secreto**.
refusal-secret-set-terminal = Ya tienes secreto y no puedes elegir otro. Puedes verlo con `/secret`.
refusal-undraftable = Elige exactamente tres objetos, sin juntar HIGH&LOW y SLASH.
refusal-puzzle-items = En un acertijo no hay objetos ni tienes secreto propio. Sigue con tu próximo intento.
refusal-game-over = Esa partida ya terminó. Empieza otra con `/numeron challenge` o `/practice`.
refusal-game-over-foreign = Esa partida ya terminó. Si su resultado tiene el botón **Revancha**, púlsalo para jugar otra.
refusal-not-your-turn = No es tu turno. Espera la jugada de tu rival.
refusal-awaiting-pick = Usaste DOUBLE, así que primero tu rival decide cuál de tus cifras quiere ver. Espera a que elija.
refusal-must-pick = Tu rival usó DOUBLE. Pulsa un botón de **Posición** para elegir qué cifra debe mostrar.
refusal-must-pick-terminal = El bot usó DOUBLE. Escribe qué posición debe mostrar, por ejemplo `1`.
refusal-nothing-to-pick = Ahora no tienes que elegir ninguna posición. `/numeron board` muestra de quién es el turno.
refusal-one-item = Solo puedes usar un objeto por turno, antes de tu intento. Ahora prueba un número.
refusal-spent = Ya usaste { $item }. Usa otro objeto o haz tu intento.
refusal-never-held = No tienes { $item } en esta partida. Si tienes algún objeto, aparece en el tablero.
refusal-game-length = Esta partida es de { $digits } cifras. Vuelve a escribirlo.
refusal-place = Las posiciones van de la 1 a la { $digits }, desde la izquierda. Indica una de ellas.
refusal-not-a-reordering = SHUFFLE conserva tus cifras. Escribe tu secreto en otro orden, o en el mismo para hacer una finta.
refusal-class =
    En esa posición hay una cifra { $class }, así que la nueva también debe ser { $class ->
        [LOW] LOW: del 0 al 4
       *[HIGH] HIGH: del 5 al 9
    }.
refusal-digit-in-use = Tu secreto ya tiene esa cifra en otra posición. Elige una que no uses, o deja la misma para hacer una finta.

refusal-when-unreadable = No entiendo esa hora. Escríbela como `20:00`, `en 30 min`, `sábado a las 8 de la noche` o `2027-01-09 20:00`.
refusal-when-day-or-month = Esa fecha es ambigua: cualquiera de los dos números podría ser el mes. Escríbela como `2027-01-09 20:00` o `9 de enero a las 20:00`.
refusal-when-am-or-pm = Esa hora es ambigua: podría ser hoy más tarde o mañana temprano. Escríbela como `20:00` o `mañana a las 8 de la mañana`.
refusal-when-clock-change = Esa hora es ambigua, porque esa noche hay cambio de horario. Elige otra.
refusal-when-no-time = A ese día le falta la hora. Añade una, como `20:00`.
refusal-when-past = Esa hora ya pasó en la zona horaria de este servidor. Elige una posterior.
refusal-when-too-far = Para eso falta más de un año. Elige una fecha más cercana.
refusal-when-no-length = No entiendo esa duración. Escríbela como `5 min`, `1 h 30 min` o `1 semana`.
refusal-when-no-zone = No conozco esa zona horaria. Escríbela como `Europe/Madrid`, `Buenos Aires` o `UTC-5`.
refusal-when-abbreviation = Esa abreviatura puede referirse a varias zonas horarias. Indica una ciudad, como `Madrid` o `Lima`, o escribe `UTC` o una diferencia como `UTC-6`.
