### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Показать общий рейтинг по партиям из /numeron find
option-name-everywhere = everywhere
ratings-across-bot = Общий рейтинг: { $changes }
unrated-guest = Партия с гостем в рейтинг не идёт.
across-title = Общая таблица лидеров
across-button = Таблица лидеров
across-own = Ваш общий рейтинг: **{ $points }**, { $rank }-е место
across-own-provisional = Ваш общий рейтинг: **{ $points }** (предварительный), { $rank }-е место
across-unrated = Рейтинг появится здесь после партии с соперником, которого вам нашёл бот.
across-guest = Партии гостей в рейтинг не идут. Чтобы получить рейтинг, играйте из Discord.
across-named = Все пользователи бота видят вас здесь под именем { $name }.
across-unnamed = Здесь вы значитесь как Аноним. Если показать имя, ваше отображаемое имя увидят все пользователи бота.
across-agree = Показать моё имя
across-withdraw = Скрыть моё имя
across-anonymous = Аноним
across-you = { $name } (вы)
across-empty = Рейтинговых партий ещё не было.
across-player = Игрок
across-rating = Рейтинг
across-games = Партии

block-button = Заблокировать
block-named = Заблокировать: { $name }
block-undo = Разблокировать
block-done = { $name } теперь в вашем чёрном списке. Вы больше не попадёте в одну пару, а игрок об этом не узнает.
blocks-title = Чёрный список
blocks-rule = С заблокированным игроком вы не попадёте в одну пару, и он об этом не узнает. Заблокировано: { $count } из { $limit } возможных.
refusal-limit-blocks =
    В вашем чёрном списке уже { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }, это предел. Чтобы освободить место, откройте **Чёрный список** в `/numeron games` и разблокируйте кого-нибудь.
refusal-limit-blocks-web =
    В вашем чёрном списке уже { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }, это предел. Сначала разблокируйте кого-нибудь.
refusal-block-gone = Этот игрок удалил свои данные. Я больше не знаю, кто это был, и заблокировать его не могу.
