### The web board's home page and the Activity's lobby.

page-tagline = Trouve le nombre adverse avant que le tien soit découvert.
page-about = Un duel de déduction : cache un nombre, et trouve celui de l'adversaire en premier grâce aux indices de chaque essai.
page-example = Contre 253, l'essai 123 donne
page-lesson-link = Apprendre en 2 minutes
page-hello = On joue, { $name } ?
page-your-games = Tes parties
page-listed-due = À toi de jouer
page-listed-waiting = En attente
page-listed-invited = On t'invite en duel
page-listed-open = Invitation
page-listed-watch = Regarder
page-practice = Contre le bot
page-practice-note = Un duel contre le bot. Son secret est scellé : il ne peut pas tricher.
page-practice-start = Lancer le duel
page-opponent = Adversaire
page-rival-easy = Piyo
page-rival-normal = Kon
page-rival-hard = Jin
page-rival-master = Sensei
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Contre un ami
page-friend-note = Envoie-lui un lien. Un navigateur suffit.
page-friend-replaces = Ton invitation est toujours en attente. De nouvelles règles la remplacent, ainsi que son lien.
page-friend-start = Créer une invitation
page-dares = { title-dare }
page-dares-note = Cache un secret pour tes amis.
page-daily = { title-daily }
page-daily-note = Un secret par jour, une seule tentative. Combien d'essais te faudra-t-il ?
page-daily-start = Jouer
page-daily-under-way =
    { $calls ->
        [0] Ta tentative attend son premier essai.
        [one] Ta tentative est en cours, avec { $calls } essai.
       *[other] Ta tentative est en cours, avec { $calls } essais.
    }
page-daily-solved =
    { $calls ->
        [one] Résolue aujourd'hui en { $calls } essai.
       *[other] Résolue aujourd'hui en { $calls } essais.
    }
page-daily-unsolved = Ta tentative du jour est terminée.
page-daily-continue = Continuer
page-daily-result = Voir ton résultat
page-daily-more = Série et archives
page-to-training = { home-training-name }
page-puzzle = Énigme
page-puzzle-note = Trouve le secret, c'est tout. Avec un numéro, tes amis peuvent tenter la même.
page-puzzle-number = Numéro (facultatif)
page-puzzle-start = Lancer une énigme
page-lesson = { button-tutorial }
page-lesson-note = Les règles et les six jokers, en jouant
page-record = Ton bilan
page-record-note = Tes parties, leurs débriefs et tes données
page-analysis = Analyse
page-analysis-note = Saisis des indices, et vois les nombres restants et les meilleurs coups
page-lobby = Dans ce salon
page-lobby-rated = Ici, les duels sont annoncés dans le salon et comptent pour les cotes du serveur.
page-lobby-unrated = Ici, les duels sont amicaux et non classés.
page-lobby-empty = Personne d'autre n'a encore rejoint l'Activité.
page-challenge = Inviter
page-challenge-anyone = Duel ouvert
page-playing = En partie
page-own-terms = Choisir les règles moi-même
