### Training problems and their solutions.

problem-theme-deduce = Le seul nombre possible
problem-theme-split = Assurer l'essai suivant
problem-theme-item = Le joker gagnant
problem-theme-altered = Après SHUFFLE ou CHANGE
problem-theme-race = Défendre ou attaquer

problem-task-deduce = Un seul nombre colle à ces indices. **Lequel ?**
problem-task-altered = Ton adversaire a peut-être modifié son secret entre ces indices. Un seul nombre est encore possible. **Lequel ?**
problem-task-split = **Trouve un essai qui donne une réponse différente pour chaque nombre possible,** afin de trouver à coup sûr au suivant. Il n'a pas besoin d'être lui-même un nombre possible.
problem-task-narrow = **Trouve un essai qui laisse au plus { $most } { $most ->
        [one] nombre possible
       *[other] nombres possibles
    },** quelle que soit la réponse. Il n'a pas besoin d'être lui-même un nombre possible.
problem-task-item = Tu as { $items }. **Quel joker t'assure de gagner ce tour-ci ?**
problem-task-item-target = Tu as { $items }. **Quel joker t'assure de gagner ce tour-ci ?** Pour TARGET, indique aussi le chiffre.
problem-task-race =
    Ton secret est { $own }. { $rival ->
        [1] Ton adversaire l'a deviné
       *[other] Ton adversaire en connaît les chiffres, hésite encore entre { $rival } ordres
    }, et n'a pas de joker. C'est ton tour. Tu peux jouer un joker maintenant, et garder l'autre pour plus tard. **Lequel te donne le plus de chances de gagner : { $attack } ou { $defence } ?**
problem-answer =
    { $others ->
        [0] La réponse est **{ $answer }**.
        [1] **{ $answer }** est une bonne réponse, et il y en a une autre.
       *[other] **{ $answer }** est une bonne réponse, et il y en a { $others } autres.
    }

flaw-breaks = Si le secret était { $number }, le plateau indiquerait { $would }. Or il indique { $clue }.
flaw-shuffle = SHUFFLE garde les mêmes chiffres, et les indices précédents excluent ceux de { $number }.
flaw-change = CHANGE remplace seulement le chiffre en position { $place }, par un chiffre { $class }. Il n'a pas pu transformer l'ancien secret en { $number }.
flaw-confuses = Cela ne permet pas de distinguer { $numbers } : chacun donnerait { $reply }.
flaw-double = Aucun premier essai ne départage tous les nombres. Même l'un des meilleurs donne { $reply } à la fois pour { $numbers }.
flaw-worse = { $item } gagne dans { $worse } % des cas, et { $other } dans { $better } %.

problem-list = { $first }, { $next }
problem-list-last = { $first } et { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } ou { $next }
problem-clauses = { $first } ; { $next }
problem-clauses-last = { $first } ; et { $next }
problem-two-clauses = { $first }, et { $next }

fact-length = Le secret a { $count } chiffres
fact-shared =
    { $call } a donné { $eat }EAT { $bite }BITE : { $count ->
        [0] aucun de ses chiffres n'est
        [1] un de ses chiffres est
       *[other] { $count } de ses chiffres sont
    } dans le secret
fact-eats =
    { $call } { $count ->
        [0] n'a aucun EAT
        [1] a un EAT
       *[other] a { $count } EAT
    }
fact-bites =
    { $call } { $count ->
        [0] n'a aucun BITE
        [1] a un BITE
       *[other] a { $count } BITE
    }
fact-class-count =
    HIGH&LOW { $count ->
        [0] ne montre aucun chiffre { $class }
        [1] montre un chiffre { $class }
       *[other] montre { $count } chiffres { $class }
    } ({ $range })
fact-range-LOW = entre 0 et 4
fact-range-HIGH = entre 5 et 9
fact-slash = SLASH montre un écart de { $spread } entre le plus grand chiffre et le plus petit
fact-no-eat = le { $digit } n'est pas en position { $place } ({ $call } n'a aucun EAT)
fact-in =
    { $count ->
        [one] le { $digits } est présent
       *[other] { $digits } sont présents
    }
fact-out =
    { $count ->
        [one] le { $digits } est absent
       *[other] { $digits } sont absents
    }
fact-digits-are = les chiffres sont { $digits }
fact-among =
    le secret a exactement { $count ->
        [1] un chiffre
       *[other] { $count } chiffres
    } parmi { $digits }
fact-at = le { $digit } est en position { $place }
fact-not-at = le { $digit } n'est pas en position { $place }
fact-place-is = le chiffre en position { $place } est { $range }

step-stated = D'après { $item }, **{ $facts }**.
step-read = { $fact }.
step-known = Rappel : { $facts }.
step-known-supposed = Or { $facts }.
step-so = Donc **{ $facts }**.
step-then = Alors { $facts }.
step-contradiction = C'est impossible.
step-group = le groupe ({ $digits })
step-compare = Comparons { $first } avec { $second } : l'un a { $own } là où l'autre a { $other }, et le reste est commun.
step-compare-added = Comparons { $larger } avec { $smaller } : le premier a les mêmes chiffres, plus { $digits }.
step-compare-counts =
    { $lead ->
        [0] Les deux ont autant de chiffres dans le secret.
        [1] Mais { $higher } a un chiffre de plus dans le secret.
       *[other] Mais { $higher } a { $lead } chiffres de plus dans le secret.
    }
step-eats-differ =
    Ces essais ne diffèrent { $count ->
        [one] qu'en position
       *[other] qu'aux positions
    } { $places } : l'écart vient forcément de là.
step-eats-equal =
    Ces essais ne diffèrent { $count ->
        [one] qu'en position
       *[other] qu'aux positions
    } { $places }, où un EAT aurait créé un écart entre eux.
step-too-many = Cela en fait trop.
step-too-few = Il en reste trop peu.
step-rest =
    { $count ->
        [0] Tous les chiffres du secret sont ainsi comptés.
        [1] Il faut encore un chiffre, en dehors de { $digits }.
       *[other] Il faut encore { $count } chiffres, en dehors de { $digits }.
    }
step-rest-of-first =
    Le second décompte porte sur { $digits }, que le premier inclut aussi. { $count ->
        [0] Il ne reste rien pour ses autres chiffres.
        [1] Il en faut encore un parmi ses autres chiffres.
       *[other] Il en faut encore { $count } parmi ses autres chiffres.
    }
step-pair = { $low }/{ $high }
step-ends = Le plus petit et le plus grand sont forcément la paire { $pairs }.
step-too-far-apart = Les chiffres déjà connus du secret sont plus écartés que cela.
step-ends-are-out =
    Le plus petit et le plus grand devraient former la paire { $pairs }, mais { $count ->
        [one] elle
       *[other] chacune
    } contient un chiffre absent.
step-eats-found = Tous ses EAT sont ainsi expliqués.
step-eats-left =
    Pour en avoir autant, il lui faut { $count ->
        [one] le { $digits }
       *[other] { $digits }
    } en EAT.
step-eats-short = Trop peu de ses chiffres pourraient alors être des EAT.
step-no-bites = Chacun de ses chiffres est donc soit bien placé, soit absent.
step-bites-found = Tous ses BITE sont ainsi expliqués, et chacun de ses autres chiffres est soit bien placé, soit absent.
step-places-of =
    Il ne reste { $count ->
        [0] aucune position
       *[other] qu'une position
    } pour le { $digit }.
step-digits-of =
    Il ne reste { $count ->
        [0] aucun chiffre
       *[other] qu'un chiffre
    } pour la position { $place }.
step-suppose = Hypothèse : { $fact }.
step-under = ↳ { $step }
step-refuted = Donc en réalité, **{ $fact }**.
step-list =
    { $count ->
        [one] Le seul nombre qui colle à tout cela est **{ $numbers }**.
       *[other] Les nombres qui collent à tout cela sont **{ $numbers }**.
    }
step-list-before = Avant { $item }, le secret était donc **{ $number }**.
step-list-unchecked = Il reste donc **{ $numbers }**, à vérifier avec les indices.
step-rule-out = Si le secret était { $number }, le plateau indiquerait { $would }. Or il indique { $clue }.
step-left = Il reste **{ $numbers }**.
step-shuffle = SHUFFLE a pu mettre les chiffres dans n'importe quel ordre : les indices précédents ne disent plus rien des positions. Malgré tout, **{ $facts }**.
step-change = CHANGE n'a pu remplacer que le chiffre en position { $place }. Voici donc tout ce qu'on sait désormais : **{ $facts }**.

step-reply = ↳ { $reply } désigne { $numbers }
step-split =
    Propose **{ $call }**. Chaque réponse laisse alors { $most ->
        [1] un seul nombre
       *[other] au plus { $most } nombres
    } :
step-item = Joue **{ $item }**. Chaque réponse laisse un seul nombre, que tu proposes ensuite :
step-double = Joue **DOUBLE**, et propose d'abord { $call }. Chaque réponse laisse un seul nombre, pour ton second essai :
step-attack = Si tu attaques avec { $item } :
step-attack-sure = Chaque réponse laisse un seul nombre, donc tu gagnes aussitôt : **100 %**.
step-attack-or-lose = Tu as un essai, qui réussit { $hits } fois sur { $left }. Sinon, ton adversaire gagne. Tes chances sont de **{ $chance } %**.
step-attack-or-wait = Tu as un essai, qui réussit { $hits } fois sur { $left }. Sinon, tu connais le nombre, et tu ne perds que si ton adversaire trouve avant toi (1 fois sur { $rival }). Tes chances sont de **{ $chance } %**.
step-defend-shuffle = Si tu joues SHUFFLE au hasard, ton secret a { $rival } ordres possibles.
step-defend-change = Si tu joues CHANGE au hasard sur la position { $place } de { $own }, { $rival } chiffres y sont possibles, en comptant l'ancien.
step-defend-outcome = Tu proposes ensuite { $call }. Au tour suivant, sa réponse et { $attack } te donneraient le nombre. Tu ne perds donc que si tu rates maintenant ({ $misses } fois sur { $left }) et que ton adversaire trouve juste après (1 fois sur { $rival }). Tes chances sont de **{ $chance } %**.
step-better = Mieux vaut donc **{ $item }**.
