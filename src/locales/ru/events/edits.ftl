### Changing a tournament.

command-tournament-edit = Организатору: сменить название, старт, формат или правила, сохранив состав
option-edit-name = Новое название
option-edit-format = Как составлять пары
option-edit-starts = Новое время, например 21:00 или через 30 мин. «нет» — старт вручную
option-edit-break = Перерыв между турами: 5 мин, 1 неделя или «нет»
option-edit-length = Арена: общая длительность, например 45 мин
option-edit-teams = Названия команд через запятую, их число или «нет»

edited = Вы изменили турнир **{ $name }**. Все записавшиеся остаются в нём.
edited-by = ✏️ { $by } вносит изменения в турнир **{ $name }**.
rescheduled-by = ⏰ { $by } меняет время турнира **{ $name }**.
edited-start = Новое время начала: { $when }
edited-no-start = Время больше не задано: турнир начнётся по команде организатора.
edited-check-in = Прежние отметки сброшены. Незадолго до старта я позову всех отметиться.
edited-next-round = Следующий тур перенесён. Начало: { $when }.
edited-break-over = Перерыв окончен.
edited-name = Название: { $name }
edited-format = Формат: { $system }
edited-terms = Правила: { $terms }
edited-rounds = Туров: { $rounds }
edited-no-rounds = Туров: сколько требует формат
edited-length = Длительность: { $length }
edited-no-length = Длительность: до конца последнего тура
edited-break = Перерыв между турами: { $length }
edited-no-break = Перерыв между турами: нет
edited-teams = Команды: { $teams }. Составы видны в сообщении о регистрации, а в его меню можно сменить команду.
edited-no-teams = Команды: нет, каждый сам за себя
edited-zone = Я использовал часовой пояс `{ $zone }`.
edited-no-ping =
    Игроков уже оповещали о переносе { $count } { $count ->
        [one] раз
        [few] раза
        [many] раз
       *[other] раза
    }, поэтому теперь объявляю без упоминаний.
called-off = 🛑 Турнир **{ $name }** отменён.

zone-offer = **У вас другой часовой пояс?** Выберите свой, и я исправлю время начала.
zone-offer-server = { zone-offer } Он станет и поясом сервера.
start-zones-asia = Другие пояса: Азия и Океания
start-zones-europe = Другие пояса: Европа и Африка
start-zones-america = Другие пояса: Америка
zone-chosen = Теперь время турнира **{ $name }** считается по поясу `{ $zone }`.
zone-chosen-server = Часовой пояс турнира **{ $name }** и этого сервера: `{ $zone }`.

duration-days =
    { $count } { $count ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }
duration-hours =
    { $count } { $count ->
        [one] час
        [few] часа
        [many] часов
       *[other] часа
    }
duration-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
        [many] минут
       *[other] минуты
    }
duration-seconds =
    { $count } { $count ->
        [one] секунда
        [few] секунды
        [many] секунд
       *[other] секунды
    }
duration-both = { $first } { $second }

refusal-edit-nothing-named = Укажите, что изменить, например: `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = У турнира и так эти настройки, поэтому ничего не изменилось.
refusal-edit-fixed = Турнир начался, и его старт, формат, правила и команды уже не изменить. Ещё можно поменять `name`, `break`, `repeat`, в швейцарке — `rounds`, а на арене — `length`.
refusal-edit-start-passed = Это время начала уже прошло. Задайте более позднее через `/tournament edit`.
refusal-edit-postponed =
    С тех пор как игроков позвали отметиться, старт откладывали уже { $count } { $count ->
        [one] раз
        [few] раза
        [many] раз
       *[other] раза
    }. Назначьте его в пределах { $minutes } мин или введите `/tournament start` либо `/tournament cancel`.
refusal-edit-rounds = В `rounds` входят и сыгранные туры, а дважды встречаться игрокам нельзя. Выберите от { $least } до { $most }.
refusal-edit-length = `length` считается от старта, а арена идёт уже { $minutes } мин. Укажите больше.
refusal-past-without-zone = У сервера не задан часовой пояс, а в моём это время уже прошло. Выберите более позднее или напишите, например, `через 3 часа`. Модератор может задать пояс в `/numeron settings`.
