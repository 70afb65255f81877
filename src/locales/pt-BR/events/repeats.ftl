### Tournaments that repeat, and the announcement of what is coming.

option-repeat = Ao fim do torneio, abrir o próximo, para um dia ou uma semana depois
option-name-repeat = repeat
choice-repeat-daily = daily (todo dia)
choice-repeat-weekly = weekly (toda semana)
choice-repeat-off = off (não repetir)
option-edit-repeat = Com que frequência se repete, a partir deste início

button-run-again = Repetir o torneio
button-join-next = Participar do próximo
status-repeats-daily = 🔁 Acontece todo dia. As próximas inscrições abrem quando esta edição terminar.
status-repeats-weekly = 🔁 Acontece toda semana. As próximas inscrições abrem quando esta edição terminar.
series-scheduled-daily = 🔁 Acontece todo dia, neste horário. Se uma edição for remarcada ou atrasar, as outras mantêm o horário.
series-scheduled-weekly = 🔁 Acontece toda semana, neste dia e horário. Se uma edição for remarcada ou atrasar, as outras mantêm o horário.
series-unscheduled-daily = 🔁 Acontece todo dia, no horário em que você começar esta edição.
series-unscheduled-weekly = 🔁 Acontece toda semana, no dia e no horário em que você começar esta edição.
series-ends = O circuito termina com `/tournament edit repeat:off` ou `/tournament cancel`, ou após { $count } edições seguidas sem inscritos.
edited-repeat-daily = 🔁 Acontece todo dia, a contar do início desta edição.
edited-repeat-weekly = 🔁 Acontece toda semana, a contar do início desta edição.
edited-no-repeat = O torneio não se repete mais, então esta é a última edição.
edited-only-this-daily = 🔁 Só esta edição muda de horário. Para mudar também as próximas, digite `/tournament edit repeat:daily`.
edited-only-this-weekly = 🔁 Só esta edição muda de horário. Para mudar também as próximas, digite `/tournament edit repeat:weekly`.
series-next = 🔁 A próxima edição é **{ $name }**, que começa { $when }.
series-stopped = 🔁 O circuito também termina, e não haverá novas edições.
series-stopped-unjoined = 🔁 O circuito termina aqui, porque ninguém se inscreveu nas últimas { $count } edições.
series-stopped-host-forgotten = 🔁 O circuito termina aqui, porque quem o organizava excluiu os próprios dados.
series-stopped-host-not-allowed = 🔁 O circuito termina aqui, porque o servidor mudou quem pode organizar torneios.
series-resume = Para retomar o circuito, aperte **Repetir o torneio**.
again-opened = O torneio **{ $name }** está aberto, e quem organiza é você. Vou publicar as inscrições neste canal.
again-scheduled = Começa { $when }. Para começar agora, use `/tournament start`.
again-unscheduled = Começa quando você digitar `/tournament start`.
refusal-already-run-again = Esse torneio já foi repetido. `/tournament standings` mostra o mais recente do canal.

upcoming-sign-up = 📣 Inscrições abertas: **{ $name }** · { $system } · organizado por { $host }
upcoming-moved = 🕒 O início do torneio **{ $name }** mudou.
upcoming-off = 🛑 O torneio **{ $name }** foi cancelado.
upcoming-scheduled = Começa { $when }, em { $channel }.
upcoming-unscheduled = Será em { $channel }, assim que a organização der a largada.
upcoming-begun = Já começou, em { $channel }.
home-event = 🏆 **Próximo evento**: { $name }
home-event-entered = 🏆 **Próximo evento**: { $name } · ✅ Inscrição feita
refusal-join-in-its-channel = O canal desse torneio pode não estar aberto a todos daqui, então não dá para entrar por aqui. Aperte **Participar** em { $channel }.
