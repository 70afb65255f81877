### A game from its invitation to its last move.

invited = ⚔️ Вызов на дуэль в Numer0n: { $title }
invited-open = ⚔️ { $host } ищет соперника в Numer0n.
invited-rematch = ⚔️ Реванш, теперь начинает другой игрок: { $title }
invitation = { $guest }, принимаете вызов? Приглашение истечёт { $when }.
invitation-open = Принять может любой. Приглашение истечёт { $when }.
moved-to-thread = Для вашей дуэли открыта ветка: { $channel }
drafting = Выберите в меню три предмета. Взять сразу HIGH&LOW и SLASH нельзя. Соперник увидит ваш набор, когда выбор сделаете вы оба.
drafting-terminal =
    Выберите три предмета из double, highlow, target, slash, shuffle и change. Взять сразу highlow и slash нельзя.
    Например: `/draft double target shuffle`
extra-item-rule = Равный старт: кто ходит вторым, получит ещё один предмет — первый из списка { $a }, { $b }, { $c }, { $d }, которого у него нет.
extra-item-given = Равный старт: { $player } получает ещё и { $item }.
drafted = { $player } берёт { $items }
hand-set = Ваш набор: { $items }. Предметы откроются, когда выбор сделаете вы оба.
hand-set-terminal = Ваш набор: { $items }.
hiding = **Загадайте секрет:** число из { $digits } разных цифр. Пришлите его мне в ЛС или нажмите кнопку ниже.
hiding-foreign = **Загадайте секрет:** число из { $digits } разных цифр. Нажмите кнопку ниже. Секрет увидите только вы.
hiding-terminal = **Загадайте секрет:** введите число из { $digits } разных цифр или слово `случайно`. Правила — в `/help`.
hiding-here = **Загадайте секрет:** число из { $digits } разных цифр. Пришлите его сюда или нажмите кнопку ниже.
waiting-for = Ждём: { $player }.
set-up-ends = Если кто-то из игроков не будет готов, партия отменится { $when }.
match-deadline = Приготовьтесь, иначе { $when } вы проиграете матч.
secret-request = Пришлите в ответ свой секрет: **число из { $digits } разных цифр**. Оно может начинаться с 0.
secret-request-off = -# Отключить эти сообщения можно в `/numeron preferences`.
secret-set = Ваш секрет — **{ $secret }**.
secret-set-waiting = Партия начнётся в { $channel }, как только соперник загадает секрет.
secret-set-begun = Партия началась в { $channel }.
my-secret = Ваш секрет — **{ $secret }**.
sealed = 🔒 Секрет бота запечатан: `{ $digest }`
seal-explained = **Бот не может жульничать.** Ещё до вашей первой попытки он показывает печать — хеш SHA-256 от своего секрета и случайной соли. После каждого его SHUFFLE и CHANGE появляется новая печать. В сообщениях партии видны первые 16 символов каждой.
seal-whole =
    Хеш целиком: `{ $digest }`
    После партии эта кнопка покажет, как его проверить.

told-target = TARGET { $digit } → позиция { $place }
told-target-absent = TARGET { $digit } → такой цифры нет
told-double = DOUBLE → на позиции { $place } стоит { $digit }
told-change = CHANGE → позиция { $place }, { $class }
noted-target = TARGET { $digit }: поз. { $place }
noted-target-absent = TARGET { $digit }: нет
noted-double = DOUBLE: { $digit } на поз. { $place }
noted-change = CHANGE: поз. { $place } { $class }
noted-their-shuffle = чужой SHUFFLE
noted-their-change = чужой CHANGE: #{ $place } { $class }
advised-pick = Позиция { $place }
advised-change = CHANGE: { $digit } на позицию { $place }
advised-change-at = **CHANGE** на позиции { $place }
advised-bluff = { $best } (блеф)
to-call = { $player } называет число
to-call-twice = { $player } называет число: в этот ход две попытки
to-call-fair = { $player } называет число. Равный старт: этот ход без предметов.
to-pick = { $player }, выберите позицию, которую откроет { $other }.
to-pick-terminal = { $player }, введите позицию, которую откроет { $other } (1 — крайняя слева).
picking = { $player } выбирает позицию, которую откроет { $other }.
last-turn = 🚨 **Ответный ход:** попадание сведёт партию вничью.
clock-runs-out = ⏱ Время выйдет { $when }.
warning = ⏱ { $player }, ваше время выйдет { $when }. Сделайте ход, иначе проиграете.
warned = ⏱ { $player }: время было на исходе.
late = { $text } (с задержкой)
redirected = Я не могу писать в { $channel }, поэтому партия продолжится здесь. Играйте кнопками ниже.
redirected-result = Я не могу писать в { $channel }, поэтому сообщаю результат здесь.
slowmode = ⚠️ В канале включён медленный режим: набранная команда может не успеть до конца хода. Играйте кнопками или выберите больше времени на ход.
defended = Вы применили { $item }. Теперь ваш секрет — **{ $secret }**.
bluffed = Вы применили { $item } как блеф. Ваш секрет по-прежнему **{ $secret }**.
resign-confirm = Сдаться? Вам засчитают поражение. Чтобы играть дальше, просто уберите это сообщение.
leave-confirm = Выйти из партии? Она ещё не началась, так что никто не проиграет.
concede-confirm = Если выйти сейчас, вы проиграете весь матч. Чтобы играть дальше, просто уберите это сообщение.
give-up-confirm = Сдаться и узнать секрет? Чтобы играть дальше, просто уберите это сообщение.
resign-which = У вас здесь несколько партий. Какую завершить?
side = { $player } отгадывает, { $other } загадывает
side-empty = { $player }: попыток пока нет
side-double = При DOUBLE { $other } открывает свою цифру: { $digit }.
items-left = Предметы: { $items }
no-items = закончились

watch = 👀 **Вы смотрите:** { $title }
watch-side =
    { $player } { $bar } вариантов: **{ $count }**{ $backers ->
        [0] {""}
       *[other] {" "}· прогнозов: { $backers }
    }
watch-odds = Шансы на победу: { $odds }
watch-predict = Кто выиграет? Прогнозы принимаются до третьей попытки в партии.
watch-picked = Ваш прогноз: выиграет { $player }.
watch-hush = -# Счётчик показывает, сколько чисел ещё сходится с уликами игрока. Сами игроки этого не видят, так что не подсказывайте.
