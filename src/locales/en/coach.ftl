### Hints, and the review of a finished game.

## The two steps of a hint: a nudge, and then the best move.

hint-remaining =
    { $count ->
        [one] Only **1** number is still possible.
       *[other] **{ $count }** numbers are still possible.
    }
# $best is a move: a number, an item or an advised-* message.
hint-best = Best move: { $best }
# $digits is a list of digits.
hint-absent = Ruled out: `{ $digits }`
# $digits is a list of digits.
hint-present = Certainly in the secret: `{ $digits }`
hint-probe = This number cannot be the secret, but its reply helps your next calls most.
# The bot speaks as the opponent, who is close to finding the player's secret.
hint-defend =
    I have only { $theirs } possible { $theirs ->
        [one] number
       *[other] numbers
    } left, so defend your secret first.
nudge-open = 💡 Nothing is known yet, so just call a number.
nudge-sure = 💡 Your clues leave only one digit for each place. Go through them one by one.
nudge-fit = 💡 Call a number that fits every clue: it may hit.
nudge-probe = 💡 Do not try to hit yet. You will learn more from a number that cannot be the secret.
nudge-ask = 💡 One of your items would tell you a lot, and you can still call afterwards.
nudge-strike = 💡 Two calls in a row are now worth showing one of your digits.
# The bot speaks as the opponent, who is close to finding the player's secret.
nudge-defend =
    💡 Look at my calls. I have only { $theirs } possible { $theirs ->
        [one] number
       *[other] numbers
    } left.
nudge-pick = 💡 Pick the place that you know least about.
hint-marked = You used a hint, so this game does not count in your record.
hint-marked-terminal = This game is marked as played with a hint.

## The review of a finished game.

review = **Review** · { $title }
review-versus = { $host } vs { $guest }
# $number is the move's number, $played the move, and $why a why-* sentence. The *-of variants are for
# spectators.
review-worst = 🎯 **Your move to learn from** is move { $number }, { $played }. { $why }
review-worst-terminal = **Your move to learn from** is move { $number }, { $played }. { $why }
review-worst-of = 🎯 **The move to learn from** is move { $number }, { $played } by { $player }. { $why }
review-sound = ✨ **Well played.** Every choice of yours was the best, or close to it.
review-sound-terminal = **Well played.** Every choice of yours was the best, or close to it.
review-sound-of = ✨ Every choice of { $player } was the best, or close to it.
review-bold-hit = ✨ **Your risk paid off.** Your only doubtful choice was the call that hit.
review-bold-hit-terminal = **Your risk paid off.** Your only doubtful choice was the call that hit.
review-bold-hit-of = ✨ The only doubtful choice of { $player } was the call that hit.
review-no-choice = ✨ **Nothing to regret.** You never had to choose between better and worse moves.
review-no-choice-terminal = **Nothing to regret.** You never had to choose between better and worse moves.
review-no-choice-of = ✨ { $player } never had to choose between better and worse moves.
# $skill is a score out of 100, and $luck is review-brief-luck.
review-brief = { $player }: skill **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] good luck
        [bad] bad luck
       *[even] even luck
    }
# A button.
review-all-moves = All moves
# A button.
review-retry-from = Retry from move { $number }
# $lesson is a moral-* message.
review-lesson = 💡 **For next time:** { $lesson }
review-lesson-terminal = **For next time:** { $lesson }
review-lesson-for = 💡 **For { $player }:** { $lesson }
# $luck is review-luck or review-luck-duel, which ends the sentence. A real choice is a turn on which some
# moves were better than others.
review-summary =
    { $player }: skill **{ $skill }**/100 from { $count ->
        [one] one real choice
       *[other] { $count } real choices
    }, { $luck }.
# $luck is review-luck or review-luck-duel, which ends the sentence. A real choice is a turn on which some
# moves were better than others.
review-unjudged = { $player }: no real choice, so no skill score, { $luck }.
# Ends review-summary and review-unjudged. $swing has a decimal, such as 0.9.
review-luck =
    { $luck ->
        [good] and good luck saved { $swing } calls
        [bad] and bad luck added { $swing } calls
       *[even] and luck was about even
    }
# The same for a duel. Points of a chance to win, here and below, are percentage points.
review-luck-duel =
    { $luck ->
        [good] and good luck raised the chance to win by { $swing } points
        [bad] and bad luck lowered the chance to win by { $swing } points
       *[even] and luck was about even
    }
review-key = -# Skill shows how well you chose, given what you knew. It is the average of the points beside the grades. Always calling a number that fits the clues scores about 60 to 70. Luck shows how helpful the replies were.
review-key-duel = -# Skill shows how well you chose, given what you knew. It is the average of the points beside the grades. Always calling a number that fits the clues scores about 60 to 70. The percentages are the chances to win if both sides play at master level.
review-set-up = Before the first move
# $hand, and $best in the next, are lists of three items.
review-draft-sound = { $hand } is a good draft.
review-draft-weak =
    { $hand } is a weak draft. With **{ $best }**, the chance to win is { $lead } { $lead ->
        [one] point
       *[other] points
    } higher.
# Judges a player's choice of secret. $items lists the opponent's items.
review-hideout =
    `{ $secret }` { $cover ->
        [good] was well hidden from { $items }. Its chance to win is about { $lead } { $lead ->
            [one] point
           *[other] points
        } above average.
        [bad] was easy to find with { $items }. Its chance to win is about { $lead } { $lead ->
            [one] point
           *[other] points
        } below average.
       *[even] was an average secret against { $items }.
    }
# $verdict is review-hideout. The replies are those that the opponent's items would get.
review-hideout-counts =
    { $verdict } The replies leave { $left } possible { $left ->
        [one] number
       *[other] numbers
    }, compared with { $usual } for a typical secret.
# A row in the list of moves. It follows the player's badge, which is its subject.
review-pick = picked place { $place } for DOUBLE and saw { $digit }
review-moves = Move by move
# In these three parts of a row, $before and $after count the possible numbers before and after the move.
review-attack = { $before } → { $after } possible
review-defence = opponent: { $before } → { $after } possible
review-hit = hit, out of { $before } possible
# Whether a move's reply was better or worse than could be expected.
review-answer =
    { $luck ->
        [good] lucky
       *[bad] unlucky
    }
# $first and $second are the players' coloured circles. $host and $guest are their chances to win.
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
# The grades of a move, from best to worst after this one. "Loose" is slightly inaccurate.
grade-forced = ○ nothing to choose
grade-best = ★ best
grade-good = ✓ good
grade-loose = △ loose
grade-missed = ◇ missed chance
grade-mistake = ✗ mistake
grade-points = { $grade } ({ $points })
# The source-* messages are noun phrases that become $source in why-ruled-out and why-contradicts.
source-call =
    { $number ->
        [1] the first call
        [2] the second call
        [3] the third call
        [4] the fourth call
        [5] the fifth call
        [6] the sixth call
       *[other] call no. { $number }
    }
source-double = the digit shown for DOUBLE
# $others is one or more sources, joined by list-separator. $last is the final one.
source-together = { $others } and { $last } taken together
# The why-* messages say why a move was poor. "It" is the move played, and $best the better move: a number
# or an item. $was is a figure for the move played, and $then the same for $best, except as noted.
why-sure = Only { $best } was still possible.
why-idle = The reply was already known, so this move gave no new clue. { $best } was better.
why-ruled-out = The digit { $digit } had been ruled out by { $source }. { $best } was better.
why-contradicts = It could not hit, since it does not fit { $source }. { $best } was better.
why-worst =
    At worst it leaves { $was } possible { $was ->
        [one] number
       *[other] numbers
    }, while { $best } leaves { $then }.
# $was and $then have a decimal, such as 7.3.
why-mean = On average it leaves { $was } possible numbers, while { $best } leaves { $then }.
why-likelier = It had a { $was }% chance to hit, and { $best } had { $then }%.
# $was counts the possible numbers before the item, and $then after it.
why-unasked = Using { $best } first would have cut the possible numbers from { $was } to { $then } on average, and it costs no call.
# $was counts the possible numbers before the item, and $then after it.
why-wasted = This item cuts the possible numbers from { $was } to { $then } on average, and would have helped more later. { $best } was better.
why-strike =
    With { $left } possible { $left ->
        [one] number
       *[other] numbers
    } left, it was time to use { $best } and get two calls.
why-hasty =
    With { $left } possible { $left ->
        [one] number
       *[other] numbers
    } left, two calls were not worth showing a digit. { $best } was better.
why-cornered =
    The opponent had only { $left } possible { $left ->
        [one] number
       *[other] numbers
    } left, so it was time to defend with { $best }.
why-timid =
    The opponent still had { $left } possible { $left ->
        [one] number
       *[other] numbers
    }, so it was too early to defend. { $best } was better.
# About a SHUFFLE or CHANGE. The more possible numbers the opponent has left, the better.
why-blur =
    It leaves the opponent { $was ->
        [one] the same one number
       *[other] { $was } numbers
    }, and { $best } leaves { $then }.
why-chance =
    With { $best }, the chance to win was { $lead } { $lead ->
        [one] point
       *[other] points
    } higher.
why-sooner = { $best } finds the secret sooner, on average.
# The moral-* messages are the lesson of a review.
moral-clues = Before each call, check that it fits your earlier clues. In **Notes** you can mark the digits that are ruled out.
moral-clues-terminal = Before each call, check that it fits your earlier clues.
moral-splitting = Choose a move that splits the possible numbers into small, even groups. Then any reply rules out many of them.
moral-hitting = When two calls would tell you about the same, choose the one that is more likely to hit.
moral-asking = HIGH&LOW, SLASH and TARGET cost no call, and a game is short. Before each call, see whether one of them would help.
moral-saving-items = Each item works once. Keep it for a turn on which it can tell you more.
moral-doubling = Use DOUBLE as soon as two calls may be enough to hit, or when the opponent is about to hit.
moral-saving-double = DOUBLE shows the opponent one of your digits. Keep it until two calls may be enough to hit, or the opponent is about to hit.
moral-defending = Watch how close your opponent is, and use SHUFFLE or CHANGE before they can hit. An unused item cannot help you.
moral-saving-defences = SHUFFLE and CHANGE help little while your opponent knows little. Keep them until your opponent has few possible numbers left.
moral-choosing-defences = Choose the defence, and the place for CHANGE, that leaves the opponent the most numbers.
moral-looking-ahead = When moves seem equally good, think about what you could do after each of them.
moral-hiding = Choose a secret that the opponent's items tell little about.
moral-drafting = Some sets of items win more often than others.
# Joins two sentences. $detail is hiding-advice or drafting-advice.
moral-with-detail = { $moral } { $detail }
# Advice on choosing a secret. $items lists the opponent's items, and $rule is one of the clauses below.
hiding-advice = Against { $items }, { $rule }.
hiding-one-class = take only HIGH or only LOW digits
hiding-even-mix = take { $count } HIGH and { $count } LOW digits
# "The reverse" swaps HIGH and LOW.
hiding-mix = take { $fewer } HIGH and { $more } LOW digits, or the reverse
hiding-spread = keep the largest and the smallest digit { $spread } apart
hiding-spreads = keep the largest and the smallest digit { $least } to { $most } apart
# Joins two of the clauses above.
hiding-both = { $mix }, and { $spread }
# $best is a list of three items.
drafting-advice = Under these rules, try { $best }.
retry = 🔁 { $player } tries again from move { $number }. The clues are the same, but I have picked my secret again from the numbers that fit them.
retry-terminal = You try again from move { $number }. The clues are the same, but I have picked my secret again from the numbers that fit them.
retried = This was a retry, so it does not count in the record.
