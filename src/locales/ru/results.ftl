### The end of a game.

won-hit = 🏆 { $winner } побеждает!
won-resignation = 🏆 { $winner } побеждает: { $loser } сдаётся.
won-timeout = 🏆 { $winner } побеждает: { $loser } не успевает сделать ход.
drawn = 🤝 Ничья
solved =
    🏆 { $player } отгадывает секрет за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }!
out-of-calls = { $player } тратит последнюю из { $calls } попыток, и секрет остаётся неотгаданным.
gave-up = { $player } сдаётся, так и не отгадав секрет.
declined = { $guest } отклоняет приглашение. { $host }, дуэли не будет.
withdrawn = { $host } отменяет приглашение.
left = { $player } выходит до начала партии. Проигравших нет.
conceded = { $player } сдаёт матч.
conceded-late = { $player } не успевает приготовиться и проигрывает матч.
expired = { $title }: время вышло, партия отменена. Проигравших нет.
aborted = { $title }: модератор завершил партию без результата.
vanished = Партия завершена без результата: её канала больше нет.
stranded = { $title }: я целый день не мог связаться с игроками, поэтому партия отменена. Проигравших нет.
secrets = Секреты: { $host } { $first } · { $guest } { $second }
secret-was = Секрет: { $secret }.
secret-altered = **{ $end }** (сначала { $start })
story-defence = 🔀 { $player }: { $item } превратил { $from } в { $to }.
story-bluff = 🎭 { $player }: { $item } был **блефом**, секрет остался { $from }.
story-left =
    { $count ->
        [1] 😮 { $player }: оставался всего один вариант!
        [one] { $player }: оставался **{ $count }** вариант.
        [few] { $player }: оставалось **{ $count }** варианта.
        [many] { $player }: оставалось **{ $count }** вариантов.
       *[other] { $player }: оставалось **{ $count }** варианта.
    }
story-predictions =
    { $right ->
        [0] 🔮 Сенсация! Верных прогнозов — 0 из { $total }.
       *[other] 🔮 Верных прогнозов — { $right } из { $total }: { $names }
    }
match-won = 👑 **{ $winner } выигрывает матч!** { $score }
match-goes-on = { $score } · Впереди следующая партия.
match-off = Матч окончен без победителя. { $score }
score =
    Счёт: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] , ничьих: { $ties }
    }
ratings = Рейтинг: { $changes }
unrated = Партия не идёт в рейтинг: с одним соперником засчитывается не больше { $games } партий за 24 часа.
hinted = Партия сыграна с подсказкой.
openings = Проверьте, что бот не жульничал

picture-player = Игрок { $number }
picture-winner = ★ ПОБЕДА ★
picture-tied = НИЧЬЯ
picture-left =
    Ещё { $count } { $count ->
        [one] вариант
        [few] варианта
        [many] вариантов
       *[other] варианта
    }
picture-bluff = { $item } — блеф!
odds-title = Шансы на победу
odds-move = №
odds-worst-choice = Поучительный ход
chart-title = Осталось вариантов
chart-turn = Ход
chart-hit = ОТГАДАНО

picture-points = Очки: { $points }
picture-field =
    { $system } · { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
