### The daily puzzle.

daily-title = Acertijo diario del { $date }
daily-title-earlier = Acertijo diario pendiente del { $date }
daily-prompt = Descubre las 3 cifras distintas de hoy. Solo tú ves esto, y tienes una sola oportunidad.
daily-prompt-earlier = Dejaste este acertijo sin terminar. Descubre sus 3 cifras distintas o ríndete, y podrás empezar el de hoy.
daily-par =
    Par: { $par } (los intentos del algoritmo) · Racha: { $streak } { $streak ->
        [one] día
       *[other] días
    }
daily-next = El próximo acertijo llega { $when }.
daily-ready = Ya puedes jugar el acertijo de hoy.
daily-share-title = Copia esto para compartirlo donde quieras
daily-share = Numer0n { $date }: { $calls } (par { $par })
daily-table =
    Hoy en este servidor: { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }
daily-row-unsolved = `–` { $player } · sin resolver
button-play-today = Jugar el de hoy

daily-distribution = Tus intentos
daily-totals = Jugados: { $played } · Resueltos: { $solved } · Mejor racha: { $best }
daily-played = Jugados
daily-solved = Resueltos
daily-streak = Racha
daily-best-streak = Mejor racha
daily-today = Hoy

button-archive = Archivo
daily-title-archived = Del archivo: acertijo diario del { $date }
daily-prompt-archived = Descubre las 3 cifras distintas de ese día. Solo tú ves esto, y no cuenta para tu racha.
daily-par-archived = Par: { $par } (los intentos del algoritmo) · Los días pasados no cuentan para tu racha.
daily-share-archived = Numer0n { $date } (archivo): { $calls } (par { $par })
archive-range = 🗓️ **Archivo**, del { $first } al { $last }
archive-note = Los días pasados no cuentan para rachas ni rankings. Si empiezas uno, te rindes en cualquier otro día pasado que tengas a medias.
archive-pick = Elige un día para jugar
archive-newer = Más recientes
archive-older = Más antiguos
archive-closed = Bloqueado mientras alguien siga jugándolo
archive-unsolved = Aún sin resolver
archive-under-way = En curso
archive-solved =
    Resuelto en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }
archive-solved-later =
    Resuelto más tarde, en { $calls } { $calls ->
        [one] intento
       *[other] intentos
    }
refusal-not-in-archive = Ese día aún no está en el archivo, o está bloqueado. Un día se abre cuando acaba en todas las zonas horarias y nadie lo tiene a medias. Elige otro.
refusal-archive-elsewhere = Tienes un acertijo del archivo abierto en otro lugar. Pulsa **Archivo** para seguirlo aquí.

button-reminder = Recordatorio
button-remind = Avisarme
button-stop-reminding = Dejar de avisarme
button-keep-reminding = Seguir avisándome
reminder-dm = 📅 Te espera el acertijo de hoy de Numer0n.
reminder-streak =
    Resuélvelo para alargar tu racha de { $streak } { $streak ->
        [one] día
       *[other] días
    }.
reminder-last = Llevas una semana sin jugar, así que este es el último recordatorio.
reminder-on = 🔔 Tu recordatorio está **activado**. Hora: **{ $hour }** ({ $zone }). El próximo llega { $when }.
reminder-off = 🔕 Tu recordatorio está **desactivado**.
reminder-ignored = 🔕 Tu recordatorio **se detuvo** porque pasaste una semana sin jugar el acertijo diario.
reminder-closed = 🔕 Tu recordatorio **se detuvo** porque Discord rechazó el MD. Permite los MD de este bot antes de volver a activarlo.
reminder-offer = Elige una hora y te enviaré un MD los días en que aún no hayas jugado el acertijo diario.
reminder-rules = El recordatorio es un MD de Discord que solo llega los días en que aún no has jugado. Se detiene si pasas una semana sin jugar.
reminder-zone = Hora actual en { $zone }: { $time }. Si tu reloj marca otra, elige una ciudad cercana.
reminder-hour = Hora, según el reloj de este dispositivo
reminder-hours = Avisarme a las…
reminder-zones-asia = Zona horaria: Asia y Oceanía
reminder-zones-europe = Zona horaria: Europa y África
reminder-zones-america = Zona horaria: América
web-unknown-zone = No se reconoce la zona horaria de este dispositivo. Activa el recordatorio en Discord, desde `/numeron play`.
