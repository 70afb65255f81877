### A game's review on the web board.

page-review-of = Review: { $title }
page-replay = Step through the game
page-previous = Previous move
page-next = Next move
page-move-of = Move { $step } of { $count }
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try =
    { $left ->
        [one] { $name } has { $left } number left to try
       *[other] { $name } has { $left } numbers left to try
    }
page-bluff = bluff
page-moves = { review-all-moves }
page-charts = Charts
page-chance-of = Chance to win for { $name }
page-numbers-left = { chart-title }
page-skill = Skill
page-skill-note = How well each chose from what they knew: the average of the points beside the grades. Always calling a number that fits averages about 60 to 70.
page-share = Share this game
page-share-agree = Let anyone with the link see it
page-share-private = Only its players can see it, until all of them agree.
page-share-waiting = The link comes once your opponent agrees too.
