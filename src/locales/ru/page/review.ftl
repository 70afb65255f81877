### A game's review on the web board.

page-review-of = Разбор: { $title }
page-replay = Партия по ходам
page-previous = Предыдущий ход
page-next = Следующий ход
page-move-of = Ход { $step } из { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $name }: { $left } { $left ->
        [one] вариант
        [few] варианта
        [many] вариантов
       *[other] варианта
    }
page-bluff = блеф
page-moves = { review-all-moves }
page-charts = Графики
page-chance-of = Шансы на победу: { $name }
page-numbers-left = { chart-title }
page-skill = Точность
page-skill-note = Насколько хорошо игрок выбирал ходы с учётом того, что знал: среднее баллов рядом с оценками. Если всегда называть подходящее число, выйдет около 60–70.
page-share = Поделиться партией
page-share-agree = Открыть доступ всем по ссылке
page-share-private = Партию видят только её игроки, пока все они не согласятся.
page-share-waiting = Ссылка появится, когда согласится и соперник.
