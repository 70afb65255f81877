### The help pages and the tutorial.

## The help pages.

help = **Numer0n**: find your opponent's secret number before they find yours.
help-start-title = Overview
help-start =
    Each of you hides 3 different digits, and you take turns calling a guess.
    • **EAT**: a right digit in the right place.
    • **BITE**: a right digit in another place.
    Against `253`, the call `123` gets 1EAT (the 3) and 1BITE (the 2).
    New here? The **Tutorial** takes two minutes. **Home** (`/numeron play`) starts anything with one press. To play a friend, type `/numeron challenge`.
greeting = Hello! Fancy a game?
help-privacy = Privacy: { $url }
help-rules-title = Rules
help-rules =
    Each player hides 3 different digits (or 4, or 5), and a leading 0 is fine. You take turns calling a number of the same form.
    • **EAT**: a right digit in the right place.
    • **BITE**: a right digit in another place.
    If the secret is `253`, the call `123` gets 1EAT (the 3) and 1BITE (the 2). The first to name the whole secret takes the game.
help-items-title = Items
help-items =
    Each works once, on your turn and before your call, at most one a turn. The examples are for the secret `739`.
    `/item highlow`: which places are HIGH (5–9) or LOW (0–4). Here HIGH LOW HIGH.
    `/item slash`: the largest digit minus the smallest. Here 6.
    `/item target 3`: where that digit is, if anywhere. Here place 2.
    `/item double`: two calls this turn. First your opponent picks a place, and sees your digit there.
    `/item shuffle 397`: reorder your own secret.
    `/item change 1 8`: replace your digit at place 1 with 8. LOW stays LOW and HIGH stays HIGH, and your opponent learns only the place and which.
    With SHUFFLE and CHANGE you may keep your secret as it is. Nobody can tell that bluff from the real thing.
help-duels-title = Duels
help-duels =
    `/numeron challenge` invites a friend, and `/numeron open` invites anyone. `/numeron find` looks beyond this server. Give your secret by DM or with **Enter secret**, then use **Call**, **Notes** or `/call`. If your clock runs out, you lose.
    Press **Notes** for your private pad, with keys for calling and for marking digits. Spectators have **Watch**.
    Going first is a big edge, and **Fair start** (`fair:true`) evens it out: the first player uses no item on the first turn. In a draft the second player gets a fourth item, which with 4 digits replaces that ban. Without items, the second player gets one last turn for a tie instead, as with `reply:true`.
    `best_of` plays a match. With `items:draft` each player picks three items, as on television.
    `/numeron dare` hides a secret for the others to crack whenever they like, within a day.
    `/numeron board` shows the game again, and `/numeron resign` leaves it.
help-solo-title = On your own
help-solo =
    `/numeron play`: your home screen, with your progress, **Training** (short problems) and the **Ladder** (rivals to beat in turn).
    `/practice`: a duel against Piyo (easy), Kon (normal), Jin (hard) or Sensei (master).
    `/numeron ladder`: twelve characters to beat in turn, each with a habit to find out.
    `/numeron puzzle`: just find my secret. Give it a number, and friends can try the same one.
    `/numeron daily`: one secret a day for everyone, played in private. Its result leads to past days and a reminder.
    In practice and puzzles, **Hint** gives a nudge and then the best move, and the assist in **Notes** crosses out what is impossible.
    All of these work in my DMs too, where a bare number is a call.
help-more-title = More
help-more =
    `/numeron review`: the move to learn from in your last game, with a retry of that moment.
    `/numeron games`: all that you have running.
    `/numeron stats`, `/numeron leaderboard`: records and ratings.
    `/numeron preferences`: turn off the DM that asks for your secret.
    `/numeron forget`: delete your data.
    For moderators: `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = What you can type
help-typing =
    A bare number is your secret, your call, or the place for a DOUBLE, whichever is asked for.
    `/hint` gives the best move, `/board` shows the game, and `/secret` shows your own.
    `/resign` gives up, and `/quit` or Ctrl-D just leaves.
unfinished = The game was left unfinished.
retry-offer = Type `retry` to play on from an earlier move of yours, `rematch` for another game, or press Enter to leave.
rematch-offer = Type `rematch` for another game, or press Enter to leave.

help-events-title = Tournaments
help-events =
    `/tournament create` opens a knockout, a Swiss, a league, an arena or a TV-style show. Players press **Join**, and `/tournament start` begins it, unless `starts` has set a time.
    Each game gets a thread that pings its players. Set your secret in time, or you forfeit.
    `/tournament standings` shows how it stands, and `/tournament export` gives the results as files.
    For its host: `/tournament edit`, `cohost`, `pause`, `resume`, `result`, `remove` and `cancel`.
    `/season standings` and `/season history` show the server's seasons, which moderators start and end.

## The tutorial. Its numbers must match the script in src/view/tutorial/script.rs.

tutorial = 🎓 **Tutorial** { $step }/{ $steps }
tutorial-bite = I have hidden **3 different digits**. You find them by calling numbers, and I tell you how close each call is. Try one!
tutorial-bite-learnt = A **BITE** is a right digit in the wrong place. So one of 1, 2 and 3 is in my secret, but not where you put it.
tutorial-eat = Now try three other digits.
tutorial-eat-learnt = An **EAT** is a right digit in the right place. One of 5, 6 and 7 is exactly where you put it.
tutorial-both = Mix what you have learnt with a new digit.
tutorial-both-learnt = One EAT and two BITE make three: **5, 2 and 8 are my digits**, and just one of them was in its place.
tutorial-find = Your turn to think. Which number fits all three answers?
tutorial-missed-learnt = Close! Look at `567` again: only its 5 is in my secret, and that was an EAT.
tutorial-find-learnt = 🎉 **3 EAT, you found it!** In a duel, whoever does that first takes the game.
tutorial-highlow = Now the six **items**. Each works once, before your call, and one a turn. See what they tell you about my 582.
tutorial-highlow-learnt = It shows which places are **H**igh (5–9) and which are **L**ow (0–4).
tutorial-slash = The next one measures my digits.
tutorial-slash-learnt = It gives my largest digit minus my smallest: 8 − 2.
tutorial-target = TARGET asks about one digit. Pick any.
tutorial-target-learnt = If the digit is there, you learn its place too.
tutorial-absent-learnt = That digit is not in my secret. If it were, you would have learnt its place too.
tutorial-double = Your own secret is **407**. DOUBLE gives you two calls in a row, at a price.
tutorial-double-learnt = Your opponent picks a place, and sees your digit there. Now I know your 4.
tutorial-shuffle = I call `470`, and I am getting close! SHUFFLE reorders your **407**. Or does it?
tutorial-shuffle-learnt = Your secret is now **{ $own }**, and all I hear is “SHUFFLE”.
tutorial-kept-learnt = A **bluff**! Your secret is still **{ $own }**, and I can't tell that from the real thing.
tutorial-change = Back to **407**. CHANGE swaps one digit, HIGH for HIGH or LOW for LOW. It can pretend too.
tutorial-change-learnt = Your secret is now **{ $own }**. I hear only the place, and that it is HIGH.
tutorial-done = 🎓 **That's the whole game!**
tutorial-end = Play 🐣 Piyo, try today's puzzle, or invite a friend with `/numeron challenge`.
