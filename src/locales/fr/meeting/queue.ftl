### The search for an opponent.

command-find = Chercher un adversaire sur tout serveur, en MP ou sur le web
option-queue = Modos : autoriser ici la recherche d'adversaires ailleurs
option-name-queue = queue
queue-on = activée
queue-off = désactivée
queue-setting = Recherche d'adversaires ailleurs : { $state }

queue-find = Trouver un duel
queue-stop = Ne plus chercher
queue-practice = Jouer en attendant
queue-again = Chercher encore
queue-find-slow = Chercher un duel lent

queue-any-quick-clock = jusqu'à 10 minutes par coup
queue-looking = 🔎 **Recherche d'un adversaire :** { $terms }
queue-alone = Personne d'autre n'attend pour le moment.
queue-others =
    { $count ->
        [1] 1 autre personne attend, avec des règles compatibles.
       *[other] { $count } autres personnes attendent, dont { $fitting } avec des règles compatibles.
    }
queue-others-unfit =
    { $count ->
        [1] 1 autre personne attend, mais avec d'autres règles.
       *[other] { $count } autres personnes attendent, mais avec d'autres règles.
    }
queue-held = Tu as manqué plusieurs parties cette semaine, donc je ne commencerai à te chercher un adversaire que { $when }.
queue-until = La recherche prend fin { $when }.
queue-here = Je te mentionnerai ici quand ta partie commencera.
queue-in-dms = Je ne pourrai peut-être plus écrire ici à ce moment-là, donc ta partie se jouera en MP avec moi.
queue-dm-if-nobody = Si je ne trouve personne, je te le dirai en MP.
queue-name = Ton adversaire et son salon verront ton nom d'affichage, **{ $name }**, tes coups, et ta cote si la partie est classée.
queue-stopped = Tu ne cherches plus d'adversaire.
queue-matched = Adversaire trouvé : ta partie a commencé.
queue-expired-quick = Aucun adversaire en dix minutes : ta recherche est terminée. Tu peux plutôt chercher un duel lent, avec un jour par coup. Cette recherche-là dure trois jours.
queue-expired = Aucun adversaire en trois jours : ta recherche est terminée.
queue-turned-off = Un modérateur a désactivé la recherche d'adversaires sur le serveur où tu avais lancé la tienne. Elle est donc terminée.

queue-dm-again = Si tu relances la recherche d'ici, ta partie se jouera dans ces MP.
queue-dm-matched = 🔔 **Adversaire trouvé** pour ta recherche sur le web ({ $terms }). Ta partie a commencé, et t'attend sur le plateau web.
queue-dm-no-turns = Je n'envoie pas de message à chaque tour, alors regarde le plateau tous les jours.

refusal-queue-turned-off = Les modérateurs ont désactivé la recherche d'adversaires sur ce serveur. Utilise `/numeron find` en MP avec moi.
refusal-queue-cannot-speak-later = Je ne suis pas membre ici, donc je ne pourrais pas t'annoncer un adversaire dans plusieurs jours. Utilise `/numeron find` en MP avec moi, ou choisis un chrono plus court.
refusal-queue-in-quick-duel = Tu es en plein duel rapide. Termine-le d'abord, ou cherche un duel lent en choisissant « 1 jour » dans l'option `clock`.

queue-about = Affronte une autre personne, sur Discord ou sur le web. Elle verra ton nom d'affichage.
queue-web-quick = Garde cet onglet ouvert. Ta partie s'y ouvrira toute seule, même si tu joues contre le bot.
queue-web-slow = Tu peux fermer cet onglet. À la fin de la recherche, le bot t'enverra un MP sur Discord, si tu acceptes ses MP. Ta partie sera sur l'accueil.
queue-web-slow-guest = Un invité ne reçoit aucun message hors de ce site. Si tu fermes cet onglet, consulte l'accueil chaque jour dans ce navigateur : une partie ne t'attend qu'un jour.
queue-web-in-chat = Tu as lancé cette recherche dans Discord, donc ta partie s'y jouera aussi.
queue-to-game = Aller à ta partie
queue-label-clock = Temps par coup
queue-label-digits = Chiffres
queue-label-items = Jokers
queue-label-any = Peu importe
queue-label-quick = 10 min max
queue-digits = { $digits }
queue-items-all = Tous
queue-items-none = Aucun
queue-items-draft = Draft
page-find = Trouver un duel
page-find-note = Affronte quelqu'un, tout de suite ou sur plusieurs jours
page-queue-found = Adversaire trouvé. Ta partie est sur l'accueil.
