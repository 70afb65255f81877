### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [one] Il ne reste que **{ $count }** nombre possible.
       *[other] Il reste **{ $count }** nombres possibles.
    }
hint-best = Meilleur coup : { $best }
hint-absent = Hors du secret : `{ $digits }`
hint-present = Forcément dans le secret : `{ $digits }`
hint-probe = Ce nombre ne peut pas être le secret, mais c'est sa réponse qui t'aidera le plus pour la suite.
hint-defend =
    Il ne me reste { $theirs ->
        [1] qu'un nombre possible
       *[other] que { $theirs } nombres possibles
    }, alors défends d'abord ton secret.
nudge-open = 💡 On ne sait encore rien : propose n'importe quel nombre.
nudge-sure = 💡 Tes indices ne laissent qu'un chiffre par position. Reprends-les un par un.
nudge-fit = 💡 Propose un nombre qui colle à tous les indices : ce sera peut-être le bon.
nudge-probe = 💡 Ne cherche pas encore à trouver. Tu en apprendras plus avec un nombre qui ne peut pas être le secret.
nudge-ask = 💡 Un de tes jokers t'en dirait long, et tu garderais ton essai.
nudge-strike = 💡 À ce stade, cela vaut la peine de montrer un de tes chiffres pour avoir deux essais de suite.
nudge-defend =
    💡 Regarde mes essais. Il ne me reste { $theirs ->
        [1] qu'un nombre possible
       *[other] que { $theirs } nombres possibles
    }.
nudge-pick = 💡 Choisis la position sur laquelle tu en sais le moins.
hint-marked = Tu as pris un conseil, donc cette partie ne compte pas dans ton bilan.
hint-marked-terminal = Cette partie est notée comme jouée avec un conseil.

review = **Débrief** · { $title }
review-versus = { $host } vs { $guest }
review-worst = 🎯 **Ton coup à revoir** est le coup { $number }, { $played }. { $why }
review-worst-terminal = **Ton coup à revoir** est le coup { $number }, { $played }. { $why }
review-worst-of = 🎯 **Le coup à revoir** est le coup { $number }, { $played }, joué par { $player }. { $why }
review-sound = ✨ **Bien joué.** Tous tes choix étaient les meilleurs, ou presque.
review-sound-terminal = **Bien joué.** Tous tes choix étaient les meilleurs, ou presque.
review-sound-of = ✨ { $player } a toujours fait le meilleur choix, ou presque.
review-bold-hit = ✨ **Ton audace a payé.** Ton seul choix douteux était l'essai gagnant.
review-bold-hit-terminal = **Ton audace a payé.** Ton seul choix douteux était l'essai gagnant.
review-bold-hit-of = ✨ { $player } n'a fait qu'un choix douteux : l'essai gagnant.
review-no-choice = ✨ **Aucun regret.** Tu n'as jamais eu à choisir entre un bon coup et un moins bon.
review-no-choice-terminal = **Aucun regret.** Tu n'as jamais eu à choisir entre un bon coup et un moins bon.
review-no-choice-of = ✨ { $player } n'a jamais eu à choisir entre un bon coup et un moins bon.
review-brief = { $player } : précision **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] hasard favorable
        [bad] hasard défavorable
       *[even] hasard neutre
    }
review-all-moves = Tous les coups
review-retry-from = Reprendre au coup { $number }
review-lesson = 💡 **Pour la prochaine fois :** { $lesson }
review-lesson-terminal = **Pour la prochaine fois :** { $lesson }
review-lesson-for = 💡 **Pour { $player } :** { $lesson }
review-summary =
    { $player } : précision **{ $skill }**/100 sur { $count ->
        [one] { $count } vrai choix
       *[other] { $count } vrais choix
    }, { $luck }.
review-unjudged = { $player } : aucun vrai choix, donc pas de note de précision, { $luck }.
review-luck =
    { $luck ->
        [good] et la chance lui a épargné { $swing } { $swing ->
            [one] essai
           *[other] essais
        }
        [bad] et la malchance lui a coûté { $swing } { $swing ->
            [one] essai
           *[other] essais
        }
       *[even] et le hasard a été à peu près neutre
    }
review-luck-duel =
    { $luck ->
        [good] et le hasard a augmenté ses chances de gagner de { $swing } points
        [bad] et le hasard a réduit ses chances de gagner de { $swing } points
       *[even] et le hasard a été à peu près neutre
    }
review-key = -# La précision mesure la qualité de tes choix, vu ce que tu savais. C'est la moyenne des points à côté des appréciations. Toujours proposer un nombre qui colle aux indices donne environ 60 à 70. La chance indique à quel point les réponses t'ont servi.
review-key-duel = -# La précision mesure la qualité de tes choix, vu ce que tu savais. C'est la moyenne des points à côté des appréciations. Toujours proposer un nombre qui colle aux indices donne environ 60 à 70. Les pourcentages sont les chances de gagner si les deux camps jouent au niveau maître.
review-set-up = Avant le premier coup
review-draft-sound = { $hand } est un bon draft.
review-draft-weak =
    { $hand } est un draft faible. Avec **{ $best }**, les chances de gagner auraient augmenté de { $lead } { $lead ->
        [one] point
       *[other] points
    }.
review-hideout =
    `{ $secret }` { $cover ->
        [good] était bien caché face à { $items }. Avec ce secret, les chances de gagner sont environ { $lead } { $lead ->
            [one] point
           *[other] points
        } au-dessus de la moyenne.
        [bad] était facile à trouver avec { $items }. Avec ce secret, les chances de gagner sont environ { $lead } { $lead ->
            [one] point
           *[other] points
        } sous la moyenne.
       *[even] était un secret moyen face à { $items }.
    }
review-hideout-counts =
    { $verdict } Les réponses laissent { $left } { $left ->
        [one] nombre possible
       *[other] nombres possibles
    }, contre { $usual } pour un secret ordinaire.
review-pick = a choisi la position { $place } pour DOUBLE et a vu un { $digit }
review-moves = Coup par coup
review-attack = possibles : { $before } → { $after }
review-defence = possibles pour l'adversaire : { $before } → { $after }
review-hit = trouvé, 1 chance sur { $before }
review-answer =
    { $luck ->
        [good] coup de chance
       *[bad] pas de chance
    }
odds = { $first } { $host } % – { $guest } % { $second }
odds-terminal = { $first } { $host } %
grade-forced = ○ rien à choisir
grade-best = ★ meilleur coup
grade-good = ✓ bon coup
grade-loose = △ imprécis
grade-missed = ◇ occasion manquée
grade-mistake = ✗ erreur
grade-points = { $grade } ({ $points })
source-call =
    { $number ->
        [1] le premier essai
        [2] le deuxième essai
        [3] le troisième essai
        [4] le quatrième essai
        [5] le cinquième essai
        [6] le sixième essai
       *[other] l'essai n° { $number }
    }
source-double = le chiffre montré pour DOUBLE
source-together = { $others } et { $last } pris ensemble
why-sure = Seul { $best } était encore possible.
why-idle = La réponse était connue d'avance, donc ce coup n'a apporté aucun indice. Mieux valait { $best }.
why-ruled-out = Le chiffre { $digit } était déjà exclu par { $source }. Mieux valait { $best }.
why-contradicts = Ce nombre ne pouvait pas être le secret, car il contredit { $source }. Mieux valait { $best }.
why-worst =
    Au pire, ce coup laisse { $was } { $was ->
        [one] nombre possible
       *[other] nombres possibles
    }, contre { $then } avec { $best }.
why-mean =
    En moyenne, ce coup laisse { $was } { $was ->
        [one] nombre possible
       *[other] nombres possibles
    }, contre { $then } avec { $best }.
why-likelier = Ce coup avait { $was } % de chances de trouver, contre { $then } % avec { $best }.
why-unasked = Jouer d'abord { $best } aurait réduit les nombres possibles de { $was } à { $then } en moyenne, sans coûter d'essai.
why-wasted = Ce joker réduit les nombres possibles de { $was } à { $then } en moyenne, et aurait mieux servi plus tard. Mieux valait { $best }.
why-strike =
    Avec { $left } { $left ->
        [one] nombre possible
       *[other] nombres possibles
    }, c'était le moment de jouer { $best } pour avoir deux essais.
why-hasty =
    Avec encore { $left } { $left ->
        [one] nombre possible
       *[other] nombres possibles
    }, montrer un chiffre pour deux essais coûtait trop cher. Mieux valait { $best }.
why-cornered =
    L'adversaire n'avait plus { $left ->
        [1] qu'un nombre possible
       *[other] que { $left } nombres possibles
    } : c'était le moment de se défendre avec { $best }.
why-timid =
    L'adversaire avait encore { $left } { $left ->
        [one] nombre possible
       *[other] nombres possibles
    } : il était trop tôt pour se défendre. Mieux valait { $best }.
why-blur =
    Ce coup laisse à l'adversaire { $was ->
        [1] un seul nombre possible
       *[other] { $was } nombres possibles
    }, contre { $then } avec { $best }.
why-chance =
    Avec { $best }, les chances de gagner auraient augmenté de { $lead } { $lead ->
        [one] point
       *[other] points
    }.
why-sooner = En moyenne, { $best } mène plus vite au secret.
moral-clues = Avant chaque essai, vérifie qu'il colle à tes indices. Dans **Notes**, tu peux marquer les chiffres exclus.
moral-clues-terminal = Avant chaque essai, vérifie qu'il colle à tes indices.
moral-splitting = Choisis un coup qui répartit les nombres possibles en petits groupes égaux. Ainsi, toute réponse en élimine beaucoup.
moral-hitting = Quand deux essais t'en apprennent à peu près autant, prends celui qui a le plus de chances d'être le bon.
moral-asking = HIGH&LOW, SLASH et TARGET ne coûtent pas d'essai, et une partie est courte. Avant chaque essai, demande-toi si l'un d'eux t'aiderait.
moral-saving-items = Un joker ne sert qu'une fois. Garde-le pour un tour où il t'en dira plus.
moral-doubling = Joue DOUBLE dès que deux essais peuvent suffire, ou quand l'adversaire est sur le point de trouver.
moral-saving-double = DOUBLE montre un de tes chiffres à l'adversaire. Attends que deux essais puissent suffire, ou que l'adversaire soit sur le point de trouver.
moral-defending = Surveille où en est ton adversaire, et joue SHUFFLE ou CHANGE avant qu'il soit trop tard. Un joker inutilisé ne sert à rien.
moral-saving-defences = SHUFFLE et CHANGE ne servent pas à grand-chose tant que ton adversaire en sait peu. Attends qu'il ne lui reste que quelques nombres possibles.
moral-choosing-defences = Choisis la défense, et pour CHANGE la position, qui laisse le plus de nombres à l'adversaire.
moral-looking-ahead = Quand plusieurs coups semblent se valoir, pense à ce que tu pourrais jouer après chacun.
moral-hiding = Choisis un secret sur lequel les jokers adverses en disent peu.
moral-drafting = Certaines combinaisons de jokers gagnent plus souvent que d'autres.
moral-with-detail = { $moral } { $detail }
hiding-advice = Face à { $items }, { $rule }.
hiding-one-class = ne prends que des chiffres HIGH, ou que des LOW
hiding-even-mix = prends { $count } chiffres HIGH et { $count } LOW
hiding-mix = prends { $fewer } HIGH et { $more } LOW, ou l'inverse
hiding-spread = garde un écart de { $spread } entre le plus grand chiffre et le plus petit
hiding-spreads = garde un écart de { $least } à { $most } entre le plus grand chiffre et le plus petit
hiding-both = { $mix }, et { $spread }
drafting-advice = Avec ces règles, essaie { $best }.
retry = 🔁 { $player } reprend au coup { $number }. Les indices sont les mêmes, mais j'ai tiré un nouveau secret parmi les nombres encore possibles.
retry-terminal = Tu reprends au coup { $number }. Les indices sont les mêmes, mais j'ai tiré un nouveau secret parmi les nombres encore possibles.
retried = C'était une reprise : elle ne compte pas dans le bilan.
