### The end of a game. The fixed phrases "wins" and "Draw" keep their wording, and no other
### message of the chat uses them.

## $winner, $loser, $player, $host and $guest are players' names. $title is the game's title.

won-hit = 🏆 { $winner } wins!
won-resignation = 🏆 { $winner } wins: { $loser } resigned.
won-timeout = 🏆 { $winner } wins: { $loser } ran out of time.
# The game ended in a tie.
drawn = 🤝 Draw
solved =
    🏆 { $player } wins in { $calls } { $calls ->
        [one] call
       *[other] calls
    }!
# $calls is the limit, 100.
out-of-calls = { $player } has used all { $calls } calls, so the puzzle is over.
gave-up = { $player } gave up the puzzle.
declined = { $guest } declined the invitation from { $host }.
withdrawn = { $host } cancelled the invitation.
left = { $player } backed out before the game began. Nobody loses.
conceded = { $player } has conceded the match.
conceded-late = { $player } was not ready in time, and so concedes the match.
expired = { $title }: the time ran out, so the game is cancelled. Nobody loses.
aborted = { $title }: a moderator ended the game without a result.
vanished = The game ended without a result, because its channel is gone.
stranded = { $title }: I could not reach the players for a day, so the game is cancelled. Nobody loses.
# $first is the secret of $host, and $second that of $guest.
secrets = Secrets: { $host } { $first } · { $guest } { $second }
secret-was = The secret was { $secret }.
# A secret that SHUFFLE or CHANGE changed, from $start to $end.
secret-altered = **{ $end }** (at first { $start })
# $item is SHUFFLE or CHANGE. $from and $to are secrets.
story-defence = 🔀 { $player }'s { $item } turned { $from } into { $to }.
story-bluff = 🎭 { $player }'s { $item } was a **bluff**: it stayed { $from }.
# About the loser.
story-left =
    { $count ->
        [one] 😮 { $player } had only one possible number left!
       *[other] { $player } had **{ $count }** possible numbers left.
    }
# $right of $total spectators predicted the winner. $names lists them.
story-predictions =
    { $right ->
        [0] 🔮 A surprise! Predicted by 0 of { $total }.
       *[other] 🔮 Predicted by { $right } of { $total }: { $names }
    }
# $score, here and below, is the message score.
match-won = 👑 **{ $winner } takes the match!** { $score }
match-goes-on = { $score } · The next game follows.
match-off = The match ends here, with no winner. { $score }
# $wins is both players' games won, such as "2–1". $ties counts the tied games.
score =
    Score: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] , { $ties } tied
    }
# $changes lists each player's new rating and its change.
ratings = Ratings: { $changes }
# $games is 3.
unrated = This game is not rated. Between the same two players, only { $games } games in 24 hours are rated.
hinted = This game was played with a hint.
# The heading above shell commands that reproduce the bot's seals.
openings = Check that the bot did not cheat

## Text that is drawn in pictures.

# There is little room in pictures: stay near the English length, and add no emoji.
picture-player = Player { $number }
picture-winner = ★ WINNER ★
picture-tied = TIED
# How many possible numbers the loser had left.
picture-left =
    { $count ->
        [one] One number left
       *[other] { $count } numbers left
    }
picture-bluff = { $item } was a bluff!
odds-title = Chance to win
# A noun: the label of a chart's axis.
odds-move = Move
odds-worst-choice = The move to learn from
chart-title = Numbers still possible
# A noun: the label of a chart's axis.
chart-turn = Turn
# Marks the call that found the secret.
chart-hit = HIT

picture-points = Points: { $points }
# Under the tournament's name on the podium. $system is its format, and $count is at least 2.
picture-field = { $system } · { $count } players
