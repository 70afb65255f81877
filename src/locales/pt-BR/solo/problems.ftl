### Training problems and their solutions.

problem-theme-deduce = O único número possível
problem-theme-split = Garanta o próximo palpite
problem-theme-item = O item da vitória
problem-theme-altered = Após SHUFFLE ou CHANGE
problem-theme-race = Defender ou atacar

problem-task-deduce = Só um número bate com estas pistas. **Qual é?**
problem-task-altered = O oponente pode ter mudado o segredo entre estas pistas. Agora só um número bate com elas. **Qual é?**
problem-task-split = **Ache um palpite que dê uma resposta diferente para cada número possível,** garantindo o acerto no palpite seguinte. Ele não precisa ser um dos números possíveis.
problem-task-narrow = **Ache um palpite que deixe no máximo { $most } { $most ->
        [1] número possível
       *[other] números possíveis
    },** seja qual for a resposta. Ele não precisa ser um dos números possíveis.
problem-task-item = Você tem { $items }. **Qual item garante a vitória neste turno?**
problem-task-item-target = Você tem { $items }. **Qual item garante a vitória neste turno?** Se for o TARGET, diga também o dígito.
problem-task-race =
    O seu segredo é { $own }. { $rival ->
        [1] O oponente já o descobriu
       *[other] O oponente sabe os dígitos, ainda precisa testar { $rival } ordens
    } e não tem itens. É sua vez. Você pode usar um item agora e guardar o outro para depois. **Qual dá mais chance de vitória: { $attack } ou { $defence }?**
problem-answer =
    { $others ->
        [0] A resposta é **{ $answer }**.
        [1] Uma resposta certa é **{ $answer }**, e existe mais uma.
       *[other] Uma resposta certa é **{ $answer }**, e existem outras { $others }.
    }

flaw-breaks = Se o segredo fosse { $number }, o tabuleiro mostraria { $would }. Mas mostra { $clue }.
flaw-shuffle = O SHUFFLE mantém os mesmos dígitos, e as pistas anteriores a ele descartam os de { $number }.
flaw-change = O CHANGE só troca o dígito da posição { $place }, e o novo é { $class }. Ele não pode ter transformado o segredo antigo em { $number }.
flaw-confuses = Isso não diferencia { $numbers }. O resultado seria sempre { $reply }.
flaw-double = Nenhum primeiro palpite diferencia todos os números. Até um dos melhores dá { $reply } para { $numbers }.
flaw-worse = { $item } ganha em { $worse }% das vezes, e { $other }, em { $better }%.

problem-list = { $first }, { $next }
problem-list-last = { $first } e { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } ou { $next }
problem-clauses = { $first }; { $next }
problem-clauses-last = { $first }; e { $next }
problem-two-clauses = { $first }, e { $next }

fact-length = O segredo tem { $count } dígitos
fact-shared =
    { $call } deu { $eat }EAT { $bite }BITE: { $count ->
        [0] nenhum dos dígitos dele está
        [1] um dos dígitos dele está
       *[other] { $count } dos dígitos dele estão
    } no segredo
fact-eats =
    { $call } { $count ->
        [0] não tem EAT
        [1] tem um EAT
       *[other] tem { $count } EATs
    }
fact-bites =
    { $call } { $count ->
        [0] não tem BITE
        [1] tem um BITE
       *[other] tem { $count } BITEs
    }
fact-class-count =
    HIGH&LOW { $count ->
        [0] não mostra nenhum dígito { $class }
        [1] mostra um dígito { $class }
       *[other] mostra { $count } dígitos { $class }
    } ({ $range })
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH mostra que a diferença entre o maior dígito e o menor é { $spread }
fact-no-eat = o { $digit } não está na posição { $place } ({ $call } não tem EAT)
fact-in =
    { $count ->
        [1] o { $digits } está
       *[other] { $digits } estão
    } no segredo
fact-out =
    { $count ->
        [1] o { $digits } está
       *[other] { $digits } estão
    } fora
fact-digits-are = os dígitos são { $digits }
fact-among =
    o segredo tem exatamente { $count ->
        [1] um dígito
       *[other] { $count } dígitos
    } do grupo ({ $digits })
fact-at = o { $digit } está na posição { $place }
fact-not-at = o { $digit } não está na posição { $place }
fact-place-is = o dígito da posição { $place } está na faixa { $range }

step-stated = { $item } mostra que **{ $facts }**.
step-read = { $fact }.
step-known = Sabemos que { $facts }.
step-known-supposed = Agora, { $facts }.
step-so = Logo, **{ $facts }**.
step-then = Nesse caso, { $facts }.
step-contradiction = Isso é impossível.
step-group = o grupo ({ $digits })
step-compare = Compare { $first } com { $second }: um tem { $own } onde o outro tem { $other }, e o resto é igual.
step-compare-added = Compare { $larger } com { $smaller }: o primeiro tem os mesmos dígitos e também { $digits }.
step-compare-counts =
    { $lead ->
        [0] Os dois têm a mesma quantidade de dígitos no segredo.
        [1] Mas { $higher } tem { $lead } dígito a mais no segredo.
       *[other] Mas { $higher } tem { $lead } dígitos a mais no segredo.
    }
step-eats-differ =
    Os palpites só mudam { $count ->
        [1] na posição
       *[other] nas posições
    } { $places }, então a diferença tem que vir daí.
step-eats-equal =
    Os palpites só mudam { $count ->
        [1] na posição
       *[other] nas posições
    } { $places }, onde um EAT deixaria as contagens diferentes.
step-too-many = São dígitos demais.
step-too-few = Assim, faltam dígitos.
step-rest =
    { $count ->
        [0] Isso já completa os dígitos do segredo.
        [1] Falta um dígito de fora do grupo ({ $digits }).
       *[other] Faltam { $count } dígitos de fora do grupo ({ $digits }).
    }
step-rest-of-first =
    O primeiro desses fatos também inclui { $digits }, que o segundo já contou. { $count ->
        [0] Não sobra vaga para os outros dígitos do primeiro.
        [1] Mais um tem que vir dos outros dígitos do primeiro.
       *[other] Mais { $count } têm que vir dos outros dígitos do primeiro.
    }
step-pair = { $low } com { $high }
step-ends = O menor e o maior só podem ser { $pairs }.
step-too-far-apart = Entre os dígitos já confirmados, a diferença é maior do que essa.
step-ends-are-out =
    O menor e o maior teriam que ser { $pairs }, mas { $count ->
        [1] esse par
       *[other] cada um desses pares
    } tem um dígito que está fora.
step-eats-found = Isso explica todos os EATs desse palpite.
step-eats-left =
    Essa conta só fecha se { $count ->
        [1] o { $digits } for EAT
       *[other] { $digits } forem EATs
    }.
step-eats-short = Assim, faltariam dígitos para dar tantos EATs.
step-no-bites = Ou seja, cada dígito desse palpite ou está na posição certa, ou está fora.
step-bites-found = Isso explica todos os BITEs desse palpite, e cada um dos outros dígitos ou está na posição certa, ou está fora.
step-places-of =
    { $count ->
        [0] Não sobra nenhuma posição
       *[other] Só sobra uma posição
    } para o { $digit }.
step-digits-of =
    { $count ->
        [0] Não sobra nenhum dígito
       *[other] Só sobra um dígito
    } para a posição { $place }.
step-suppose = Vamos supor que { $fact }.
step-under = ↳ { $step }
step-refuted = Então, na verdade, **{ $fact }**.
step-list =
    { $count ->
        [1] O único número que bate com tudo isso é **{ $numbers }**.
       *[other] Os números que batem com tudo isso são **{ $numbers }**.
    }
step-list-before = Logo, antes do { $item }, o segredo era **{ $number }**.
step-list-unchecked = Essas conclusões deixam **{ $numbers }**. Falta conferir cada um com as pistas.
step-rule-out = Se o segredo fosse { $number }, o tabuleiro mostraria { $would }. Mas mostra { $clue }.
step-left = Ficamos com **{ $numbers }**.
step-shuffle = O SHUFFLE pode ter posto os dígitos em qualquer ordem, então as pistas anteriores já não indicam as posições. Ainda assim, **{ $facts }**.
step-change = O CHANGE pode ter trocado apenas o dígito da posição { $place }. Daqui em diante, só sabemos que **{ $facts }**.

step-reply = ↳ { $reply } indica { $numbers }
step-split =
    Dê o palpite **{ $call }**. Cada resposta deixa { $most ->
        [1] um só número
       *[other] no máximo { $most } números
    }:
step-item = Use **{ $item }**. Cada resposta deixa um só número, que será o seu palpite:
step-double = Use **DOUBLE** e comece com { $call }. Cada resposta deixa um só número, para o segundo palpite:
step-attack = Se você atacar com { $item }:
step-attack-sure = Cada resposta deixa um só número, então você ganha na hora: **100%**.
step-attack-or-lose = Você tem um palpite, com chance de acerto de { $hits } em { $left }. Se errar, o oponente ganha. Sua chance é de **{ $chance }%**.
step-attack-or-wait = Você tem um palpite, com chance de acerto de { $hits } em { $left }. Se errar, fica sabendo o número e só perde se o oponente acertar antes (1 em { $rival }). Sua chance é de **{ $chance }%**.
step-defend-shuffle = Se você usar SHUFFLE ao acaso, seu segredo pode ficar em { $rival } ordens diferentes.
step-defend-change = Se você usar CHANGE ao acaso na posição { $place } de { $own }, há { $rival } dígitos possíveis para ela, contando o antigo.
step-defend-outcome = Depois, você dá o palpite { $call }. No turno seguinte, a resposta dele e o { $attack } revelariam o número. Assim, você só perde se errar agora ({ $misses } em { $left }) e o oponente acertar em seguida (1 em { $rival }). Sua chance é de **{ $chance }%**.
step-better = Logo, **{ $item }** é melhor.
