### A tournament's page.

page-bracket = Сетка
page-round = Тур
page-bye = без игры
page-walkover = техпобеда
page-live = Смотреть
page-player = Игрок
page-points = Очки
page-won-tied-lost = В–Н–П
page-tie-break = Коэф.
page-tie-break-note = Коэффициент — сумма очков соперников. Он решает при равенстве очков.
page-withdrawn = { withdrawn-mark }
page-entrants = Игроков: { $count }
