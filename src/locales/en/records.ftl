### Records, ratings and the leaderboard.

## $player and $rival are players' names. $tally is the message tally. $rank is a position, such as 3.

stats = **Record** of { $player }
stats-empty = { $player } has no finished game on record yet. Start one with `/practice`.
stats-rating = Rating: **{ $points }**, rank { $rank } in this server
stats-provisional = Rating: **{ $points }** (provisional), rank { $rank } in this server
stats-duels = Duels: { $tally }
stats-skill =
    Skill: **{ $skill }**/100 over the last { $games ->
        [one] game
       *[other] { $games } games
    }
stats-head-to-head = Head-to-head
stats-friendlies = Friendly duels (only the two of you see these)
stats-withheld = You have no friendly duel with { $player } yet. Their other games can be seen in a server that has the bot.
head-to-head =
    Your friendly duels against { $rival }: **{ $tally }**
    They are unrated, and only the two of you see this record.
stats-levels = Against the bot
stats-means = Average calls to find a secret
# $line is a small chart of the rating, and $gain its change, such as "+12".
stats-trend =
    Trend: `{ $line }` { $gain } over { $games ->
        [one] the last game
       *[other] the last { $games } games
    }
stats-streak =
    🔥 Daily streak: **{ $streak }** { $streak ->
        [one] day
       *[other] days
    }
stats-recent = Recent games
# The past-game-* messages are rows of a list. The record's player is the unspoken subject: "[Ann] beat
# Bob".
past-game-won = 🏆 Beat { $rival }
past-game-won-with-help = Beat { $rival }
past-game-lost = Lost to { $rival }
past-game-tied = Tied with { $rival }
# Here $rival is a puzzle's name.
past-game-solved =
    { $rival }, solved in { $calls } { $calls ->
        [one] call
       *[other] calls
    }
# Here $rival is a puzzle's name.
past-game-unsolved = { $rival }, not solved
# $outcome is one of the rows above.
past-game-retried = 🔁 { $outcome } (a retry, not counted)
# $outcome is one of the rows above.
past-game-hinted = 💡 { $outcome } (with a hint, not counted)
# $calls is an average, such as 5.2, and $hits the number of games.
stats-mean =
    { $digits } digits: **{ $calls }** over { $hits } { $hits ->
        [one] game
       *[other] games
    }
# Numbers of games.
tally = { $won } won, { $lost } lost, { $tied } tied
leaderboard = **Leaderboard**
leaderboard-empty = Nobody here has a rated game yet. Start one with `/numeron challenge` or `/numeron open`.
leaderboard-provisional = A ? marks a provisional rating, which is based on few recent games. These rank below all others.
# $mark is "?" or nothing.
leaderboard-row =
    `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } { $games ->
        [one] game
       *[other] games
    }
rating-reset = The rating of { $player } in this server is cleared. Their games stay on record.

# How many championships the player has won.
stats-titles = Titles: { $count }

## What to work on, which only the record's own player sees.

progress = What to work on
# In these three, $now and $before are skill scores out of 100, and $games is more than 1.
progress-up = 📈 Your skill is **rising**: { $now } in your last { $games } games, compared with { $before } in the { $games } before.
progress-down = 📉 Your skill has **fallen**: { $now } in your last { $games } games, compared with { $before } in the { $games } before.
progress-steady = Your skill is **steady**: { $now } in your last { $games } games, compared with { $before } in the { $games } before.
progress-too-few =
    The trend of your skill shows after { $games ->
        [one] one more game
       *[other] { $games } more games
    }.
# $kind is a mistake-* message. It was $count of the player's $total mistakes.
progress-mistake = 🎯 Your most common recent mistake ({ $count } of { $total }): **{ $kind }**.
progress-no-mistake = ✨ You made no poor choices in your latest games.
# A button: opens training for that mistake.
progress-train = Train this
# A chart's legend. The next two label the ends of its axis.
progress-legend = Skill per game, and the { $games }-game average
progress-oldest = Earlier
progress-newest = Latest
# The mistake-* messages are noun phrases that become $kind in progress-mistake.
mistake-clues = overlooking an earlier clue
mistake-altered-clues = losing track after a SHUFFLE or a CHANGE
mistake-splitting = a call that tells too little
mistake-items = the choice or timing of an attack item
mistake-defence = the choice or timing of a defence
