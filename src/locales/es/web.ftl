### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = Abrir tablero
button-launch = Abrir en Discord
link-seat = 🃏 **Juega esta partida en el tablero web.** Este enlace inicia tu sesión, así que no lo compartas. Sirve una sola vez y expira en { $minutes } minutos.
link-watch = 👀 **Sigue esta partida en vivo.** El enlace no muestra ningún secreto, y puedes compartirlo con quien quieras.
link-event = 📺 **Sigue este torneo en vivo.** Puedes compartir el enlace con quien quieras o mostrarlo en un stream.
refusal-no-web = El tablero web de este bot está desactivado. La partida sigue aquí, en el chat.
refusal-link-expired = Este enlace expiró 10 minutos después de terminar la partida. Pide a un jugador el enlace de la revisión.
refusal-unshared = Esa partida terminó y sus jugadores no la han compartido. Pídeles que la compartan desde su revisión.
refusal-withheld = Esa revisión no estará disponible hasta que su jugador termine su duelo o su acertijo diario. Vuelve más tarde.

web-sign-in = No has iniciado sesión. Hazlo desde la página de inicio.
web-no-guests = Aquí no se puede jugar como invitado. Pulsa **Abrir tablero** bajo una partida en Discord.
web-too-many-guests = Han llegado demasiados invitados nuevos desde tu red. Vuelve a intentarlo en unos minutos.
web-too-many-tabs = Tienes este tablero abierto demasiadas veces. Cierra algunas pestañas.
web-name = Elige un nombre de 1 a 24 caracteres visibles.
web-link-spent = Este enlace ya se usó o expiró. Necesitas uno nuevo.
web-unverified = Discord no confirmó tu identidad. Cierra la actividad y vuelve a abrirla.
web-discord-unreachable = Discord no responde ahora mismo. Vuelve a intentarlo en un momento.
web-cannot-post = El bot no puede escribir en este canal, así que aquí no puede empezar un duelo. Habla con un moderador o usa otro canal.
web-no-such-page = Esta página no existe o no puedes abrirla. Comprueba que el enlace esté completo.
web-no-such-game = Esta página no existe o no puedes abrirla. Comprueba que el enlace esté completo. Si la partida es de Discord, pulsa allí **Abrir tablero**.
web-malformed = No se pudo leer eso. Recarga la página y vuelve a intentarlo.
web-too-many-clues = El análisis admite 30 pistas como máximo. Vuelve atrás y quita algunas.
web-rematch-in-chat = Esa partida terminó hace un rato, así que pide la revancha en Discord.
refusal-not-your-game-web = No juegas en esa partida. Empieza la tuya desde la página de inicio.
refusal-stale-web = La partida ya había avanzado, así que no se hizo nada. Mira el tablero y vuelve a intentarlo.
refusal-predictions-closed-web = La votación se cerró con el tercer intento de la partida. ¡Disfruta del resto!
refusal-nobody-else-web = Esa persona ya no está aquí. Elige a otra o desafía a cualquiera.
refusal-self-web = No puedes ser tu propio rival. Elige a un amigo o juega una práctica.
refusal-busy-web = Ya hay un duelo en curso aquí. Obsérvalo o espera a que termine.
refusal-already-playing-web = Ya tienes una partida aquí. Termínala primero: está en la página de inicio.
refusal-already-inviting-web = Tu invitación sigue abierta aquí. Espera la respuesta o cancélala.
refusal-not-invited-web = Esta invitación es para otra persona. Envía la tuya desde la página de inicio.
refusal-opponent-gone-web = Tu rival borró sus datos. Empieza otra partida desde la página de inicio.
refusal-daily-used-web = Ya jugaste el acertijo de hoy. Vuelve mañana o juega otro acertijo ahora.
refusal-no-hint-here-web = No hay consejos en los duelos, los retos ni el acertijo diario. Pídelos en una práctica o un acertijo.
refusal-during-duel-web = Eso no está disponible durante un duelo. Termínalo primero: está en la página de inicio.
refusal-during-daily-web = Eso no está disponible con el acertijo diario a medias. Termínalo primero: está en la página de inicio.
refusal-nothing-to-review-web = Esa partida terminó sin ninguna jugada, así que no hay nada que revisar.
refusal-repeated-web = Eso me llegó repetido, y solo lo conté una vez.
refusal-fault-web = Lo siento, algo falló por mi parte. Recarga la página y vuelve a intentarlo.
refusal-still-drafting-web = Todavía se están eligiendo los objetos. Elige los tuyos o espera a tu rival.
refusal-still-hiding-web = La partida empieza cuando estén los dos secretos. Elige el tuyo o espera a tu rival.
refusal-hand-set-web = Ya elegiste tus objetos. La partida seguirá cuando tu rival elija los suyos.
refusal-secret-set-web = Ya tienes secreto. Puedes verlo en tus cartas.
refusal-game-over-web = Esa partida ya terminó. Empieza otra desde la página de inicio.
refusal-must-pick-web = Tu rival usó DOUBLE. Elige qué carta debe mostrar.
refusal-nothing-to-pick-web = Ahora no tienes que elegir ninguna posición. El tablero muestra de quién es el turno.

title-practice-web = { $host } vs. { $guest } ({ $level })
name-player-web = Jugador
won-hit-web = { $winner } descubrió el secreto.
won-resignation-web = { $loser } se rindió.
won-timeout-web = { $loser } se quedó sin tiempo.
drawn-web = La partida terminó en empate.
vanished-web = La partida terminó sin resultado porque su canal ya no existe o el bot no tiene acceso.
solved-web =
    { $calls ->
        [one] { $player } lo descubrió al primer intento.
       *[other] { $player } lo descubrió en { $calls } intentos.
    }
seal-explained-web = **El bot no puede hacer trampa.** Antes de tu primer intento muestra un sello: el hash SHA-256 de su secreto y de un valor aleatorio (salt). Cada vez que usa SHUFFLE o CHANGE, muestra un sello nuevo.
review-luck-web =
    { $luck ->
        [good] La buena suerte ahorró { $swing } intentos
        [bad] La mala suerte costó { $swing } intentos
       *[even] La suerte apenas influyó
    }
review-luck-duel-web =
    { $luck ->
        [good] La buena suerte subió { $swing } puntos la probabilidad de ganar
        [bad] La mala suerte bajó { $swing } puntos la probabilidad de ganar
       *[even] La suerte apenas influyó
    }
status-open-web = La inscripción está abierta en Discord. Empieza cuando lo decida quien lo organiza.
status-scheduled-web = La inscripción está abierta en Discord. Empieza { $when }.
status-check-in-web = Ya se puede confirmar asistencia en Discord. Empieza { $when }.
system-show-about-web = Fase de grupos y final. Cada objeto sirve una sola vez en todo el torneo.

web-needs-javascript = Este juego necesita JavaScript. Actívalo en tu navegador.
