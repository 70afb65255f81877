### A game's review on the web board.

page-review-of = Débrief : { $title }
page-replay = Parcourir la partie
page-previous = Coup précédent
page-next = Coup suivant
page-move-of = Coup { $step } sur { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $left ->
        [one] { $name } : { $left } nombre possible
       *[other] { $name } : { $left } nombres possibles
    }
page-bluff = bluff
page-moves = { review-all-moves }
page-charts = Graphiques
page-chance-of = Chances de gagner pour { $name }
page-numbers-left = { chart-title }
page-skill = Précision
page-skill-note = La qualité des choix de chacun, vu ce qu'il savait : la moyenne des points à côté des appréciations. Toujours proposer un nombre possible donne environ 60 à 70.
page-share = Partager cette partie
page-share-agree = La rendre visible avec le lien
page-share-private = Elle reste privée tant que tous ses joueurs n'ont pas donné leur accord.
page-share-waiting = Le lien arrivera quand ton adversaire sera aussi d'accord.
