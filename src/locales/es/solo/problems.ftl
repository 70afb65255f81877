### Training problems and their solutions.

problem-theme-deduce = El único número posible
problem-theme-split = Asegura el próximo intento
problem-theme-item = El objeto ganador
problem-theme-altered = Tras SHUFFLE o CHANGE
problem-theme-race = Defender o atacar

problem-task-deduce = Solo un número encaja con estas pistas. **¿Cuál es?**
problem-task-altered = Puede que tu rival haya cambiado su secreto entre estas pistas. Ahora solo encaja un número. **¿Cuál es?**
problem-task-split = **Encuentra un intento que dé una respuesta distinta para cada número posible,** y así acertarás seguro con el siguiente. No hace falta que sea un número posible.
problem-task-narrow = **Encuentra un intento que deje como máximo { $most } { $most ->
        [one] número posible
       *[other] números posibles
    },** sea cual sea la respuesta. No hace falta que sea un número posible.
problem-task-item = Tienes { $items }. **¿Qué objeto te asegura ganar en este turno?**
problem-task-item-target = Tienes { $items }. **¿Qué objeto te asegura ganar en este turno?** Si es TARGET, indica también la cifra.
problem-task-race =
    Tu secreto es { $own }. { $rival ->
        [1] Tu rival ya lo dedujo
       *[other] Tu rival conoce sus cifras, le quedan { $rival } formas de ordenarlas
    } y no tiene objetos. Es tu turno. Puedes usar un objeto ahora y guardar el otro para después. **¿Cuál te da más probabilidad de ganar: { $attack } o { $defence }?**
problem-answer =
    { $others ->
        [0] La respuesta es **{ $answer }**.
        [one] Una respuesta válida es **{ $answer }**, y hay otra.
       *[other] Una respuesta válida es **{ $answer }**, y hay { $others } más.
    }

flaw-breaks = Si el secreto fuera { $number }, el tablero diría { $would }, pero dice { $clue }.
flaw-shuffle = SHUFFLE conserva las mismas cifras, y las pistas anteriores descartan las de { $number }.
flaw-change = CHANGE solo cambia la cifra de la posición { $place }, por una { $class }. No pudo convertir el secreto anterior en { $number }.
flaw-confuses = Así no se distingue entre { $numbers }: todos darían { $reply }.
flaw-double = Ningún primer intento distingue todos los números. Incluso uno de los mejores da { $reply } con { $numbers }.
flaw-worse = Con { $item } ganas el { $worse }% de las veces, y con { $other }, el { $better }%.

problem-list = { $first }, { $next }
problem-list-last = { $first } y { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } o { $next }
problem-clauses = { $first }; { $next }
problem-clauses-last = { $first }; y { $next }
problem-two-clauses = { $first }, y { $next }

fact-length = El secreto tiene { $count } cifras
fact-shared =
    { $call } dio { $eat }EAT { $bite }BITE: { $count ->
        [0] ninguna de sus cifras está
        [one] una de sus cifras está
       *[other] { $count } de sus cifras están
    } en el secreto
fact-eats =
    { $call } { $count ->
        [0] no tiene ningún EAT
        [one] tiene un EAT
       *[other] tiene { $count } EAT
    }
fact-bites =
    { $call } { $count ->
        [0] no tiene ningún BITE
        [one] tiene un BITE
       *[other] tiene { $count } BITE
    }
fact-class-count =
    HIGH&LOW { $count ->
        [0] no muestra ninguna cifra { $class }
        [one] muestra una cifra { $class }
       *[other] muestra { $count } cifras { $class }
    } ({ $range })
fact-range-LOW = del 0 al 4
fact-range-HIGH = del 5 al 9
fact-slash = SLASH indica que la cifra mayor supera en { $spread } a la menor
fact-no-eat = el { $digit } no va en la posición { $place } ({ $call } no tiene ningún EAT)
fact-in =
    { $count ->
        [one] el { $digits } está
       *[other] { $digits } están
    } en el secreto
fact-out =
    { $count ->
        [one] el { $digits } queda
       *[other] { $digits } quedan
    } fuera
fact-digits-are = las cifras son { $digits }
fact-among =
    exactamente { $count ->
        [one] una de las cifras { $digits } está
       *[other] { $count } de las cifras { $digits } están
    } en el secreto
fact-at = el { $digit } va en la posición { $place }
fact-not-at = el { $digit } no va en la posición { $place }
fact-place-is = la posición { $place } lleva una cifra { $range }

step-stated = { $item } indica que **{ $facts }**.
step-read = { $fact }.
step-known = Sabemos que { $facts }.
step-known-supposed = En este caso, { $facts }.
step-so = Por tanto, **{ $facts }**.
step-then = Entonces, { $facts }.
step-contradiction = Es imposible.
step-group = el grupo ({ $digits })
step-compare = Compara { $first } con { $second }: solo el primero tiene { $own }, solo el segundo tiene { $other }, y comparten el resto.
step-compare-added = Compara { $larger } con { $smaller }: el primero tiene las mismas cifras y, además, { $digits }.
step-compare-counts =
    { $lead ->
        [0] Los dos tienen la misma cantidad de cifras del secreto.
        [one] Pero { $higher } tiene una cifra más del secreto.
       *[other] Pero { $higher } tiene { $lead } cifras más del secreto.
    }
step-eats-differ =
    Los intentos solo cambian en { $count ->
        [one] la posición
       *[other] las posiciones
    } { $places }, así que ahí tiene que estar la diferencia.
step-eats-equal =
    Los intentos solo cambian en { $count ->
        [one] la posición
       *[other] las posiciones
    } { $places }, y con un EAT ahí no tendrían la misma cantidad.
step-too-many = Son demasiadas cifras.
step-too-few = No quedan suficientes cifras.
step-rest =
    { $count ->
        [0] Con eso ya están todas las cifras del secreto.
        [one] Falta una cifra, distinta de { $digits }.
       *[other] Faltan { $count } cifras, distintas de { $digits }.
    }
step-rest-of-first =
    El primer dato también abarca { $digits }, que el segundo ya cuenta. { $count ->
        [0] No queda nada para las demás cifras del primero.
        [one] Falta una, que debe salir de las demás cifras del primero.
       *[other] Faltan { $count }, que deben salir de las demás cifras del primero.
    }
step-pair = { $low } con { $high }
step-ends = La menor y la mayor tienen que ser { $pairs }.
step-too-far-apart = Las cifras ya confirmadas en el secreto están más separadas que eso.
step-ends-are-out =
    La menor y la mayor tendrían que ser { $pairs }, pero { $count ->
        [one] esa pareja
       *[other] cada una de esas parejas
    } tiene una cifra que queda fuera.
step-eats-found = Eso explica todos sus EAT.
step-eats-left =
    Solo llega a esa cantidad si { $count ->
        [one] el { $digits } es EAT
       *[other] { $digits } son EAT
    }.
step-eats-short = Así no le quedan suficientes cifras que puedan ser EAT.
step-no-bites = Es decir, cada una de sus cifras o va donde se probó o queda fuera.
step-bites-found = Eso explica todos sus BITE, y cada una de sus otras cifras o va donde se probó o queda fuera.
step-places-of =
    { $count ->
        [0] No queda ninguna posición
       *[other] Solo queda una posición
    } para el { $digit }.
step-digits-of =
    { $count ->
        [0] No queda ninguna cifra
       *[other] Solo queda una cifra
    } para la posición { $place }.
step-suppose = Supongamos que { $fact }.
step-under = ↳ { $step }
step-refuted = Así que, en realidad, **{ $fact }**.
step-list =
    { $count ->
        [one] El único número que encaja con todo esto es **{ $numbers }**.
       *[other] Los números que encajan con todo esto son **{ $numbers }**.
    }
step-list-before = Así que, antes de { $item }, el secreto era **{ $number }**.
step-list-unchecked = Con estas conclusiones quedan **{ $numbers }**, que aún hay que comprobar con las pistas.
step-rule-out = Si el secreto fuera { $number }, el tablero diría { $would }, pero dice { $clue }.
step-left = Nos quedamos con **{ $numbers }**.
step-shuffle = SHUFFLE pudo dejar las cifras en cualquier orden, así que las pistas anteriores ya no indican sus posiciones. Aun así, **{ $facts }**.
step-change = CHANGE solo pudo cambiar la cifra de la posición { $place }. A partir de aquí, lo único que sabemos es que **{ $facts }**.

step-reply = ↳ { $reply } indica { $numbers }
step-split =
    Prueba **{ $call }**. Así, cada respuesta deja { $most ->
        [one] un solo número
       *[other] como máximo { $most } números
    }:
step-item = Usa **{ $item }**. Cada respuesta deja un solo número, que pruebas a continuación:
step-double = Usa **DOUBLE** y prueba primero { $call }. Cada respuesta deja un solo número para tu segundo intento:
step-attack = Si atacas con { $item }:
step-attack-sure = Cada respuesta deja un solo número, así que ganas de inmediato: **100%**.
step-attack-or-lose = Tienes un intento, que acierta en { $hits } de cada { $left } casos. Si fallas, gana tu rival. Tu probabilidad es del **{ $chance }%**.
step-attack-or-wait = Tienes un intento, que acierta en { $hits } de cada { $left } casos. Si fallas, ya sabes el número, y solo pierdes si tu rival acierta antes (1 de cada { $rival }). Tu probabilidad es del **{ $chance }%**.
step-defend-shuffle = Si usas SHUFFLE al azar, tu secreto puede quedar ordenado de { $rival } formas distintas.
step-defend-change = Si usas CHANGE al azar en la posición { $place } de { $own }, ahí puede quedar cualquiera de { $rival } cifras, contando la actual.
step-defend-outcome = Luego pruebas { $call }. En el siguiente turno, su respuesta y { $attack } te darían el número. Así que solo pierdes si fallas ahora ({ $misses } de cada { $left }) y después acierta tu rival (1 de cada { $rival }). Tu probabilidad es del **{ $chance }%**.
step-better = Por tanto, es mejor **{ $item }**.
