### The home screen.

button-home = Accueil
button-puzzle = Énigme
button-open-challenge = Duel ouvert
button-own-stats = Stats
home-title = **À quoi veux-tu jouer ?**
home-welcome = **Bienvenue dans Numer0n**, le jeu où l'on déduit un nombre secret à partir d'indices. Le **Tutoriel** prend deux minutes.
home-daily = 📅 **Énigme du jour** : { $status }
home-daily-ready = À jouer
home-daily-under-way = En cours
home-daily-solved =
    Résolue en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }
home-daily-unsolved = Non résolue aujourd'hui
home-streak = Série : { $streak } (record : { $best })
home-training-name = Entraînement
home-training = 🧩 **Entraînement** : { $status }
home-training-new = De courts problèmes pour apprendre à déduire
home-training-rating = Cote { $rating }
home-training-due =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    } à retravailler
home-training-start = S'entraîner
home-ladder = 🪜 **{ ladder-name }** : { $status }
home-ladder-new = Douze adversaires, chacun avec une manie à découvrir
home-ladder-start = Choisir une étape
home-achievements = 🏅 **Succès** : { $earned } sur { $total }
