### The form for a new game's options.

page-digits = Digits
page-digit-count =
    { $digits ->
        [one] { $digits } digit
       *[other] { $digits } digits
    }
page-items = Items
page-items-all = All items
page-items-draft = Draft three
page-items-none = No items
page-games = Games in the match
page-best-of = Best of { $games }
page-clock = Time for a move
page-clock-half_minute = 30 s
page-clock-minute = 1 min
page-clock-ten_minutes = 10 min
page-clock-day = 1 day
page-fair = Fair start
page-fair-note = Evens out going first: no item on the first turn, or an extra item or a last turn for the second player.
page-reply = Last turn
page-reply-note = If the first player hits, the second may still tie.
