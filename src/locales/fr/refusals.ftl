### Why a command changed nothing, and what to do instead.

refusal-stray = { $stray } n'est pas un chiffre. Réessaie avec les chiffres de 0 à 9 uniquement.
refusal-length =
    Tu as saisi { $found } { $found ->
        [one] chiffre
       *[other] chiffres
    }, et il en faut { $digits } dans cette partie. Réessaie.
refusal-repeats = Le chiffre { $digit } est répété. Réessaie avec des chiffres tous différents.
refusal-not-a-digit = Indique un seul chiffre, de 0 à 9.
refusal-no-game = Tu n'as pas de partie ici. Lances-en une avec `/numeron challenge` ou `/practice`.
refusal-not-your-game = Tu ne joues pas dans cette partie. Lance la tienne avec `/practice` ou `/numeron challenge`.
refusal-not-your-game-foreign = Tu ne joues pas dans cette partie. Pour lancer la tienne, ouvre mon profil et ajoute l'application à ton compte.
refusal-stale = Ce bouton ou ce formulaire n'est plus à jour. Utilise `/numeron board` pour voir où en est la partie.
refusal-stale-foreign = Ce bouton ou ce formulaire n'est plus à jour. Utilise ceux du dernier message de la partie.
refusal-outdated = Ce bouton ou ce formulaire n'est plus à jour, car la partie a avancé.
refusal-which-call = Tu as deux parties ici. Dans laquelle proposes-tu { $call } ?
refusal-nobody-else = Il n'y a personne d'autre ici pour un duel. Va sur un serveur, ou ajoute l'application à ton compte et joue en MP avec un ami. Ici, tu peux lancer `/practice`.
refusal-replies-hidden = Sur ce serveur, personne d'autre que toi ne voit mes messages : un adversaire ne verrait pas tes coups. Demande à un modérateur d'autoriser **Utiliser des applications externes**, ou joue en MP avec ton adversaire. Les parties solo marchent ici.
refusal-server-only = Cela ne marche que sur un serveur dont le bot est membre. Ici, tu peux lancer `/practice`, `/numeron puzzle` ou `/numeron daily`.
refusal-server-only-foreign = Cela ne marche que sur un serveur dont le bot est membre. Ici, les duels sont amicaux et non classés. `/numeron stats` affiche ton bilan.
refusal-self = Tu ne peux pas t'inviter toi-même. Choisis un ami, ou affronte-moi avec `/practice`.
refusal-bot = Les autres bots ne peuvent pas jouer. Choisis une personne, ou affronte-moi avec `/practice`.
refusal-use-practice = Avec plaisir ! Utilise `/practice` pour jouer contre moi.
refusal-busy = Il y a déjà un duel dans ce salon. Attends qu'il se termine, ou utilise un autre salon ou un fil.
refusal-busy-foreign = Un duel est déjà en cours ici. Attends qu'il se termine.
refusal-busy-thread = Il y a déjà un duel dans ce salon. Attends qu'il se termine, ou joue dans un nouveau fil.
refusal-already-playing = Tu as déjà une partie dans ce salon. Termine-la, arrête-la avec `/numeron resign`, ou change de salon.
refusal-already-playing-foreign = Tu as déjà une partie ici. Termine-la d'abord, ou appuie sur **Abandonner** sous son plateau.
refusal-already-inviting = Ton invitation dans ce salon est toujours en attente. Attends une réponse, ou annule-la avec `/numeron resign`.
refusal-already-inviting-foreign = Ton invitation est toujours en attente ici. Attends la réponse, ou appuie sur **Annuler l'invitation**.
refusal-elsewhere = Ta partie est dans { $channel }, joue ton coup là-bas : { $title }
refusal-in-another-chat = Ta partie est dans une autre conversation, joue ton coup là-bas : { $title }
refusal-daily-elsewhere = Ton énigme du jour est ouverte ailleurs. Appuie sur **Énigme du jour** pour la continuer ici.
refusal-unspelt = Il faut { $digits } chiffres pour un essai. Saisis-les d'abord avec les touches.
refusal-playing = **Regarder** est réservé aux spectateurs. Toi, tu joues : utilise **Notes**.
refusal-predictions-closed = Les pronostics sont clos depuis le troisième essai. Appuie sur **Actualiser** pour suivre la partie.
refusal-host-only = Seule la personne qui invite peut activer le départ équitable. Demande-le-lui avant d'accepter.
refusal-fair-start = Avec le départ équitable, pas de joker au premier tour pour qui commence. Propose un nombre. Tu auras tes jokers dès ton prochain tour.
refusal-not-invited = Cette invitation est pour quelqu'un d'autre. Envoie la tienne avec `/numeron challenge`.
refusal-not-invited-foreign = Cette invitation est pour quelqu'un d'autre. Pour envoyer la tienne, ouvre mon profil et ajoute l'application à ton compte.
refusal-own-invitation = C'est ta propre invitation. Attends la réponse, ou appuie sur **Annuler l'invitation**.
refusal-opponent-gone = Ton adversaire a supprimé ses données. Lance une nouvelle partie avec `/numeron challenge`.
refusal-no-secret-yet = Tu n'as pas encore de secret. Appuie sur **Saisir un secret** ou **Au hasard** quand le jeu te le demande.
refusal-no-secret-yet-terminal = Tu n'as pas encore de secret. Tape-le quand le jeu te le demande.
refusal-nothing-awaited = Aucune partie n'attend de nombre de ta part ici, et un secret déjà choisi ne se modifie pas. Pour m'affronter ici, utilise `/practice`.
refusal-which-game = Ce nombre pourrait servir dans plusieurs parties, donc je ne l'ai pas utilisé. Choisis la partie :
refusal-puzzle-number = Un numéro d'énigme est un entier de 1 à { $max }. Choisis-en un, ou n'en indique pas.
refusal-puzzle-length = Les énigmes numérotées ont 3 ou 4 chiffres. Pour jouer avec 5 chiffres, n'indique pas de numéro.
refusal-daily-used = Tu as déjà joué l'énigme du jour. Reviens demain, ou lance `/numeron puzzle` dès maintenant.
refusal-no-hint-here = Il n'y a pas de conseils en duel, en défi ni dans l'énigme du jour. Demandes-en dans `/practice` ou `/numeron puzzle`.
refusal-during-duel = Pendant un duel rapide, tu n'as ni conseils ni débrief des parties solo jouées depuis son début. Termine d'abord le duel.
refusal-during-daily = Tant que ton énigme du jour est en cours, tu n'as ni conseils ni débrief des parties solo jouées depuis son début. Termine-la d'abord avec `/numeron daily`.
refusal-too-late = Ton chrono a expiré avant l'arrivée de ce coup : la partie est terminée. Pour rejouer, appuie sur **Revanche** sous le résultat.
refusal-outsider = Cette personne n'est pas sur ce serveur, et ne pourrait pas répondre. Choisis un membre, ou utilise `/numeron open`.
refusal-invisible = Il y a un caractère invisible là-dedans. Retape les chiffres à la main.
refusal-in-progress = Il n'y a pas de débrief pour une partie en cours. Termine-la d'abord.
refusal-nothing-to-review = Il n'y a aucune partie terminée avec des coups à débriefer. Joues-en une avec `/practice`.
refusal-still-thinking = Je traite encore ta dernière demande. Attends ma réponse, puis réessaie.
refusal-moderators-only = Il faut la permission Gérer le serveur. Demande à un modérateur.
refusal-no-duel = Aucun duel n'est en cours dans ce salon. Utilise la commande là où il se joue.
refusal-not-rated = { $player } n'a pas de cote sur ce serveur. `/numeron leaderboard` montre qui en a une.
refusal-limit-commands = Tu as envoyé plus de { $count } commandes en une minute. Patiente un peu, puis réessaie.
refusal-limit-invitations = Tu as envoyé plus de { $count } invitations en une minute. Patiente un peu, puis réessaie.
refusal-limit-games = Tu as déjà { $count } parties en cours. Termine ou abandonne d'abord l'une d'elles.
refusal-permissions = Il me manque ces permissions ici : **{ $missing }**. Demande à un modérateur de me les accorder, ou change de salon.
refusal-no-thread = Je n'ai pas pu créer de fil. Ouvre un fil toi-même pour y envoyer l'invitation.
refusal-repeated = J'ai reçu cela plusieurs fois, et je ne l'ai compté qu'une fois. `/numeron board` affiche la partie.
refusal-unknown = Je ne connais pas cette commande. `/numeron help` liste ce que je sais faire.
refusal-unknown-terminal = Je ne connais pas cette commande. `/help` liste ce que tu peux taper.
refusal-storage = Désolé, je n'ai pas pu accéder à ma base de données, donc rien n'a changé. Réessaie dans un instant.
refusal-unreadable = Je ne peux pas le faire, car les données que j'avais enregistrées sont endommagées. Demande à la personne qui gère ce bot de lancer `numeron doctor`. Les parties des autres salons ne sont pas touchées.
refusal-fault = Désolé, il y a eu un problème de mon côté. Vérifie avec `/numeron board`, puis réessaie.
refusal-not-accepted = L'invitation n'a pas encore été acceptée. La personne invitée doit d'abord appuyer sur **Accepter**.
refusal-still-drafting = Le choix des jokers n'est pas terminé. Utilise le menu sur le message de la partie.
refusal-still-drafting-terminal = Choisis d'abord tes jokers, par exemple `/draft double target shuffle`.
refusal-still-hiding = La partie commence une fois les deux secrets choisis. Envoie le tien en MP, ou appuie sur **Saisir un secret**.
refusal-still-hiding-foreign = La partie commence une fois les deux secrets choisis. Appuie sur **Saisir un secret** pour choisir le tien.
refusal-still-hiding-terminal = Choisis d'abord ton secret : tape-le, ou tape `hasard`.
refusal-hand-set = Tu as déjà choisi tes jokers, et tu ne peux plus en changer. `/numeron board` montre la suite.
refusal-hand-set-foreign = Tu as déjà choisi tes jokers. La partie continuera quand ton adversaire aura choisi les siens.
refusal-secret-set = Tu as déjà choisi ton secret, et ce choix est définitif. **Mon secret** l'affiche.
refusal-secret-set-terminal = Tu as déjà choisi ton secret, et ce choix est définitif. `/secret` l'affiche.
refusal-undraftable = Choisis exactement trois jokers, sans cumuler HIGH&LOW et SLASH.
refusal-puzzle-items = Dans une énigme, tu n'as ni joker ni secret. Passe à ton prochain essai.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/numeron challenge` ou `/practice`.
refusal-game-over-foreign = Cette partie est terminée. Si son résultat a un bouton **Revanche**, appuie dessus pour rejouer.
refusal-not-your-turn = Ce n'est pas ton tour. Attends que ton adversaire ait joué.
refusal-awaiting-pick = Tu as utilisé DOUBLE : ton adversaire choisit d'abord lequel de tes chiffres voir. Attends son choix.
refusal-must-pick = Ton adversaire a utilisé DOUBLE. Appuie sur un bouton **Position** pour choisir le chiffre à dévoiler.
refusal-must-pick-terminal = Le bot a utilisé DOUBLE. Tape la position qu'il doit montrer, par exemple `1`.
refusal-nothing-to-pick = Tu n'as pas de position à choisir pour l'instant. `/numeron board` montre qui doit jouer.
refusal-one-item = Tu n'as droit qu'à un joker par tour, avant ton essai. Propose maintenant un nombre.
refusal-spent = Tu as déjà utilisé { $item }. Prends un autre joker, ou propose un nombre.
refusal-never-held = Tu n'as pas { $item } dans cette partie. Si tu as des jokers, le plateau les indique.
refusal-game-length = Il faut { $digits } chiffres dans cette partie. Réessaie.
refusal-place = Les positions vont de 1 à { $digits }, en partant de la gauche. Indique l'une d'elles.
refusal-not-a-reordering = SHUFFLE garde tes chiffres. Donne ton secret dans un autre ordre, ou dans le même pour bluffer.
refusal-class =
    Le chiffre à cette position est { $class }, donc le nouveau doit être { $class ->
        [LOW] LOW aussi : de 0 à 4
       *[HIGH] HIGH aussi : de 5 à 9
    }.
refusal-digit-in-use = Ce chiffre est déjà ailleurs dans ton secret. Prends-en un autre, ou garde le chiffre actuel pour bluffer.

refusal-when-unreadable = Je ne comprends pas cet horaire. Écris par exemple `20:00`, `dans 30 min`, `samedi 20h` ou `2027-01-09 20:00`.
refusal-when-day-or-month = Cette date est ambiguë : chacun des deux nombres pourrait être le mois. Écris par exemple `2027-01-09 20:00` ou `9 janvier 20h`.
refusal-when-am-or-pm = Cette heure est ambiguë : ce peut être plus tard aujourd'hui, ou demain matin. Écris par exemple `20:00` ou `demain 8h du matin`.
refusal-when-clock-change = Cette heure est ambiguë, car on change d'heure cette nuit-là. Choisis-en une autre.
refusal-when-no-time = Il manque l'heure. Ajoutes-en une, par exemple `20:00`.
refusal-when-past = Cet horaire est déjà passé dans le fuseau de ce serveur. Choisis un moment plus tardif.
refusal-when-too-far = C'est dans plus d'un an. Choisis une date plus proche.
refusal-when-no-length = Je ne comprends pas cette durée. Écris par exemple `5 min`, `1h30` ou `1 semaine`.
refusal-when-no-zone = Je ne connais pas ce fuseau horaire. Écris par exemple `Europe/Paris`, `New York` ou `UTC+1`.
refusal-when-abbreviation = Cette abréviation peut désigner plusieurs fuseaux horaires. Indique une ville, comme `Paris` ou `Toronto`, ou écris `UTC` ou un décalage comme `UTC+1`.
