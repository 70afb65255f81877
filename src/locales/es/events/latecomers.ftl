### Players who come late, or not at all.

status-latecomers = Todavía es posible **Inscribirse**.
status-latecomers-web = Todavía puedes inscribirte en Discord.
joined-next-round = Juegas a partir de la próxima ronda. Te mencionaré en un hilo cuando tu partida esté lista.
added-by = 🚪 { $by } añadió a { $player } a **{ $name }**.
paired-late = 🔀 **{ $name }**: { $latecomer } llegó tarde y juega contra { $opponent } en esta ronda.

began-dropped-join = Todavía puedes entrar con **Inscribirse**.
began-dropped-ask = Si ya estás aquí, pide a quien organiza que te añada con `/tournament add` antes de que termine la ronda 1.
not-checked-in = Sin confirmar asistencia: { $players }
players-and-more = { $players } y { $count } más

began-fewer-rounds = Hay tan pocos jugadores que todos se habrán cruzado tras { $rounds } de las { $promised } rondas. El torneo terminará entonces, salvo que se inscriban más.
ended-early-too-few = Terminó tras { $rounds } de { $promised } rondas, porque no quedaban rivales.
ended-early-no-pairing = Terminó tras { $rounds } de { $promised } rondas, porque otra más obligaba a repetir un cruce o a dar a alguien una segunda ronda libre.

set-up-warning-draft = ⏱ { $players } Elige tus objetos arriba. Si no, { $when } perderás esta partida.
set-up-warning-secret = ⏱ { $players } Elige tu secreto arriba. Si no, { $when } perderás esta partida.
set-up-warned = ⏱ Aviso para prepararse enviado a { $players }

decider = ⚔️ **Esta es la partida decisiva.** Gana quien acierte primero. El segundo jugador no tiene último turno.
decider-level = Nadie acertó en la partida decisiva, así que el cruce es para { $winner }, que jugó en segundo lugar.

refusal-second-half = Este suizo ya va por su segunda mitad, así que no puedes inscribirte por tu cuenta. Quizá quien lo organiza aún pueda añadirte con `/tournament add`.
refusal-arena-time-up = Se acabó el tiempo de esta arena, y solo quedan sus últimas partidas. Puedes observarlas en sus hilos.
refusal-not-a-member = Es un bot o alguien que no está en este servidor. Elige a una persona de la lista de miembros.
refusal-add-already-in = { $player } ya está en este torneo. `/tournament standings` muestra a todos los jugadores.
refusal-add-left = { $player } decidió darse de baja de este torneo, así que no puedes hacer que vuelva. Puede pulsar **Inscribirse** mientras se admitan jugadores.
refusal-add-removed = A { $player } se le expulsó de este torneo, y no puede volver. Podrá inscribirse en el próximo.
refusal-add-knockout = No hay lugar para { $player } en el cuadro. Una eliminatoria solo admite a alguien durante la ronda 1, contra un jugador con ronda libre. Para deshacer una victoria por ausencia, usa `/tournament result`.
refusal-add-league = { $player } ya no podría jugar contra todos. Una liga solo admite a alguien nuevo durante la ronda 1, así que dile que se inscriba en la próxima.
refusal-add-show = Los grupos ya están formados, así que no se puede añadir a { $player }. Dile que se inscriba en el próximo torneo.
refusal-add-no-game-left = No queda ninguna partida para { $player } en este torneo. Dile que se inscriba en el próximo.
