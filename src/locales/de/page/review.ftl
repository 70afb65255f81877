### A game's review on the web board.

page-review-of = Auswertung: { $title }
page-replay = Partie nachspielen
page-previous = Voriger Zug
page-next = Nächster Zug
page-move-of = Zug { $step } von { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $left ->
        [one] { $name } hat noch { $left } mögliche Zahl
       *[other] { $name } hat noch { $left } mögliche Zahlen
    }
page-bluff = Bluff
page-moves = { review-all-moves }
page-charts = Diagramme
page-chance-of = Siegchance von { $name }
page-numbers-left = { chart-title }
page-skill = Können
page-skill-note = Wie gut mit dem jeweiligen Wissen entschieden wurde: der Schnitt der Punkte neben den Noten. Wer immer eine passende Zahl rät, kommt auf etwa 60 bis 70.
page-share = Partie teilen
page-share-agree = Für alle mit dem Link freigeben
page-share-private = Nur die Beteiligten sehen sie, bis alle zustimmen.
page-share-waiting = Der Link kommt, sobald auch dein Gegner zustimmt.
