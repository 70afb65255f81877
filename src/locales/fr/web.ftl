### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = Ouvrir le plateau
button-launch = Ouvrir dans Discord
link-seat = 🃏 **Joue cette partie sur le plateau web.** Ce lien te connecte, alors garde-le pour toi. Il ne sert qu'une fois, dans les { $minutes } minutes.
link-watch = 👀 **Regarde cette partie en direct.** Le lien ne montre aucun secret, et tu peux le partager avec qui tu veux.
link-event = 📺 **Regarde ce tournoi en direct.** Tu peux partager le lien avec qui tu veux, ou le montrer en stream.
refusal-no-web = Le plateau web de ce bot est désactivé. La partie continue ici, dans la conversation.
refusal-link-expired = Ce lien a expiré 10 minutes après la fin de la partie. Demande le lien du débrief à l'un des joueurs.
refusal-unshared = Cette partie est terminée, et ses joueurs ne l'ont pas partagée. Demande-leur de le faire depuis son débrief.
refusal-withheld = Ce débrief est indisponible tant que son joueur n'a pas fini son duel ou son énigme du jour. Réessaie plus tard.

web-sign-in = Tu n'as pas de session ouverte. Va sur l'accueil pour te connecter.
web-no-guests = Les invités ne peuvent pas jouer ici. Appuie sur **Ouvrir le plateau** sous une partie dans Discord.
web-too-many-guests = Trop de nouveaux invités sont venus de ton réseau. Réessaie dans quelques minutes.
web-too-many-tabs = Ce plateau est ouvert dans trop d'onglets. Fermes-en quelques-uns.
web-name = Choisis un nom de 1 à 24 caractères visibles.
web-link-spent = Ce lien a déjà servi, ou il a expiré. Il t'en faut un nouveau.
web-unverified = Discord n'a pas confirmé ton identité. Ferme l'Activité, puis rouvre-la.
web-discord-unreachable = Discord ne répond pas pour le moment. Réessaie dans un instant.
web-cannot-post = Le bot ne peut pas écrire dans ce salon, donc aucun duel ne peut y commencer. Demande à un modérateur, ou change de salon.
web-no-such-page = Cette page n'existe pas, ou tu n'y as pas accès. Vérifie que le lien est complet.
web-no-such-game = Cette page n'existe pas, ou tu n'y as pas accès. Vérifie que le lien est complet. Pour une partie dans Discord, appuie là-bas sur **Ouvrir le plateau**.
web-malformed = La demande était illisible. Recharge la page, puis réessaie.
web-too-many-clues = L'analyse accepte 30 indices au plus. Reviens en arrière, et retires-en.
web-rematch-in-chat = Cette partie est finie depuis un moment : demande la revanche dans Discord.
refusal-not-your-game-web = Tu ne joues pas dans cette partie. Lance la tienne depuis l'accueil.
refusal-stale-web = La partie avait avancé, donc rien n'a été fait. Regarde le plateau, puis réessaie.
refusal-predictions-closed-web = Les pronostics sont clos depuis le troisième essai. Profite de la suite !
refusal-nobody-else-web = Cette personne n'est plus là. Choisis-en une autre, ou lance un duel ouvert.
refusal-self-web = Tu ne peux pas t'inviter toi-même. Choisis un ami, ou joue contre le bot.
refusal-busy-web = Un duel est déjà en cours ici. Regarde-le, ou attends qu'il se termine.
refusal-already-playing-web = Tu as déjà une partie ici. Termine-la d'abord : elle est sur l'accueil.
refusal-already-inviting-web = Ton invitation est toujours en attente ici. Attends la réponse, ou annule-la.
refusal-not-invited-web = Cette invitation est pour quelqu'un d'autre. Envoie la tienne depuis l'accueil.
refusal-opponent-gone-web = Ton adversaire a supprimé ses données. Lance une nouvelle partie depuis l'accueil.
refusal-daily-used-web = Tu as déjà joué l'énigme du jour. Reviens demain, ou joue une autre énigme dès maintenant.
refusal-no-hint-here-web = Il n'y a pas de conseils en duel, en défi ni dans l'énigme du jour. Tu peux en demander dans une partie contre le bot ou une énigme.
refusal-during-duel-web = C'est indisponible pendant un duel. Termine-le d'abord : il est sur l'accueil.
refusal-during-daily-web = C'est indisponible tant que ton énigme du jour est en cours. Termine-la d'abord : elle est sur l'accueil.
refusal-nothing-to-review-web = Cette partie s'est terminée avant le premier coup : il n'y a rien à débriefer.
refusal-repeated-web = J'ai reçu cela plusieurs fois, et je ne l'ai compté qu'une fois.
refusal-fault-web = Désolé, il y a eu un problème de mon côté. Recharge la page, puis réessaie.
refusal-still-drafting-web = Le choix des jokers n'est pas terminé. Choisis les tiens, ou attends ton adversaire.
refusal-still-hiding-web = La partie commence une fois les deux secrets choisis. Choisis le tien, ou attends ton adversaire.
refusal-hand-set-web = Tu as déjà choisi tes jokers. La partie continuera quand ton adversaire aura choisi les siens.
refusal-secret-set-web = Tu as déjà choisi ton secret. Il est sur tes cartes.
refusal-game-over-web = Cette partie est terminée. Lances-en une autre depuis l'accueil.
refusal-must-pick-web = Ton adversaire a utilisé DOUBLE. Choisis la carte à dévoiler.
refusal-nothing-to-pick-web = Tu n'as pas de position à choisir pour l'instant. Le plateau montre qui doit jouer.

title-practice-web = { $host } vs { $guest } ({ $level })
name-player-web = Joueur
won-hit-web = { $winner } a trouvé le secret.
won-resignation-web = { $loser } a abandonné.
won-timeout-web = { $loser } n'a pas joué à temps.
drawn-web = La partie s'est terminée sur une égalité.
vanished-web = La partie s'est arrêtée sans résultat, car son salon n'existe plus ou est fermé au bot.
solved-web =
    { $calls ->
        [1] { $player } a trouvé du premier coup.
       *[other] { $player } a trouvé en { $calls } essais.
    }
seal-explained-web = **Le bot ne peut pas tricher.** Avant ton premier essai, il affiche un sceau : l'empreinte SHA-256 de son secret et d'un sel aléatoire. Il en affiche un nouveau après chacun de ses SHUFFLE et CHANGE.
review-luck-web =
    { $luck ->
        [good] La chance a épargné { $swing } { $swing ->
            [one] essai
           *[other] essais
        }
        [bad] La malchance a coûté { $swing } { $swing ->
            [one] essai
           *[other] essais
        }
       *[even] Le hasard a été à peu près neutre
    }
review-luck-duel-web =
    { $luck ->
        [good] Le hasard a augmenté les chances de gagner de { $swing } points
        [bad] Le hasard a réduit les chances de gagner de { $swing } points
       *[even] Le hasard a été à peu près neutre
    }
status-open-web = Les inscriptions sont ouvertes dans Discord. Le tournoi commence quand l'organisateur le lance.
status-scheduled-web = Les inscriptions sont ouvertes dans Discord. Début : { $when }.
status-check-in-web = Le check-in est ouvert dans Discord. Début : { $when }.
system-show-about-web = Des poules, puis une finale. Chaque joker ne sert qu'une fois dans tout le tournoi.

web-needs-javascript = Ce jeu a besoin de JavaScript, à activer dans les réglages du navigateur.
