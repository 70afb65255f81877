### Training. The words of the problems themselves are in another file.

command-train = De courts problèmes à ton niveau, en privé
option-theme = Un seul type de problème
option-name-theme = theme

training-title = Entraînement · { $theme }
training-title-run = Survie, problème { $number } · { $theme }
training-mixed = Tous les thèmes
training-run = Survie
training-mode = Que veux-tu travailler ?
training-small-print = -# { $text }
training-unrated = Ta première réponse te donnera une cote privée
training-rating = Cote { $rating } · Résolus : { $solved }
training-due =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    } à retravailler
training-best-run = Record en survie : { $best }
training-from-game = Tu as fait une erreur ici dans une de tes parties, { $when }. Ta cote n'est pas en jeu.
training-from-miss = Tu as raté ce problème { $when }. Ta cote n'est pas en jeu.
training-run-rules = Les problèmes se corsent jusqu'à ta première erreur. En survie, ta cote n'est pas en jeu.

training-right = ✅ **{ $attempt } : bonne réponse.**
training-wrong = ❌ **{ $attempt } : mauvaise réponse.**
training-given-up = **Tu as demandé la solution,** ce qui compte comme une erreur.
training-solution = Solution
training-rating-change = Cote : { $rating } ({ $change })
training-mistake-cleared = Tu as corrigé cette erreur : ce problème ne reviendra plus.
training-returns =
    Ce problème reviendra dans { $days } { $days ->
        [one] jour
       *[other] jours
    }.
training-run-on = Tu en as résolu { $score } d'affilée. Ton record est de { $best }.
training-run-over = Fin de la survie. Tu en as résolu **{ $score }** d'affilée, et ton record est de { $best }.
training-share = Numer0n, mode survie : { $score } d'affilée (record : { $best })

button-answer = Répondre
button-give-up-problem = Voir la solution
button-new-run = Nouvelle survie
button-try-run = Tenter la survie
training-form = Ta réponse
training-form-number = { $digits } chiffres différents
training-form-option = Ton choix, tel qu'écrit sur son bouton

training-type-number = Tape ta réponse, `solution` pour renoncer, ou `quit`.
training-type-option = Tape l'un de ces choix, `solution` pour renoncer, ou `quit` : { $options }
training-type-next = Appuie sur Entrée pour le problème suivant, ou tape `quit`.

refusal-training-answered = Ce problème a déjà reçu une réponse, donc rien n'a été compté. `/numeron train` affiche ton problème en cours.
refusal-training-answered-web = Ce problème a déjà reçu une réponse, donc rien n'a été compté.
refusal-training-option = Ce n'est pas une réponse possible à ce problème, donc rien n'a été compté. Choisis parmi celles proposées.
refusal-training-target = TARGET demande un chiffre, comme dans `target 3`. Rien n'a été compté.
refusal-training-shared = Tu as déjà partagé cette survie. `/numeron train` t'en propose une nouvelle.
refusal-training-old-run = Tu ne peux partager que ta dernière survie. `/numeron train` t'en propose une nouvelle.
