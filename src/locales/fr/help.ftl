### The help pages and the tutorial.

help = **Numer0n** : trouve le nombre secret de ton adversaire avant que le tien soit découvert.
help-start-title = Aperçu
help-start =
    Vous cachez chacun 3 chiffres différents, puis vous proposez un nombre à tour de rôle. C'est un **essai**.
    • **EAT** : un bon chiffre, à la bonne place.
    • **BITE** : un bon chiffre, mais à une autre place.
    Contre `253`, l'essai `123` donne 1EAT (le 3) et 1BITE (le 2).
    { help-also-known }
    Tu débutes ? Le **Tutoriel** prend deux minutes. L'**Accueil** (`/numeron play`) réunit tous les modes de jeu. Pour affronter un ami, tape `/numeron challenge`.
help-also-known = C'est le principe du Mastermind : EAT veut dire « bien placé », et BITE « mal placé ».
greeting = Salut ! On fait une partie ?
help-privacy = Confidentialité : { $url }
help-rules-title = Règles
help-rules =
    Chaque joueur cache un nombre de 3 chiffres différents (ou 4, ou 5), qui peut commencer par 0. À tour de rôle, chacun propose un nombre pour deviner le secret de l'autre. C'est un **essai**.
    • **EAT** : un bon chiffre, à la bonne place.
    • **BITE** : un bon chiffre, mais à une autre place.
    Si le secret est `253`, l'essai `123` donne 1EAT (le 3) et 1BITE (le 2). Le premier qui propose le secret exact a gagné.
help-items-title = Jokers
help-items =
    Chaque joker sert une fois, avant ton essai, et tu n'en joues qu'un par tour. Dans les exemples, le secret est `739`.
    `/item highlow` : les positions HIGH (5–9) et LOW (0–4). Ici, HIGH LOW HIGH.
    `/item slash` : le plus grand chiffre moins le plus petit. Ici, 6.
    `/item target 3` : la position de ce chiffre, s'il est là. Ici, la position 2.
    `/item double` : deux essais ce tour-ci. Ton adversaire choisit d'abord une position, et y voit ton chiffre.
    `/item shuffle 397` : change l'ordre de ton propre secret.
    `/item change 1 8` : remplace ton chiffre en position 1 par un 8. LOW reste LOW et HIGH reste HIGH. Ton adversaire apprend seulement la position, et si elle est HIGH ou LOW.
    Avec SHUFFLE et CHANGE, tu peux laisser ton secret tel quel. C'est un bluff : ton adversaire voit le même message.
help-duels-title = Duels
help-duels =
    `/numeron challenge` invite un ami, et `/numeron open` invite tout le monde. `/numeron find` cherche un adversaire sur tous les serveurs. Donne ton secret en MP ou avec **Saisir un secret**, puis utilise **Proposer**, **Notes** ou `/call`. Si ton chrono expire, tu perds.
    Appuie sur **Notes** pour marquer des chiffres en privé et saisir tes essais. Les spectateurs peuvent appuyer sur **Regarder**.
    Commencer est un gros avantage. Le **Départ équitable** (`fair:true`) le compense : pas de joker au premier tour pour qui commence. En draft, le second joueur reçoit aussi un quatrième joker, et à 4 chiffres, ce joker remplace l'interdiction. Sans joker, le second joueur a un dernier tour pour égaliser, comme avec `reply:true`.
    `best_of` lance un match en plusieurs parties. Avec `items:draft`, chacun choisit trois jokers.
    `/numeron dare` cache un secret, et les autres ont un jour pour le trouver.
    `/numeron board` réaffiche la partie, et `/numeron resign` l'abandonne.
help-solo-title = En solo
help-solo =
    `/numeron play` : ton accueil, avec ta progression et l'**Entraînement** (de courts problèmes).
    `/practice` : un duel contre Piyo (facile), Kon (normal), Jin (difficile) ou Sensei (maître).
    `/numeron ladder` : bats douze personnages, l'un après l'autre. Chacun a une manie à découvrir.
    `/numeron puzzle` : trouve mon secret. Si tu choisis un numéro d'énigme, tes amis peuvent tenter la même.
    `/numeron daily` : un secret par jour, le même pour tous, à chercher en privé. Tu peux ensuite jouer les jours passés ou programmer un rappel.
    Contre le bot et dans les énigmes, **Conseil** te donne une piste, puis le meilleur coup. L'Assistant, dans **Notes**, barre les chiffres impossibles.
    Tout cela marche aussi en MP avec moi, où il suffit d'envoyer un nombre pour le proposer.
help-more-title = Plus
help-more =
    `/numeron review` : vois ce que tu aurais pu mieux jouer dans ta dernière partie, et rejoue-la.
    `/numeron games` : la liste de tes parties en cours.
    `/numeron stats`, `/numeron leaderboard` : les bilans et les cotes.
    `/numeron preferences` : choisis ta langue, ou désactive le MP qui te demande ton secret.
    `/numeron forget` : supprime tes données.
    Pour les modérateurs : `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = Ce que tu peux taper
help-typing =
    Tape un nombre quand le jeu te demande ton secret, ton essai ou la position pour un DOUBLE.
    `/hint` donne le meilleur coup, `/board` affiche la partie et `/secret` affiche ton secret.
    `/resign` abandonne. Pour simplement quitter, utilise `/quit` ou Ctrl-D.
unfinished = La partie est restée inachevée.
retry-offer = Tape `retry` pour reprendre à l'un de tes coups, `rematch` pour une autre partie, ou appuie sur Entrée pour quitter.
rematch-offer = Tape `rematch` pour une autre partie, ou appuie sur Entrée pour quitter.

help-events-title = Tournois
help-events =
    `/tournament create` ouvre un tournoi : élimination directe, système suisse, championnat, arène ou jeu télé. Les joueurs appuient sur **Participer**, et `/tournament start` le lance, sauf si `starts` a fixé une heure.
    Chaque partie a son fil, où je mentionne ses joueurs. Choisis ton secret à temps, sinon tu sors du tournoi.
    `/tournament standings` affiche le classement, et `/tournament export` fournit les résultats en fichiers.
    Pour l'organisateur : `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove` et `cancel`.
    `/season standings` et `/season history` montrent les saisons du serveur, que les modérateurs ouvrent et terminent.

tutorial = 🎓 **Tutoriel** { $step }/{ $steps }
tutorial-bite = J'ai caché **3 chiffres différents**. Pour les trouver, propose des nombres : à chaque essai, je te dis si tu chauffes. À toi !
tutorial-bite-learnt = Un **BITE** est un bon chiffre à la mauvaise place, comme un « mal placé » au Mastermind. Mon secret contient donc 1, 2 ou 3, mais pas là où tu l'as mis.
tutorial-eat = Essaie maintenant trois autres chiffres.
tutorial-eat-learnt = Un **EAT** est un bon chiffre à la bonne place : un « bien placé ». Parmi 5, 6 et 7, un chiffre est exactement là où tu l'as mis.
tutorial-both = Reprends deux chiffres de ces essais, et ajoutes-en un nouveau.
tutorial-both-learnt = Un EAT et deux BITE, ça fait trois : **mes chiffres sont 5, 2 et 8**, et un seul était à sa place.
tutorial-find = À toi de déduire. Quel nombre colle aux trois réponses ?
tutorial-missed-learnt = Presque ! Regarde encore `567` : seul son 5 est dans mon secret, et c'était un EAT.
tutorial-find-learnt = 🎉 **3 EAT, tu as trouvé !** C'est un **essai gagnant**. Pour gagner un duel, trouve avant ton adversaire.
tutorial-highlow = Passons aux six **jokers**. Chacun sert une fois, avant ton essai, et tu n'en joues qu'un par tour. Vois ce qu'ils révèlent de mon secret, 582.
tutorial-highlow-learnt = Il montre les positions **H**igh (chiffres hauts, 5–9) et **L**ow (chiffres bas, 0–4).
tutorial-slash = SLASH te donne l'écart entre mes chiffres.
tutorial-slash-learnt = C'est mon plus grand chiffre moins le plus petit : 8 − 2.
tutorial-target = TARGET vise un seul chiffre. Choisis celui que tu veux.
tutorial-target-learnt = Si le chiffre est là, tu apprends aussi sa position.
tutorial-absent-learnt = Ce chiffre n'est pas dans mon secret. Sinon, tu aurais aussi appris sa position.
tutorial-double = Ton secret à toi est **407**. DOUBLE te donne deux essais de suite, mais tu dois montrer un de tes chiffres.
tutorial-double-learnt = Ton adversaire choisit une position, et y voit ton chiffre. Je connais maintenant ton 4.
tutorial-shuffle = Je propose `470`, et je brûle ! Avec SHUFFLE, tu peux mélanger ton **407**, ou faire semblant.
tutorial-shuffle-learnt = Ton secret est maintenant **{ $own }**. Moi, je sais seulement que tu as utilisé SHUFFLE.
tutorial-kept-learnt = C'était un **bluff** ! Ton secret est toujours **{ $own }**, mais j'ignore s'il a changé.
tutorial-change = Pour cette étape, ton secret est **407**. CHANGE remplace un chiffre : un HIGH par un HIGH, ou un LOW par un LOW. Là aussi, tu peux bluffer.
tutorial-change-learnt = Ton secret est maintenant **{ $own }**. Moi, j'apprends seulement la position, et que son chiffre est HIGH.
tutorial-done = 🎓 **Voilà, tu sais tout !**
tutorial-end = Affronte 🐣 Piyo, tente l'énigme du jour, ou invite un ami avec `/numeron challenge`.
