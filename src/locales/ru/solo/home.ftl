### The home screen.

button-home = Главная
button-puzzle = Загадка
button-open-challenge = Вызвать любого
button-own-stats = Статистика
home-title = **Во что сыграем?**
home-welcome = **Добро пожаловать в Numer0n!** Здесь по уликам отгадывают секретное число. **Обучение** займёт две минуты.
home-daily = 📅 **Загадка дня** · { $status }
home-daily-ready = Уже ждёт
home-daily-under-way = Начата
home-daily-solved =
    Отгадана за { $calls } { $calls ->
        [one] попытку
        [few] попытки
        [many] попыток
       *[other] попытки
    }
home-daily-unsolved = Сегодня не отгадана
home-streak = Серия: { $streak } (рекорд: { $best })
home-training-name = Тренировка
home-training = 🧩 **Тренировка** · { $status }
home-training-new = Короткие задачи на дедукцию
home-training-rating = Рейтинг { $rating }
home-training-due =
    { $count } { $count ->
        [one] ошибка ждёт
        [few] ошибки ждут
        [many] ошибок ждут
       *[other] ошибки ждут
    } исправления
home-training-start = Решать задачи
home-ladder = 🪜 **{ ladder-name }** · { $status }
home-ladder-new = Двенадцать соперников: раскусите привычку каждого
home-ladder-start = Выбрать ступень
home-achievements = 🏅 **Достижения**: { $earned } из { $total }
