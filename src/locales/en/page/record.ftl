### A player's record on the web board.

page-record-of = The record of { $name }
page-rating = Rating here
page-streak = Daily streak
page-mean-calls =
    { $digits ->
        [one] Calls to find { $digits } digit
       *[other] Calls to find { $digits } digits
    }
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = Won
page-winner = Winner
page-drawn = Tied
page-lost = Lost
page-titles = Titles
page-past-games = { stats-recent }
page-no-games = No finished game yet. Start one from the home page.
