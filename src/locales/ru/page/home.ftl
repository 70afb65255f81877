### The web board's home page and the Activity's lobby.

page-tagline = Отгадайте чужое число, пока не отгадали ваше.
page-about = Дуэль на дедукцию: загадайте число и раньше соперника вычислите его число по ответам на свои попытки.
page-example = Если загадано 253, попытка 123 даёт
page-lesson-link = Обучение за 2 минуты
page-hello = Сыграем, { $name }?
page-your-games = Ваши партии
page-listed-due = Ваш ход
page-listed-waiting = Ожидание
page-listed-invited = Вам бросили вызов
page-listed-open = Приглашение
page-listed-watch = Смотреть
page-practice = Спарринг
page-practice-note = Дуэль с ботом. Его секрет запечатан, так что жульничать он не может.
page-practice-start = Начать спарринг
page-opponent = Соперник
page-rival-easy = Пиё
page-rival-normal = Кон
page-rival-hard = Джин
page-rival-master = Сэнсэй
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Игра с другом
page-friend-note = Отправьте ссылку. Другу нужен только браузер.
page-friend-replaces = Ваше приглашение ещё действует. Новые правила заменят и его, и ссылку.
page-friend-start = Создать приглашение
page-dares = { title-dare }
page-dares-note = Загадайте секрет для друзей.
page-daily = { title-daily }
page-daily-note = Один секрет в день, одна партия. Сколько попыток уйдёт?
page-daily-start = Отгадать
page-daily-under-way =
    { $calls ->
        [0] Партия начата и ждёт первой попытки.
       *[other] Партия идёт. Сделано попыток: { $calls }.
    }
page-daily-solved =
    Отгадано за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }.
page-daily-unsolved = Сегодняшняя партия окончена.
page-daily-continue = Продолжить
page-daily-result = Мой результат
page-daily-more = Серия и архив
page-to-training = { home-training-name }
page-puzzle = Загадка
page-puzzle-note = Просто отгадайте секрет. По номеру друзья смогут сыграть в ту же загадку.
page-puzzle-number = Номер (необязательно)
page-puzzle-start = Начать
page-lesson = { button-tutorial }
page-lesson-note = Правила и шесть предметов на практике
page-record = Ваша статистика
page-record-note = Прошлые партии, их разборы и ваши данные
page-analysis = Анализ
page-analysis-note = Введите улики и узнайте варианты и лучшие ходы
page-lobby = В этом канале
page-lobby-rated = Дуэли здесь объявляются в канале и идут в рейтинг сервера.
page-lobby-unrated = Дуэли здесь товарищеские, без рейтинга.
page-lobby-empty = К активности пока никто не присоединился.
page-challenge = Вызвать
page-challenge-anyone = Вызвать любого
page-playing = Играет
page-own-terms = Настроить правила
