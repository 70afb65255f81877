### The list of a player's running games, dares and searches.

command-games = Ваши незаконченные партии на всех серверах и в чатах
my-games-button = Мои партии
my-games-title = **Ваши партии**
my-games-none = Сейчас у вас нет партий. Чтобы начать, нажмите **Главная**.
my-games-due = 🔔 **Ваш ход**
my-games-invited = 🔔 **Вам бросили вызов**
my-games-waiting = ⏳ Ожидание
my-games-in-dms = в ЛС со мной
my-games-on-web = на сайте
my-games-open = Открыть
my-games-dare = 🎯 Ваш челлендж из { $digits } цифр закроется { $when }
my-games-dared-back =
    🔔 { $maker } шлёт вам ответный челлендж · { $digits } { $digits ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }, закроется { $when }
my-games-dared-back-unnamed =
    🔔 **Ответный челлендж для вас** · { $digits } { $digits ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }, закроется { $when }
my-games-search = 🔎 Поиск соперника ({ $terms }) закончится { $when }
