### Records, ratings and the leaderboard.

stats = **Статистика** · { $player }
stats-empty = { $player }: законченных партий пока нет. Начать можно с `/practice`.
stats-rating = Рейтинг: **{ $points }**, { $rank }-е место на сервере
stats-provisional = Рейтинг: **{ $points }** (предварительный), { $rank }-е место на сервере
stats-duels = Дуэли: { $tally }
stats-skill =
    Точность: **{ $skill }**/100 за { $games ->
        [1] последнюю партию
        [one] { $games } последнюю партию
        [few] { $games } последние партии
        [many] { $games } последних партий
       *[other] { $games } последней партии
    }
stats-head-to-head = Личные встречи
stats-friendlies = Товарищеские дуэли (видны только вам двоим)
stats-withheld = Вы и { $player } ещё не играли товарищеских дуэлей. Остальные партии этого игрока видны на сервере, где есть бот.
head-to-head =
    Ваши товарищеские дуэли с игроком { $rival }: **{ $tally }**
    В рейтинг они не идут, и этот счёт видите только вы двое.
stats-levels = Против бота
stats-means = Попыток на секрет в среднем
stats-trend =
    Динамика: `{ $line }` { $gain } за { $games ->
        [1] последнюю партию
        [one] { $games } последнюю партию
        [few] { $games } последние партии
        [many] { $games } последних партий
       *[other] { $games } последней партии
    }
stats-streak =
    🔥 Серия в загадке дня: **{ $streak }** { $streak ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }
stats-recent = Последние партии
past-game-won = 🏆 Победа, соперник — { $rival }
past-game-won-with-help = Победа, соперник — { $rival }
past-game-lost = Поражение, соперник — { $rival }
past-game-tied = Ничья, соперник — { $rival }
past-game-solved =
    { $rival }: отгадано за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }
past-game-unsolved = { $rival }: не отгадано
past-game-retried = 🔁 { $outcome } (переигровка, не в счёт)
past-game-hinted = 💡 { $outcome } (с подсказкой, не в счёт)
stats-mean =
    { $digits } { $digits ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }: **{ $calls }** (по { $hits } { $hits ->
        [one] партии
        [few] партиям
        [many] партиям
       *[other] партии
    })
tally =
    { $won } { $won ->
        [one] победа
        [few] победы
        [many] побед
       *[other] победы
    }, { $lost } { $lost ->
        [one] поражение
        [few] поражения
        [many] поражений
       *[other] поражения
    }, { $tied } { $tied ->
        [one] ничья
        [few] ничьи
        [many] ничьих
       *[other] ничьи
    }
leaderboard = **Таблица лидеров**
leaderboard-empty = Рейтинговых партий здесь ещё не было. Начните первую через `/numeron challenge` или `/numeron open`.
leaderboard-provisional = Знаком ? отмечен предварительный рейтинг: недавних партий слишком мало. Такие игроки идут после всех остальных.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [one] партия
        [few] партии
        [many] партий
       *[other] партии
    }
rating-reset = Рейтинг игрока { $player } на этом сервере сброшен. Партии остались в статистике.

stats-titles = Титулы: { $count }

progress = Над чем поработать
progress-up = 📈 Точность **растёт**: { $now } в { $games } последних партиях и { $before } в { $games } предыдущих.
progress-down = 📉 Точность **упала**: { $now } в { $games } последних партиях и { $before } в { $games } предыдущих.
progress-steady = Точность **стабильна**: { $now } в { $games } последних партиях и { $before } в { $games } предыдущих.
progress-too-few =
    Динамика точности появится через { $games } { $games ->
        [one] партию
        [few] партии
        [many] партий
       *[other] партии
    }.
progress-mistake = 🎯 Самая частая из недавних ошибок ({ $count } из { $total }): **{ $kind }**.
progress-no-mistake = ✨ В последних партиях у вас не было слабых ходов.
progress-train = Отработать
progress-legend = Точность и среднее по { $games } партиям
progress-oldest = Раньше
progress-newest = Сейчас
mistake-clues = забытая улика
mistake-altered-clues = путаница после SHUFFLE или CHANGE
mistake-splitting = попытка, которая мало что даёт
mistake-items = неудачный выбор атакующего предмета или момента для него
mistake-defence = неудачный выбор защиты или момента для неё
