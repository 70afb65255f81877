### Training problems and their solutions.

problem-theme-deduce = Единственный вариант
problem-theme-split = Следующая попытка — наверняка
problem-theme-item = Победный предмет
problem-theme-altered = После SHUFFLE или CHANGE
problem-theme-race = Защита или атака

problem-task-deduce = С этими уликами сходится только одно число. **Какое?**
problem-task-altered = Между этими уликами соперник мог изменить секрет. Сейчас подходит только одно число. **Какое?**
problem-task-split = **Найдите число, которое при каждом варианте секрета даёт свой ответ,** чтобы следующей попыткой отгадать наверняка. Само оно может и не сходиться с уликами.
problem-task-narrow = **Найдите число, которое оставит не больше { $most } { $most ->
        [one] варианта
        [few] вариантов
        [many] вариантов
       *[other] варианта
    }** при любом ответе. Само оно может и не сходиться с уликами.
problem-task-item = У вас есть { $items }. **Какой предмет гарантирует победу в этот ход?**
problem-task-item-target = У вас есть { $items }. **Какой предмет гарантирует победу в этот ход?** Для TARGET укажите и цифру.
problem-task-race =
    Ваш секрет — { $own }. { $rival ->
        [1] Соперник его уже вычислил
        [one] Соперник знает его цифры и должен проверить ещё { $rival } перестановку
        [few] Соперник знает его цифры и должен проверить ещё { $rival } перестановки
        [many] Соперник знает его цифры и должен проверить ещё { $rival } перестановок
       *[other] Соперник знает его цифры и должен проверить ещё { $rival } перестановки
    }, но предметов у него нет. Ваш ход. Один предмет можно применить сейчас, а другой оставить на потом. **Что даёт больше шансов на победу: { $attack } или { $defence }?**
problem-answer =
    { $others ->
        [0] Ответ: **{ $answer }**.
        [1] Один из двух верных ответов — **{ $answer }**.
       *[other] Один из верных ответов — **{ $answer }**. Кроме него есть ещё { $others }.
    }

flaw-breaks = Будь секретом { $number }, на поле стояло бы { $would }. А там { $clue }.
flaw-shuffle = SHUFFLE не меняет набор цифр, а цифры числа { $number } не сходятся с уликами до него.
flaw-change = CHANGE заменяет только цифру на позиции { $place }, причём на цифру { $class }. Превратить прежний секрет в { $number } он не мог.
flaw-confuses = Так не различить { $numbers }. В каждом случае получится { $reply }.
flaw-double = Ни одна первая попытка не различает все варианты. Даже одна из лучших даёт { $reply } для каждого из чисел { $numbers }.
flaw-worse = { $item } выигрывает в { $worse }% случаев, а { $other } — в { $better }%.

problem-list = { $first }, { $next }
problem-list-last = { $first } и { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } или { $next }
problem-clauses = { $first }; { $next }
problem-clauses-last = { $first }; { $next }
problem-two-clauses = { $first }, а { $next }

fact-length =
    В секрете { $count } { $count ->
        [one] цифра
        [few] цифры
        [many] цифр
       *[other] цифры
    }
fact-shared =
    Попытка { $call } дала { $eat }EAT { $bite }BITE: в секрете { $count ->
        [0] нет ни одной
        [1] есть одна
        [2] есть две
        [3] есть три
        [4] есть четыре
       *[other] есть { $count }
    } из её цифр
fact-eats =
    В попытке { $call } { $count ->
        [0] нет EAT
        [1] один EAT
       *[other] ровно { $count } EAT
    }
fact-bites =
    В попытке { $call } { $count ->
        [0] нет BITE
        [1] один BITE
       *[other] ровно { $count } BITE
    }
fact-class-count =
    По HIGH&LOW в секрете { $count ->
        [0] нет цифр
        [one] { $count } цифра
        [few] { $count } цифры
        [many] { $count } цифр
       *[other] { $count } цифры
    } { $class } ({ $range })
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH показывает, что наибольшая цифра на { $spread } больше наименьшей
fact-no-eat = { $digit } не стоит на позиции { $place } (в попытке { $call } нет EAT)
fact-in =
    { $count ->
        [1] цифра
       *[other] цифры
    } { $digits } есть в секрете
fact-out =
    { $count ->
        [1] цифры
       *[other] цифр
    } { $digits } в секрете нет
fact-digits-are = секрет состоит из цифр { $digits }
fact-among =
    из цифр { $digits } в секрете есть ровно { $count ->
        [1] одна
        [2] две
        [3] три
        [4] четыре
       *[other] { $count }
    }
fact-at = { $digit } стоит на позиции { $place }
fact-not-at = { $digit } не стоит на позиции { $place }
fact-place-is = на позиции { $place } стоит одна из цифр { $range }

step-stated = { $item } показывает, что **{ $facts }**.
step-read = { $fact }.
step-known = Мы знаем, что { $facts }.
step-known-supposed = В этом случае { $facts }.
step-so = Значит, **{ $facts }**.
step-then = Тогда { $facts }.
step-contradiction = Это невозможно.
step-group = набор ({ $digits })
step-compare = Сравним { $first } и { $second }: в первом случае { $own }, во втором — { $other }, а остальные цифры общие.
step-compare-added = Сравним { $larger } и { $smaller }: цифры те же, но в первом случае есть ещё { $digits }.
step-compare-counts =
    { $lead ->
        [0] Цифр секрета в них поровну.
        [1] Но { $higher } содержит на одну цифру секрета больше.
       *[other] Но цифр секрета { $higher } содержит на { $lead } больше.
    }
step-eats-differ =
    Попытки различаются только на { $count ->
        [1] позиции
       *[other] позициях
    } { $places }, и только этим объясняется разница в ответах.
step-eats-equal =
    Попытки различаются только на { $count ->
        [1] позиции
       *[other] позициях
    } { $places }, и будь там EAT, число EAT в них не совпало бы.
step-too-many = Цифр выходит слишком много.
step-too-few = Цифр остаётся слишком мало.
step-rest =
    { $count ->
        [0] Это уже все цифры секрета.
        [1] Ещё одну цифру нужно искать вне набора ({ $digits }).
        [one] Ещё { $count } цифру нужно искать вне набора ({ $digits }).
        [few] Ещё { $count } цифры нужно искать вне набора ({ $digits }).
        [many] Ещё { $count } цифр нужно искать вне набора ({ $digits }).
       *[other] Ещё { $count } цифры нужно искать вне набора ({ $digits }).
    }
step-rest-of-first =
    Первый из этих фактов охватывает и набор ({ $digits }), уже учтённый во втором. { $count ->
        [0] На остальные его цифры ничего не остаётся.
        [1] Из остальных его цифр в секрете есть ещё одна.
       *[other] Из остальных его цифр в секрете есть ещё { $count }.
    }
step-pair = ({ $low }, { $high })
step-ends = Наименьшая и наибольшая цифры — это пара { $pairs }.
step-too-far-apart = Но уже найденные цифры секрета различаются сильнее.
step-ends-are-out =
    Наименьшая и наибольшая цифры должны были бы составить пару { $pairs }, но в { $count ->
        [1] этой паре
       *[other] каждой из этих пар
    } есть исключённая цифра.
step-eats-found = Других EAT в этой попытке нет.
step-eats-left =
    Столько наберётся, только если EAT { $count ->
        [1] даёт цифра
       *[other] дают цифры
    } { $digits }.
step-eats-short = Тогда в этой попытке не наберётся столько EAT.
step-no-bites = То есть каждая её цифра либо стоит там, где названа, либо не входит в секрет.
step-bites-found = Других BITE в этой попытке нет, и каждая из остальных её цифр либо стоит там, где названа, либо не входит в секрет.
step-places-of =
    Для цифры { $digit } { $count ->
        [0] не остаётся позиций
       *[other] остаётся одна позиция
    }.
step-digits-of =
    Для позиции { $place } { $count ->
        [0] не остаётся цифр
       *[other] остаётся одна цифра
    }.
step-suppose = Допустим, { $fact }.
step-under = ↳ { $step }
step-refuted = Значит, на самом деле **{ $fact }**.
step-list =
    { $count ->
        [1] Со всем этим сходится только число **{ $numbers }**.
       *[other] Со всем этим сходятся числа **{ $numbers }**.
    }
step-list-before = Значит, до { $item } секретом было число **{ $number }**.
step-list-unchecked = После этих выводов остаются числа **{ $numbers }**, но их ещё нужно сверить с уликами.
step-rule-out = Будь секретом { $number }, на поле стояло бы { $would }. А там { $clue }.
step-left = Остаётся: **{ $numbers }**.
step-shuffle = SHUFFLE мог расставить цифры как угодно, и прежние улики больше ничего не говорят о позициях. Но по-прежнему **{ $facts }**.
step-change = CHANGE мог заменить только цифру на позиции { $place }. Поэтому теперь мы знаем лишь, что **{ $facts }**.

step-reply = ↳ { $reply } — значит, { $numbers }
step-split =
    Назовите **{ $call }**. Любой ответ оставит { $most ->
        [1] один вариант
       *[other] не больше { $most } вариантов
    }:
step-item = Примените **{ $item }**. Любой ответ оставит один вариант, его и назовите:
step-double = Примените **DOUBLE** и сначала назовите { $call }. Любой ответ оставит один вариант для второй попытки:
step-attack = Если атаковать с помощью { $item }:
step-attack-sure = Любой ответ оставляет один вариант, и вы сразу выигрываете: **100%**.
step-attack-or-lose = У вас одна попытка, шанс попадания — { $hits } из { $left }. При промахе выиграет соперник. Ваши шансы — **{ $chance }%**.
step-attack-or-wait = У вас одна попытка, шанс попадания — { $hits } из { $left }. При промахе вы узнаете число и проиграете, только если соперник отгадает раньше (1 из { $rival }). Ваши шансы — **{ $chance }%**.
step-defend-shuffle =
    Если применить SHUFFLE наугад, секретом может оказаться любая из { $rival } { $rival ->
        [one] перестановки
        [few] перестановок
        [many] перестановок
       *[other] перестановки
    }.
step-defend-change = Если в секрете { $own } наугад применить CHANGE к позиции { $place }, там может оказаться любая из { $rival } цифр, считая прежнюю.
step-defend-outcome = Затем вы называете { $call }. На следующем ходу ответ и { $attack } раскроют вам число. Поэтому вы проиграете, только если сейчас промахнётесь ({ $misses } из { $left }), а соперник затем отгадает (1 из { $rival }). Ваши шансы — **{ $chance }%**.
step-better = Значит, **{ $item }** лучше.
