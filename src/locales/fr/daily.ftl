### The daily puzzle.

daily-title = Énigme du jour · { $date }
daily-title-earlier = Énigme d'un jour passé · { $date }
daily-prompt = Trouve les 3 chiffres différents du jour. Personne d'autre ne voit ceci, et tu n'as qu'une tentative.
daily-prompt-earlier = Tu n'as pas fini cette ancienne énigme. Trouve ses 3 chiffres différents ou renonce. Tu pourras ensuite lancer celle d'aujourd'hui.
daily-par =
    Objectif : { $par } (le score du solveur) · Série : { $streak } { $streak ->
        [one] jour
       *[other] jours
    }
daily-next = La prochaine énigme arrive { $when }.
daily-ready = L'énigme du jour t'attend.
daily-share-title = À copier pour partager ailleurs
daily-share = Numer0n { $date } : { $calls } (objectif : { $par })
daily-table =
    Aujourd'hui sur ce serveur : { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [one] essai
       *[other] essais
    }
daily-row-unsolved = `–` { $player } · pas trouvé
button-play-today = Jouer celle du jour

daily-distribution = Tes essais
daily-totals = Jouées : { $played } · Résolues : { $solved } · Meilleure série : { $best }
daily-played = Jouées
daily-solved = Résolues
daily-streak = Série
daily-best-streak = Série record
daily-today = Aujourd'hui

button-archive = Archives
daily-title-archived = Archives : l'énigme du { $date }
daily-prompt-archived = Trouve les 3 chiffres différents de ce jour-là. Personne d'autre ne voit ceci, et cela ne compte pas pour ta série.
daily-par-archived = Objectif : { $par } (le score du solveur) · Les jours passés ne comptent pas pour ta série.
daily-share-archived = Numer0n { $date } (archives) : { $calls } (objectif : { $par })
archive-range = 🗓️ **Archives**, du { $first } au { $last }
archive-note = Les jours passés ne comptent ni pour les séries ni pour les classements. Si tu en lances un, tu renonces à tout autre jour passé encore en cours.
archive-pick = Choisis un jour à jouer
archive-newer = Plus récentes
archive-older = Plus anciennes
archive-closed = Verrouillée tant que quelqu'un y joue
archive-unsolved = Pas encore résolue
archive-under-way = En cours
archive-solved =
    Résolue en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }
archive-solved-later =
    Résolue après coup, en { $calls } { $calls ->
        [one] essai
       *[other] essais
    }
refusal-not-in-archive = Ce jour n'est pas encore dans les archives, ou il est verrouillé. Un jour s'ouvre quand il est fini dans tous les fuseaux et que tout le monde a terminé son énigme. Choisis-en un autre.
refusal-archive-elsewhere = Ton énigme des archives est ouverte ailleurs. Appuie sur **Archives** pour la continuer ici.

button-reminder = Rappel
button-remind = Activer le rappel
button-stop-reminding = Couper les rappels
button-keep-reminding = Garder les rappels
reminder-dm = 📅 L'énigme Numer0n du jour t'attend.
reminder-streak =
    Résous-la pour prolonger ta série de { $streak } { $streak ->
        [one] jour
       *[other] jours
    }.
reminder-last = Tu n'as pas joué depuis une semaine : c'est donc mon dernier rappel.
reminder-on = 🔔 Ton rappel est **activé**, à **{ $hour }** ({ $zone }). Le prochain arrive { $when }.
reminder-off = 🔕 Ton rappel est **désactivé**.
reminder-ignored = 🔕 Ton rappel s'est **arrêté**, car tu n'as pas joué l'énigme du jour pendant une semaine.
reminder-closed = 🔕 Ton rappel s'est **arrêté**, car Discord a refusé le MP. Autorise les MP de ce bot avant de le réactiver.
reminder-offer = Choisis une heure, et je t'enverrai un MP les jours où tu n'auras pas encore joué l'énigme.
reminder-rules = Le rappel est un MP sur Discord, envoyé seulement les jours où tu n'as pas encore joué. Il s'arrête après une semaine sans jouer.
reminder-zone = Dans le fuseau { $zone }, il est { $time }. Si ce n'est pas ton heure, choisis une ville proche de chez toi.
reminder-hour = Heure, selon cet appareil
reminder-hours = Me le rappeler à…
reminder-zones-asia = Fuseau : Asie et Océanie
reminder-zones-europe = Fuseau : Europe et Afrique
reminder-zones-america = Fuseau : Amériques
web-unknown-zone = Le fuseau horaire de cet appareil est inconnu ici. Règle plutôt le rappel dans Discord, depuis `/numeron play`.
