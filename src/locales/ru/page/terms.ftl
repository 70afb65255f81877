### The form for a new game's options.

page-digits = Сколько цифр
page-digit-count =
    { $digits } { $digits ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }
page-items = Предметы
page-items-all = Все предметы
page-items-draft = Драфт
page-items-none = Без предметов
page-games = Партий в матче
page-best-of = Матч из { $games } партий
page-clock = Время на ход
page-clock-half_minute = 30 с
page-clock-minute = 1 мин
page-clock-ten_minutes = 10 мин
page-clock-day = 1 день
page-fair = Равный старт
page-fair-note = Сглаживает преимущество первого хода: он делается без предметов, либо второй игрок получает ещё один предмет или ответный ход.
page-reply = Ответный ход
page-reply-note = Если первый игрок отгадал, у второго остаётся шанс на ничью.
