### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = Плей-офф
system-swiss = Швейцарка
system-league = Лига
system-arena = Арена
system-show = Телешоу
system-knockout-about = Одно поражение — и вы выбываете. Свободный тур достаётся игрокам с самым высоким рейтингом.
system-swiss-about = Все играют в каждом туре, а соперник подбирается с тем же числом очков.
system-league-about = Каждый играет с каждым.
system-arena-about = Сыграйте как можно больше партий. Присоединиться можно в любой момент. Победа даёт 2 очка, а если вы выиграли и предыдущую партию — 4.
system-show-about = Сначала группы, потом финал. Выберите ниже три предмета: каждый действует один раз за весь турнир.
team-name = Команда #
tournament-thread-name = { $name } · стол { $number }

button-join = Участвовать
button-leave-sign-up = Не участвовать
button-leave-event = Покинуть турнир
button-check-in = Отметиться
button-standings = Таблица
button-best-game = Разбор лучшей партии
menu-team = Вступить в команду
menu-show = Выбрать три предмета и участвовать
tournament = 🏆 **{ $name }** · { $system } · проводит { $host }
status-open = Чтобы сыграть, нажмите **Участвовать**. Турнир начнётся, когда организатор введёт `/tournament start`.
status-scheduled = Начало: { $when }. Нажмите **Участвовать**, и незадолго до старта я позову вас отметиться.
status-check-in = Начало: { $when }. Нажмите **Отметиться**, иначе турнир начнётся без вас.
status-length = Длительность: { $minutes } мин.
status-planned-rounds = Туров: { $rounds }
status-planned-break = Перерыв между турами: { $length }
status-paused = ⏸ Пауза. Начатые партии продолжаются, но новые не начинаются.
status-arena = ▶ Подбор новых пар закончится { $when }.
status-break = ☕ Следующий тур: { $when }.
status-round = ▶ Тур { $round } из { $rounds }
status-won = 🏁 Турнир завершён. Чемпион: { $champion }
status-unwon = 🏁 Турнир завершён без чемпиона.
status-off = Турнир отменён.
heading-players = Игроки
heading-standings = Таблица
heading-swiss = Таблица: очки · очки соперников
heading-swiss-web = { heading-standings }
heading-group = Группа { $group }
heading-playing = Сейчас играют
nobody-yet = Пока никого
withdrawn-mark = вне турнира
annulled-mark = ранний выход, партии не в счёт
round-final = Финал
round-semi = Полуфинал
round-quarter = Четвертьфинал
round-numbered = Тур { $round }
meeting-bye = { $side }: свободный тур
meeting-match-score = пока { $host }–{ $guest }
meeting-walkover = { $winner } получает техническую победу: { $absent } не выходит на игру
meeting-no-show = { $host } и { $guest } не явились и остаются без очков
meeting-opponent-gone = { $side } без партии: { $absent } вне турнира

created = Турнир **{ $name }** создан. Открываю регистрацию в этом канале. Чтобы начать сейчас, введите `/tournament start`.
time-read-as = Я использовал часовой пояс `{ $zone }`, получилось: { $when }. Модераторы могут задать пояс в `/numeron settings`.
joined = Вы участвуете в турнире **{ $name }**.
joined-team = Ваша команда: { $team }
joined-hand = Ваши предметы: { $items }
joined-undrafted = Выберите три предмета в меню регистрации, иначе я выберу их наугад.
joined-checked-in = ✅ Вы отметились. Когда партия будет готова, я позову вас в ветку.
joined-scheduled = Незадолго до старта я позову вас отметиться.
joined-waiting = Когда партия будет готова, я позову вас в ветку.
left-event = Вы покинули турнир **{ $name }**.
order-done = Готово. Объявляю об этом в канале.
exported = Вот пары турнира **{ $name }**. Электронные таблицы округляют длинные ID, поэтому ориентируйтесь на имена или импортируйте столбцы с ID как текст.

reminder = ⏰ Скоро турнир **{ $name }**. Начало: { $when }. Нажмите **Отметиться**, иначе он начнётся без вас.
began = 🎬 Турнир **{ $name }** начинается! Я позову вас в ветку вашей партии.
began-by = 🎬 { $by } даёт старт турниру **{ $name }**! Я позову вас в ветку вашей партии.
began-dropped = Не отметились и не участвуют: { $players }
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ В турнире **{ $name }** перерыв. Следующий тур: { $when }.
paused-by = ⏸ { $by } ставит турнир **{ $name }** на паузу. Начатые партии продолжаются, но новые не начинаются.
resumed-by = ▶ { $by } возобновляет турнир **{ $name }**.
removed-by = 🚪 { $by } исключает игрока { $player } из турнира **{ $name }**.
ruled-by = ⚖️ { $by } задаёт результат в турнире **{ $name }**: { $result }
cancelled-by = 🛑 { $by } отменяет турнир **{ $name }**.
ended-too-few = 🛑 Турнир **{ $name }** отменён: отметилось слишком мало игроков.
ended-abandoned = 🛑 Турнир **{ $name }** отменён: его не начали за 30 дней.
ended-unwon = 🏁 Турнир **{ $name }** завершён без чемпиона: бороться за титул оказалось некому.
title-taken = 🏆 { $champion } выигрывает турнир **{ $name }**!
title-team = { $team } ({ $members })
best-game = ⭐ Лучшая партия: { $host } vs { $guest }
best-game-close =
    { $count ->
        [1] У проигравшего оставался всего один вариант!
        [one] У проигравшего оставался { $count } вариант.
        [few] У проигравшего оставалось { $count } варианта.
        [many] У проигравшего оставалось { $count } вариантов.
       *[other] У проигравшего оставалось { $count } варианта.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Партия на арене
       *[other] 🏆 Турнирная партия, тур { $round }
    }
tournament-game-deadline = Приготовьтесь, иначе { $when } вы проиграете эту партию и будете сняты с турнира.
first-paired = 🎬 Начинает { $player }.
tournament-game-replayed = В этой встрече нужен победитель, так что играем ещё раз!
tournament-game-left = { $player } выходит из партии и снимается с турнира. { $winner } получает техническую победу.
tournament-game-lapsed = { $absent } не успевает приготовиться и снимается с турнира. { $winner } получает техническую победу.
tournament-game-lapsed-both = { $host } и { $guest } не успели приготовиться и сняты с турнира.
conceded-late-withdrawn = { $player } не успевает приготовиться, проигрывает матч и снимается с турнира.
tournament-game-aborted = { $title }: партия отменена. Если исход встречи ещё не решён, её сыграют заново.
tournament-game-stranded = { $title }: я целый день не мог связаться с игроками, поэтому оба сняты с турнира.
forfeit-confirm = Выйти? Соперник получит техническую победу, а вы будете сняты с турнира.
unrated-terms = Партия не идёт в рейтинг: на этом сервере учитываются только дуэли с правилами по умолчанию.

refusal-host-role = Проводить турниры здесь могут только модераторы и { $role }. Обратитесь к ним.
refusal-host-moderators = Проводить турниры здесь могут только модераторы. Обратитесь к ним.
refusal-channel-has-tournament = В этом канале уже есть турнир. Дождитесь его конца, отмените его через `/tournament cancel` или перейдите в другой канал.
refusal-tournaments =
    На сервере уже { $count } { $count ->
        [one] открытый турнир
        [few] открытых турнира
        [many] открытых турниров
       *[other] открытых турнира
    }. Сначала завершите или отмените один.
refusal-misfit = В формате «{ $system }» параметр `{ $option }` не используется. Уберите его или выберите другой формат.
refusal-no-tournament = В этом канале нет турнира. Создайте его через `/tournament create`.
refusal-tournament-elsewhere = В этом канале нет турнира. Он есть в { $channel }, введите команду там.
refusal-tournament-over = Этот турнир завершён. `/tournament standings` покажет итоги, а `/tournament create` создаст новый.
refusal-not-begun = Турнир ещё не начался. Старт даёт `/tournament start`.
refusal-begun = Турнир уже идёт, и записаться самостоятельно нельзя. Возможно, организатор ещё сможет добавить вас через `/tournament add`.
refusal-running = Турнир уже идёт. Таблицу покажет `/tournament standings`.
refusal-paused = Турнир уже на паузе. Чтобы продолжить, введите `/tournament resume`.
refusal-full =
    Мест нет: в турнире уже { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }. Попробуйте снова, если кто-то уйдёт до старта.
refusal-too-few = Для старта нужны два игрока, а в командном турнире — из разных команд. Дождитесь новых участников.
refusal-not-entered = Вы не участвуете в этом турнире. Можно ли записаться, покажет `/tournament standings`.
refusal-barred = Вас исключили из этого турнира, и вернуться нельзя. Но смотреть можно.
refusal-former-entrant = Вы участвовали в этом турнире до удаления своих данных, и второй раз записаться нельзя. Но смотреть можно.
refusal-choices-stand = После старта турнира менять команды и предметы нельзя.
refusal-event-host = Это может сделать только организатор ({ $host }), соорганизатор или модератор. Обратитесь к ним.
refusal-stranger = { $player } не участвует в этом турнире. Участников покажет `/tournament standings`.
refusal-no-pairing = У игрока { $player } нет такой встречи. Пары покажет `/tournament standings`.
refusal-which-round = О какой партии игрока { $player } речь? Добавьте `round:{ $finished }`, чтобы исправить законченную, или `round:{ $running }`, чтобы остановить текущую и задать её исход.
refusal-needs-winner = В этой встрече нужен победитель. Уберите `draw`.
refusal-no-threads-here = Турниру нужен обычный текстовый канал, где я могу открывать ветки. Создайте его в таком канале.
refusal-name =
    В названии должно быть от 1 до { $count } { $count ->
        [one] символа
        [few] символов
        [many] символов
       *[other] символа
    }. Попробуйте другое.
refusal-teams = Укажите через запятую от 2 до { $count } разных названий, например `Быки, Коровы`, или просто число команд.
