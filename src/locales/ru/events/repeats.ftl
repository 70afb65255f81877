### Tournaments that repeat, and the announcement of what is coming.

option-repeat = После этого турнира открыть следующий, на день или неделю позже
option-name-repeat = repeat
choice-repeat-daily = daily (ежедневно)
choice-repeat-weekly = weekly (еженедельно)
choice-repeat-off = off (не повторять)
option-edit-repeat = Как часто повторять, считая от старта этого турнира

button-run-again = Провести ещё раз
button-join-next = Записаться на следующий
status-repeats-daily = 🔁 Турнир повторяется каждый день. Регистрация на следующий откроется, когда закончится этот.
status-repeats-weekly = 🔁 Турнир повторяется каждую неделю. Регистрация на следующий откроется, когда закончится этот.
series-scheduled-daily = 🔁 Турнир повторяется каждый день в это же время. Если один перенесут или начнут позже, остальные не сдвинутся.
series-scheduled-weekly = 🔁 Турнир повторяется каждую неделю в этот же день и час. Если один перенесут или начнут позже, остальные не сдвинутся.
series-unscheduled-daily = 🔁 Турнир будет повторяться каждый день в тот час, когда вы начнёте этот.
series-unscheduled-weekly = 🔁 Турнир будет повторяться каждую неделю в тот день и час, когда вы начнёте этот.
series-ends =
    Цикл можно остановить через `/tournament edit repeat:off` или `/tournament cancel`. Он закончится и сам, если никто не запишется на { $count } { $count ->
        [one] турнир
        [few] турнира
        [many] турниров
       *[other] турнира
    } подряд.
edited-repeat-daily = 🔁 Турнир повторяется каждый день, считая от старта этого.
edited-repeat-weekly = 🔁 Турнир повторяется каждую неделю, считая от старта этого.
edited-no-repeat = Турнир больше не повторяется, этот будет последним.
edited-only-this-daily = 🔁 Переносится только этот турнир. Чтобы перенести и следующие, введите `/tournament edit repeat:daily`.
edited-only-this-weekly = 🔁 Переносится только этот турнир. Чтобы перенести и следующие, введите `/tournament edit repeat:weekly`.
series-next = 🔁 Следующий турнир — **{ $name }**. Начало: { $when }.
series-stopped = 🔁 Цикл тоже остановлен, новых турниров не будет.
series-stopped-unjoined =
    🔁 Цикл остановлен: на { $count } { $count ->
        [one] турнир
        [few] турнира
        [many] турниров
       *[other] турнира
    } подряд никто не записался.
series-stopped-host-forgotten = 🔁 Цикл остановлен: организатор удалил свои данные.
series-stopped-host-not-allowed = 🔁 Цикл остановлен: на сервере изменили, кто может проводить турниры.
series-resume = Чтобы продолжить цикл, нажмите **Провести ещё раз**.
again-opened = Турнир **{ $name }** создан, вы его организатор. Открываю регистрацию в этом канале.
again-scheduled = Начало: { $when }. Чтобы начать сейчас, введите `/tournament start`.
again-unscheduled = Он начнётся, когда вы введёте `/tournament start`.
refusal-already-run-again = Этот турнир уже повторили. Последний турнир канала покажет `/tournament standings`.

upcoming-sign-up = 📣 Открыта регистрация: **{ $name }** · { $system } · проводит { $host }
upcoming-moved = 🕒 Время начала турнира **{ $name }** изменилось.
upcoming-off = 🛑 Турнир **{ $name }** отменён.
upcoming-scheduled = Турнир пройдёт в { $channel }. Начало: { $when }.
upcoming-unscheduled = Турнир пройдёт в { $channel }, как только организатор даст старт.
upcoming-begun = Турнир начался в { $channel }.
home-event = 🏆 **Ближайший турнир**: { $name }
home-event-entered = 🏆 **Ближайший турнир**: { $name } · ✅ Вы участвуете
refusal-join-in-its-channel = Канал этого турнира может быть открыт не всем, поэтому отсюда записаться нельзя. Нажмите **Участвовать** в { $channel }.
