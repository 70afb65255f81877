### The daily puzzle.

daily-title = Загадка дня · { $date }
daily-title-earlier = Прошлая загадка дня · { $date }
daily-prompt = Отгадайте сегодняшнее число из 3 разных цифр. Партию видите только вы, сыграть можно один раз.
daily-prompt-earlier = Вы не закончили эту загадку. Отгадайте её число из 3 разных цифр или сдайтесь, и тогда откроется сегодняшняя.
daily-par =
    Норма: { $par } (результат алгоритма) · Серия: { $streak } { $streak ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }
daily-next = Следующая загадка появится { $when }.
daily-ready = Сегодняшняя загадка уже ждёт.
daily-share-title = Скопируйте, чтобы поделиться где угодно
daily-share = Numer0n { $date }: { $calls } (норма { $par })
daily-table =
    Сегодня на сервере: { $count } { $count ->
        [one] игрок
        [few] игрока
        [many] игроков
       *[other] игрока
    }
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [one] попытка
        [few] попытки
        [many] попыток
       *[other] попытки
    }
daily-row-unsolved = `–` { $player } · не отгадано
button-play-today = К загадке дня

daily-distribution = Ваши попытки
daily-totals = Сыграно: { $played } · Отгадано: { $solved } · Лучшая серия: { $best }
daily-played = Сыграно
daily-solved = Отгадано
daily-streak = Серия
daily-best-streak = Лучшая серия
daily-today = Сегодня

button-archive = Архив
daily-title-archived = Загадка дня из архива · { $date }
daily-prompt-archived = Отгадайте число того дня: в нём 3 разные цифры. Партию видите только вы, в серию она не идёт.
daily-par-archived = Норма: { $par } (результат алгоритма) · Прошлые дни в серию не идут.
daily-share-archived = Numer0n { $date } (архив): { $calls } (норма { $par })
archive-range = 🗓️ **Архив**: { $first } — { $last }
archive-note = Прошлые дни не идут ни в серию, ни в таблицы. Если начать один из них, другая незаконченная загадка из архива будет сдана.
archive-pick = Выберите день
archive-newer = Позже
archive-older = Раньше
archive-closed = Закрыто, пока кто-то ещё играет
archive-unsolved = Пока не отгадано
archive-under-way = Начато
archive-solved =
    Отгадано за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }
archive-solved-later =
    Отгадано позже, за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }
refusal-not-in-archive = Этого дня ещё нет в архиве, или он закрыт. День открывается, когда он закончился во всех часовых поясах и все его доиграли. Выберите другой.
refusal-archive-elsewhere = Загадка из архива открыта у вас в другом месте. Чтобы продолжить здесь, нажмите **Архив**.

button-reminder = Напоминание
button-remind = Напоминать мне
button-stop-reminding = Не напоминать
button-keep-reminding = Напоминать и дальше
reminder-dm = 📅 Вас ждёт сегодняшняя загадка Numer0n.
reminder-streak =
    Отгадайте её и продлите серию: в ней уже { $streak } { $streak ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }.
reminder-last = Вы не играли неделю, поэтому это напоминание последнее.
reminder-on = 🔔 Напоминание **включено** на **{ $hour }** ({ $zone }). Следующее придёт { $when }.
reminder-off = 🔕 Напоминание **выключено**.
reminder-ignored = 🔕 Напоминание **остановлено**: вы неделю не играли в загадку дня.
reminder-closed = 🔕 Напоминание **остановлено**: Discord не пропустил сообщение. Разрешите ЛС от этого бота и включите его снова.
reminder-offer = Выберите час, и в это время я напишу вам в ЛС, если вы ещё не сыграли загадку дня.
reminder-rules = Напоминание приходит в ЛС в Discord и только в те дни, когда вы ещё не играли. Если не играть неделю, оно отключится.
reminder-zone = В поясе { $zone } сейчас { $time }. Если у вас другое время, выберите ближайший город.
reminder-hour = Час по времени этого устройства
reminder-hours = Напоминать в…
reminder-zones-asia = Часовой пояс: Азия и Океания
reminder-zones-europe = Часовой пояс: Европа и Африка
reminder-zones-america = Часовой пояс: Америка
web-unknown-zone = Часовой пояс этого устройства здесь неизвестен. Настройте напоминание в Discord через `/numeron play`.
