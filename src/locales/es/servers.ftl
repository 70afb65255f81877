### A server's settings, seasons and feed.

language-auto = el de quien empieza la partida
settings =
    Reglas por defecto de los duelos: { $terms }
    Idioma de los mensajes públicos: { $language }

server-settings =
    Cuentan para el rating: { $rated }
    Zona horaria: { $zone }
    Canal de novedades: { $feed }
    Rol de campeón: { $role }
    Pueden organizar: { $hosts }
    -# Para limitar mis comandos a un canal, ve a Ajustes del servidor → Integraciones.
setting-none = no hay
setting-no-zone = la del bot
rated-all = todos los duelos
rated-own = solo los duelos con las reglas por defecto
hosts-everyone = todos
hosts-moderators = los moderadores
hosts-role = los moderadores y { $role }

refusal-feed = No puedes escribir en ese canal, así que no puede ser el de novedades. Elige uno en el que sí puedas.
refusal-role-powers = Ese rol tiene permisos, y nadie debería obtenerlos por ganar un juego. Elige un rol sin permisos.
refusal-role-automatic = Discord asigna ese rol automáticamente. Crea un rol nuevo sin permisos y elígelo.
refusal-role-above-moderator = Tú no puedes asignar ese rol. Necesitas el permiso Gestionar roles y un rol que esté por encima.
refusal-role-above-bot = Ese rol está por encima del mío, así que no puedo asignarlo. Arrástralo debajo del mío en Ajustes del servidor → Roles.
refusal-role-unchecked = No pude leer los roles de este servidor, así que no cambió nada. Vuelve a intentarlo en un momento.

season-began = 🌱 ¡{ $by } abrió la temporada **{ $name }**!
season-scoring = Un duelo con rating da 3 puntos por victoria y 1 por empate. No da puntos si quien pierde se rinde o se queda sin tiempo antes de su primer intento.
season-ends = Termina { $when }.
season-won = 👑 Terminó la temporada **{ $name }**, ¡y el título es para { $champion }!
season-unwon = Terminó la temporada **{ $name }**. Nadie jugó en ella un duelo con rating.
season-running = **{ $name }**, en curso desde el { $from }.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = Puntos · victorias–empates–derrotas
heading-seasons = Temporadas
hall-of-fame = 🏛 **Salón de la fama**
feed-opened = 📣 Aquí publicaré los próximos torneos y los resultados de torneos y temporadas. Cada mañana, a las 8, publicaré también el ranking del acertijo diario.
morning = ☀️ ¡Buenos días! El acertijo de hoy ya está listo.
morning-streak =
    { $streak ->
        [0] Aquí nadie resolvió el acertijo de ayer. ¡A empezar otra racha!
        [one] 🔥 Racha del servidor: **1** día
       *[other] 🔥 Racha del servidor: **{ $streak }** días
    }
morning-table =
    { $date }: { $count } { $count ->
        [one] jugador
       *[other] jugadores
    }

refusal-season-running = Ya hay una temporada en curso. Ciérrala primero con `/season end`.
refusal-no-season = Aquí no existe esa temporada. Un moderador puede abrir una con `/season start`.
