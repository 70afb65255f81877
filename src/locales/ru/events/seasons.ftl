### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = Начинать новый сезон сразу после этого
season-period-weekly = еженедельно
season-period-monthly = ежемесячно
season-period-quarterly = ежеквартально

season-followed = 🌱 Начался новый сезон: **{ $name }**! У всех по 0 очков.
season-ends-weekly = Окончание: { $when }. Затем новый сезон будет начинаться каждую неделю.
season-ends-monthly = Окончание: { $when }. Затем новый сезон будет начинаться каждый месяц.
season-ends-quarterly = Окончание: { $when }. Затем новый сезон будет начинаться каждые три месяца.
season-series-ended = Новый сезон сам не начнётся. Открыть его можно через `/season start`.
season-series-idle =
    Уже { $count } { $count ->
        [one] сезон
        [few] сезона
        [many] сезонов
       *[other] сезона
    } подряд никто не играл, поэтому новый не начнётся. Модератор может открыть его через `/season start`.

season-places-scoring = 🏅 Турнир приносит очки сезона, если его создал модератор или обладатель роли организатора, а участников не меньше { $count }. За каждого игрока или команду в турнире чемпион получает 3 очка, второе место — 2, третье — 1.
season-places-offered = 🏅 Во время сезона тройка лучших получает очки сезона, если участников не меньше { $count }.
season-places-earned = 🏅 Очки сезона (**{ $name }**): { $points }
season-places-too-few = Этот турнир не приносит очков сезона: участников было меньше { $count }.
