### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **Настройки.** Пройдите меню сверху вниз. Каждый выбор применяется сразу.
panel-events =
    Еженедельный кубок: { $cup }
    Сезон: { $season }
panel-cup-changes = -# В том канале кубок можно изменить через `/tournament edit` или прекратить через `/tournament cancel`.

panel-zone = Выберите часовой пояс
panel-zone-chosen = Часовой пояс: { $zone }
panel-more-zones = Другой пояс…
panel-zone-lists = Выберите город, где то же время, что и на вашем сервере.
panel-back = Назад
panel-feed = Выберите канал для ленты
panel-language = Выберите язык
panel-language-chosen = Язык: { $language }
panel-no-language = Язык того, кто начал партию
panel-cup = Проводить здесь еженедельный кубок ({ $zone })
panel-season = Открыть сезон
panel-season-weekly = Новый сезон каждую неделю
panel-season-monthly = Новый сезон каждый месяц
panel-season-quarterly = Новый сезон каждые три месяца
panel-season-name = Сезон #

panel-cup-day-1 = По понедельникам в { $time }
panel-cup-day-2 = По вторникам в { $time }
panel-cup-day-3 = По средам в { $time }
panel-cup-day-4 = По четвергам в { $time }
panel-cup-day-5 = По пятницам в { $time }
panel-cup-day-6 = По субботам в { $time }
panel-cup-day-7 = По воскресеньям в { $time }
panel-cup-name-1 = Кубок понедельника
panel-cup-name-2 = Кубок вторника
panel-cup-name-3 = Кубок среды
panel-cup-name-4 = Кубок четверга
panel-cup-name-5 = Пятничный кубок
panel-cup-name-6 = Субботний кубок
panel-cup-name-7 = Воскресный кубок
