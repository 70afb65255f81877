### Records, ratings and the leaderboard.

stats = **Bilan** · { $player }
stats-empty = { $player } n'a encore aucune partie terminée à son bilan. Lances-en une avec `/practice`.
stats-rating = Cote : **{ $points }**, n° { $rank } sur ce serveur
stats-provisional = Cote : **{ $points }** (provisoire), n° { $rank } sur ce serveur
stats-duels = Duels : { $tally }
stats-skill =
    Précision : **{ $skill }**/100 sur { $games ->
        [1] la dernière partie
       *[other] les { $games } dernières parties
    }
stats-head-to-head = Face-à-face
stats-friendlies = Duels amicaux (visibles de vous deux seulement)
stats-withheld = Tu n'as pas encore joué de duel amical contre { $player }. Ses autres parties sont visibles sur un serveur qui a le bot.
head-to-head =
    Tes duels amicaux contre { $rival } : **{ $tally }**
    Ils ne sont pas classés, et ce bilan reste entre vous deux.
stats-levels = Contre le bot
stats-means = Essais pour trouver un secret
stats-trend =
    Tendance : `{ $line }` { $gain } sur { $games ->
        [1] la dernière partie
       *[other] les { $games } dernières parties
    }
stats-streak =
    🔥 Série quotidienne : **{ $streak }** { $streak ->
        [one] jour
       *[other] jours
    }
stats-recent = Parties récentes
past-game-won = 🏆 Victoire contre { $rival }
past-game-won-with-help = Victoire contre { $rival }
past-game-lost = Défaite contre { $rival }
past-game-tied = Nul contre { $rival }
past-game-solved =
    { $rival }, résolue en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }
past-game-unsolved = { $rival }, non résolue
past-game-retried = 🔁 { $outcome } (reprise, ne compte pas)
past-game-hinted = 💡 { $outcome } (avec conseil, ne compte pas)
stats-mean =
    { $digits } chiffres : **{ $calls }** en moyenne sur { $hits } { $hits ->
        [one] partie
       *[other] parties
    }
tally =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }, { $tied } { $tied ->
        [one] nul
       *[other] nuls
    }
leaderboard = **Classement**
leaderboard-empty = Personne ici n'a encore joué de partie classée. Lances-en une avec `/numeron challenge` ou `/numeron open`.
leaderboard-provisional = Un « ? » signale une cote provisoire, fondée sur peu de parties récentes. Ces cotes passent après toutes les autres.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [one] partie
       *[other] parties
    }
rating-reset = { $player } n'a plus de cote sur ce serveur. Ses parties restent dans son bilan.

stats-titles = Titres : { $count }

progress = À travailler
progress-up = 📈 Ta précision **monte** : { $now } sur tes { $games } dernières parties, contre { $before } sur les { $games } précédentes.
progress-down = 📉 Ta précision a **baissé** : { $now } sur tes { $games } dernières parties, contre { $before } sur les { $games } précédentes.
progress-steady = Ta précision est **stable** : { $now } sur tes { $games } dernières parties, contre { $before } sur les { $games } précédentes.
progress-too-few =
    Encore { $games } { $games ->
        [one] partie
       *[other] parties
    }, et tu verras l'évolution de ta précision.
progress-mistake = 🎯 Ton erreur récente la plus fréquente ({ $count } sur { $total }) : **{ $kind }**.
progress-no-mistake = ✨ Aucun mauvais choix dans tes dernières parties.
progress-train = M'y entraîner
progress-legend = Précision par partie, et moyenne sur { $games }
progress-oldest = Avant
progress-newest = Récemment
mistake-clues = oublier un indice déjà obtenu
mistake-altered-clues = perdre le fil après un SHUFFLE ou un CHANGE
mistake-splitting = faire un essai qui en dit trop peu
mistake-items = mal choisir ton joker d'attaque, ou son moment
mistake-defence = mal choisir ta défense, ou son moment
