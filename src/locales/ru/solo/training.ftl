### Training. The words of the problems themselves are in another file.

command-train = Короткие задачи под ваш уровень, видны только вам
option-theme = Решать задачи одного типа
option-name-theme = theme

training-title = Тренировка · { $theme }
training-title-run = Марафон, задача { $number } · { $theme }
training-mixed = Все темы
training-run = Марафон
training-mode = Что тренировать
training-small-print = -# { $text }
training-unrated = После первого ответа у вас появится личный рейтинг
training-rating = Рейтинг { $rating } · решено: { $solved }
training-due =
    { $count } { $count ->
        [one] ошибка ждёт
        [few] ошибки ждут
        [many] ошибок ждут
       *[other] ошибки ждут
    } исправления
training-best-run = Рекорд в марафоне: { $best }
training-from-game = Это задача из вашей партии: { $when } вы здесь ошиблись. На рейтинг этот ответ не влияет.
training-from-miss = Вы не решили эту задачу { $when }. На рейтинг этот ответ не влияет.
training-run-rules = Задачи усложняются до первой ошибки. На рейтинг марафон не влияет.

training-right = ✅ **{ $attempt } — верно.**
training-wrong = ❌ **{ $attempt } — неверно.**
training-given-up = **Вы открыли решение,** это считается ошибкой.
training-solution = Решение
training-rating-change = Рейтинг: { $rating } ({ $change })
training-mistake-cleared = Ошибка исправлена, эта задача больше не вернётся.
training-returns =
    Эта задача вернётся через { $days } { $days ->
        [one] день
        [few] дня
        [many] дней
       *[other] дня
    }.
training-run-on = Решено подряд: { $score }. Ваш рекорд — { $best }.
training-run-over = Марафон окончен. Решено подряд: **{ $score }**, ваш рекорд — { $best }.
training-share = Марафон Numer0n: { $score } подряд (рекорд { $best })

button-answer = Ответить
button-give-up-problem = Показать решение
button-new-run = Новый марафон
button-try-run = Начать марафон
training-form = Ваш ответ
training-form-number = Число из { $digits } разных цифр
training-form-option = Ваш выбор, как написано на кнопке

training-type-number = Введите ответ. `solution` — открыть решение, `quit` — выйти.
training-type-option = Введите один из ответов (`solution` — открыть решение, `quit` — выйти): { $options }
training-type-next = Enter — следующая задача, `quit` — выход.

refusal-training-answered = На эту задачу вы уже ответили, поэтому ничего не засчитано. Текущую покажет `/numeron train`.
refusal-training-answered-web = На эту задачу вы уже ответили, поэтому ничего не засчитано.
refusal-training-option = Такого ответа в этой задаче нет, поэтому ничего не засчитано. Выберите один из предложенных.
refusal-training-target = Для TARGET нужна цифра, например `target 3`. Ничего не засчитано.
refusal-training-shared = Этим марафоном вы уже поделились. Начать новый можно в `/numeron train`.
refusal-training-old-run = Поделиться можно только своим последним марафоном. Начать новый можно в `/numeron train`.
