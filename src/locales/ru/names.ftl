### Names of players, levels and rules, and the titles of games.
###
### The player is «вы», and the bot is a masculine «я». Names stay in the nominative, with verbs in the present tense.
### secret = секрет, digit = цифра, number = число, place = позиция, card = карта, call = попытка (назвать число),
### reply = ответ, clue = улика, possible number = вариант, hit = попадание (отгадать), turn and move = ход,
### item = предмет, defence = защита, bluff = блеф, draft = драфт (набор), fair start = равный старт,
### last turn = ответный ход, clock = время на ход, rules = правила, board = поле, web board = сайт, notes = заметки,
### seal = печать, game and attempt = партия, duel = дуэль (товарищеская, долгая, быстрая), match = матч,
### opponent = соперник, invitation = приглашение, challenge = вызвать, practice = спарринг, level = уровень,
### puzzle = загадка, daily puzzle = загадка дня, archive = архив, streak = серия, par = норма, dare = челлендж,
### search = поиск, guest = гость, tie = ничья, resign and give up = сдаться, back out = выйти, concede = сдать матч,
### cancel = отменить, rating = рейтинг, across the bot = общий, leaderboard = таблица лидеров, record = статистика,
### hint = подсказка, Assist = помощник, review = разбор, grade = оценка, solver = алгоритм, skill = точность,
### retry = переигровка, training = тренировка, problem = задача, answer = ответ, solution = решение,
### streak run = марафон, ladder = лестница, stage = ступень, habit = привычка, tournament = турнир,
### format = формат (плей-офф, швейцарка, лига, арена, телешоу), cup = кубок, host = организатор,
### co-host = соорганизатор, moderator = модератор, sign-up = регистрация, check in = отметиться, round = тур,
### pairing = пара (встреча), bye = свободный тур, walkover = техническая победа, leave = покинуть,
### withdrawn = снят (вне турнира), remove = исключить, standings = таблица, title = титул, series = цикл,
### season = сезон, feed = лента, thread = ветка, DM = ЛС, Activity = активность.

name-player = Игрок
name-bot = Бот
name-anyone = любой желающий
name-forgotten = бывший игрок
name-puzzle = Загадка
character-easy = 🐣 Пиё
character-normal = 🦊 Кон
character-hard = 🐺 Джин
character-master = 🦉 Сэнсэй
level-easy = лёгкий
level-normal = средний
level-hard = сложный
level-master = мастер
clock-30s = 30 секунд
clock-1m = 1 минута
clock-10m = 10 минут
clock-1d = 1 день
permission-view = Просмотр канала
permission-send = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
permission-embed = Встраивать ссылки
thread-name = Дуэль в Numer0n
title-duel = { $host } vs { $guest }
title-practice = Спарринг: { $host } vs { $guest } — { $who } ({ $level })
title-puzzle = Загадка · отгадывает { $host }
title-numbered = Загадка № { $number } · отгадывает { $host }
title-daily = Загадка дня
title-in = { $title } в { $channel }
terms-digits =
    { $digits } { $digits ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }
terms-items-all = все предметы
terms-items-none = без предметов
terms-items-draft = драфт предметов
terms-reply = ответный ход для второго игрока
terms-fair = равный старт
terms-best-of = матч из { $games } партий
terms-clock = { $clock } на ход

permission-threads = Создавать публичные ветки
permission-attach = Прикреплять файлы
permission-roles = Управлять ролями

list-separator = { ", " }
sentence-separator = { " " }
labelled = { $label }: { $value }
