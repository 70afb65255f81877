### Changing a tournament.

command-tournament-edit = Organizador: cambiar nombre, hora, formato o reglas sin perder inscritos
option-edit-name = El nuevo nombre
option-edit-format = Cómo se forman los cruces
option-edit-starts = El nuevo comienzo, como 21:00 o en 30 min. Con ninguno, lo empiezas tú
option-edit-break = El descanso entre rondas, como 5 min, 1 semana o ninguno
option-edit-length = Arena: cuánto dura en total, como 45 min
option-edit-teams = Nombres de equipo separados por comas, cuántos son, o ninguno

edited = Modificaste **{ $name }**. Todas las inscripciones se mantienen.
edited-by = ✏️ { $by } modificó **{ $name }**.
rescheduled-by = ⏰ { $by } cambió la hora de **{ $name }**.
edited-start = Nuevo comienzo: { $when }
edited-no-start = Ya no tiene hora fija: empezará cuando lo decida quien lo organiza.
edited-check-in = Las confirmaciones de asistencia quedan anuladas. Mencionaré a todos poco antes del comienzo para que confirmen.
edited-next-round = Ahora la próxima ronda empieza { $when }.
edited-break-over = Se acabó el descanso.
edited-name = Nombre: { $name }
edited-format = Formato: { $system }
edited-terms = Reglas: { $terms }
edited-rounds = Rondas: { $rounds }
edited-no-rounds = Rondas: las que necesite el formato
edited-length = Duración: { $length }
edited-no-length = Duración: hasta que se juegue la última ronda
edited-break = Descanso entre rondas: { $length }
edited-no-break = Descanso entre rondas: ninguno
edited-teams = Equipos: { $teams }. La inscripción muestra quién está en cada uno, y su menú permite cambiar de equipo.
edited-no-teams = Equipos: ninguno, cada quien juega por su cuenta
edited-zone = Interpreté la hora en la zona `{ $zone }`.
edited-no-ping = Ya mencioné a los jugadores por { $count } cambios de hora, así que este lo anuncio sin menciones.
called-off = 🛑 Se cancela **{ $name }**.

zone-offer = **¿No es tu zona horaria?** Elige la tuya y corregiré la hora de comienzo.
zone-offer-server = { zone-offer } También pasará a ser la zona de este servidor.
start-zones-asia = Más zonas: Asia y Oceanía
start-zones-europe = Más zonas: Europa y África
start-zones-america = Más zonas: América
zone-chosen = Ahora interpreto las horas de **{ $name }** en la zona `{ $zone }`.
zone-chosen-server = Zona horaria: `{ $zone }`, para **{ $name }** y para este servidor.

duration-days =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
duration-hours =
    { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
duration-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
duration-seconds =
    { $count ->
        [one] 1 segundo
       *[other] { $count } segundos
    }
duration-both = { $first } { $second }

refusal-edit-nothing-named = Indica qué quieres cambiar, como en `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = El torneo ya tiene esos ajustes, así que no cambió nada.
refusal-edit-fixed = El torneo ya empezó, así que su comienzo, formato, reglas y equipos son definitivos. Aún puedes cambiar `name`, `break`, `repeat`, `rounds` en un suizo y `length` en una arena.
refusal-edit-start-passed = Esa hora de comienzo ya pasó. Fija una posterior con `/tournament edit`.
refusal-edit-postponed = El comienzo ya se aplazó { $count } veces después de pedir la confirmación de asistencia. Elige una hora dentro de los próximos { $minutes } minutos, o usa `/tournament start` o `/tournament cancel`.
refusal-edit-rounds = `rounds` incluye las rondas ya jugadas, y dos jugadores no pueden cruzarse dos veces. Elige entre { $least } y { $most }.
refusal-edit-length = `length` cuenta desde el comienzo, y la arena ya lleva { $minutes } min. Elige una duración mayor.
refusal-past-without-zone = Este servidor no tiene zona horaria, y en la mía esa hora ya pasó. Elige una posterior o escribe una espera, como `en 3 horas`. Un moderador puede fijar la zona en `/numeron settings`.
