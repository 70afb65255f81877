### Tournaments that repeat, and the announcement of what is coming.

option-repeat = Al terminar, abrir el siguiente para un día o una semana después
option-name-repeat = repeat
choice-repeat-daily = daily (cada día)
choice-repeat-weekly = weekly (cada semana)
choice-repeat-off = off (no repetir)
option-edit-repeat = Cada cuánto se repite, desde el comienzo de este

button-run-again = Repetir el torneo
button-join-next = Inscribirse en el próximo
status-repeats-daily = 🔁 Se repite cada día. La próxima inscripción se abre cuando termine este.
status-repeats-weekly = 🔁 Se repite cada semana. La próxima inscripción se abre cuando termine este.
series-scheduled-daily = 🔁 Se repite cada día a esta hora. Si un torneo cambia de hora o se retrasa, los demás mantienen la suya.
series-scheduled-weekly = 🔁 Se repite cada semana, este mismo día y a esta hora. Si un torneo cambia de hora o se retrasa, los demás mantienen la suya.
series-unscheduled-daily = 🔁 Se repite cada día, a la hora en que empieces este.
series-unscheduled-weekly = 🔁 Se repite cada semana, el día y a la hora en que empieces este.
series-ends = El ciclo termina con `/tournament edit repeat:off` o `/tournament cancel`, o tras { $count } torneos seguidos sin inscritos.
edited-repeat-daily = 🔁 Se repite cada día, contando desde el comienzo de este.
edited-repeat-weekly = 🔁 Se repite cada semana, contando desde el comienzo de este.
edited-no-repeat = Ya no se repite, así que este es el último.
edited-only-this-daily = 🔁 Solo cambia de hora este torneo. Para mover también los siguientes, escribe `/tournament edit repeat:daily`.
edited-only-this-weekly = 🔁 Solo cambia de hora este torneo. Para mover también los siguientes, escribe `/tournament edit repeat:weekly`.
series-next = 🔁 El próximo es **{ $name }**, que empieza { $when }.
series-stopped = 🔁 También termina el ciclo, así que no habrá más torneos.
series-stopped-unjoined = 🔁 El ciclo termina aquí, porque nadie se inscribió en los últimos { $count } torneos.
series-stopped-host-forgotten = 🔁 El ciclo termina aquí, porque quien lo organizaba borró sus datos.
series-stopped-host-not-allowed = 🔁 El ciclo termina aquí, porque el servidor cambió quién puede organizar torneos.
series-resume = Para continuar el ciclo, pulsa **Repetir el torneo**.
again-opened = El torneo **{ $name }** está abierto, y lo organizas tú. Ahora publico la inscripción en este canal.
again-scheduled = Empieza { $when }. Para empezarlo ya, usa `/tournament start`.
again-unscheduled = Empieza cuando escribas `/tournament start`.
refusal-already-run-again = Ese torneo ya se repitió. `/tournament standings` muestra el más reciente del canal.

upcoming-sign-up = 📣 Inscríbete en **{ $name }** · { $system } · organiza { $host }
upcoming-moved = 🕒 Cambió la hora de comienzo de **{ $name }**.
upcoming-off = 🛑 Se canceló **{ $name }**.
upcoming-scheduled = Empieza { $when } en { $channel }.
upcoming-unscheduled = Se juega en { $channel }, en cuanto lo decida quien lo organiza.
upcoming-begun = Ya empezó en { $channel }.
home-event = 🏆 **Próximo torneo**: { $name }
home-event-entered = 🏆 **Próximo torneo**: { $name } · ✅ Ya te inscribiste
refusal-join-in-its-channel = Puede que el canal de ese torneo no esté abierto a todos, así que no puedes inscribirte desde aquí. Pulsa **Inscribirse** en { $channel }.
