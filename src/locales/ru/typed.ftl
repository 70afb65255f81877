### The words that I recognise when somebody types them. They are never shown.

typed-random = случайно, случайный, случайное, рандом, наугад
typed-help = справка, помощь, правила, хелп
typed-none = нет, выкл, выключить, отключить, убрать

typed-wait = через, спустя
typed-one = один, одна, одну, одни
typed-seconds = секунда, секунду, секунды, секунд, сек, с
typed-minutes = минута, минуту, минуты, минут, мин, м
typed-hours = час, часа, часов, ч
typed-days = день, дня, дней, сутки, суток, сут, дн, д
typed-weeks = неделя, неделю, недели, недель, нед
typed-months = месяц, месяца, месяцев, мес

typed-today = сегодня, этим
typed-tonight = сегодня ночью, этой ночью
typed-tomorrow = завтра
typed-day-after-tomorrow = послезавтра
typed-monday = понедельник, понедельника, пн
typed-tuesday = вторник, вторника, вт
typed-wednesday = среда, среду, среды, ср
typed-thursday = четверг, четверга, чт
typed-friday = пятница, пятницу, пятницы, пт
typed-saturday = суббота, субботу, субботы, сб
typed-sunday = воскресенье, воскресенья, вс
typed-january = января, январь, янв
typed-february = февраля, февраль, фев, февр
typed-march = марта, март, мар
typed-april = апреля, апрель, апр
typed-may = мая, май
typed-june = июня, июнь, июн
typed-july = июля, июль, июл
typed-august = августа, август, авг
typed-september = сентября, сентябрь, сен, сент
typed-october = октября, октябрь, окт
typed-november = ноября, ноябрь, ноя, нояб
typed-december = декабря, декабрь, дек
typed-year-mark = года, год, г
typed-month-mark = -
typed-day-mark = го, -го, -е, -ое
typed-hour-mark = час, часа, часов, ч
typed-minute-mark = минута, минуту, минуты, минут, мин, м
typed-half = -
typed-morning = утра, утром, утро
typed-afternoon = после обеда, после полудня
typed-evening = вечера, вечером, вечер
typed-night = -
typed-midday = дня, днём, днем
typed-at = в
typed-filler = во, на, ровно
typed-after-hour = утра, вечера
typed-ambiguous = -

typed-zones =
    МСК=Europe/Moscow, MSK=Europe/Moscow, московское время=Europe/Moscow, по Москве=Europe/Moscow,
    Санкт-Петербург=Europe/Moscow, Петербург=Europe/Moscow, Питер=Europe/Moscow, СПб=Europe/Moscow,
    Казань=Europe/Moscow, Нижний Новгород=Europe/Moscow, Ростов-на-Дону=Europe/Moscow,
    Краснодар=Europe/Moscow, Воронеж=Europe/Moscow, Сочи=Europe/Moscow,
    Ижевск=Europe/Samara, Тольятти=Europe/Samara, Екб=Asia/Yekaterinburg, Челябинск=Asia/Yekaterinburg,
    Уфа=Asia/Yekaterinburg, Пермь=Asia/Yekaterinburg, Тюмень=Asia/Yekaterinburg, Оренбург=Asia/Yekaterinburg,
    Кемерово=Asia/Novokuznetsk, Улан-Удэ=Asia/Irkutsk, Хабаровск=Asia/Vladivostok,
    Южно-Сахалинск=Asia/Sakhalin, Астана=Asia/Almaty, Алма-Ата=Asia/Almaty, Алматы=Asia/Almaty
