### The form for a new game's options.

page-digits = Chiffres
page-digit-count = { $digits } chiffres
page-items = Jokers
page-items-all = Tous les jokers
page-items-draft = Trois en draft
page-items-none = Sans joker
page-games = Parties du match
page-best-of = Au meilleur des { $games }
page-clock = Temps par coup
page-clock-half_minute = 30 s
page-clock-minute = 1 min
page-clock-ten_minutes = 10 min
page-clock-day = 1 jour
page-fair = Départ équitable
page-fair-note = Compense l'avantage de commencer : pas de joker au premier tour, ou bien un joker en plus ou un dernier tour pour le second joueur.
page-reply = Dernier tour
page-reply-note = Si le premier joueur trouve, le second peut encore égaliser.
