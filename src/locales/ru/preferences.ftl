### A player's preferences, and deleting their data.

option-secret_dm = Спрашивать ли секрет ещё и в ЛС
option-name-secret_dm = secret_dm
button-secret_dm-off = Не спрашивать в ЛС
button-secret_dm-on = Спрашивать в ЛС
preferences-secret_dm-on = Когда для партии на сервере нужен ваш секрет, я спрашиваю его и в канале, и **в ЛС**. В турнире — только в ветке партии.
preferences-secret_dm-off = Я **не спрашиваю секрет в ЛС**. Нажимайте **Ввести секрет** в канале или присылайте его мне в ЛС сами.
option-own-language = Язык, на котором я вам отвечаю
preferences-language-auto = Язык: **как в Discord**
preferences-language-chosen = Язык: **{ $language }**
preferences-language-menu = Выберите язык
preferences-language-menu-auto = Как в Discord
forget-confirm =
    Вы сдадите текущие партии и покинете турниры. Ваши рейтинги, титулы, серия, настройки и одиночные партии будут удалены на всех серверах. У соперников статистика останется, но без вашего имени.
    Отменить это нельзя. Чтобы сохранить данные, просто уберите это сообщение.
forgotten = Ваши данные удалены. Сообщения, уже отправленные в Discord, останутся на месте.
