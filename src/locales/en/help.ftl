### The help pages and the tutorial.

## The help pages.

help = **Numer0n**: find your opponent's secret number before they find yours.
# Each *-title is a page's name, with little room. Text in backticks is typed, and stays as it is.
help-start-title = Overview
help-start =
    Each of you hides 3 different digits, and you take turns guessing. A guess is a **call**.
    • **EAT**: a right digit in the right place.
    • **BITE**: a right digit in another place.
    Against `253`, the call `123` gets 1EAT (the 3) and 1BITE (the 2).
    { help-also-known }
    New here? The **Tutorial** takes two minutes. **Home** (`/numeron play`) has every way to play. To play a friend, type `/numeron challenge`.
# Name the game as your readers know it, and tie EAT and BITE to its words, such as strike and ball.
help-also-known = You may know this game as Bulls and Cows: an EAT is a bull, and a BITE is a cow.
greeting = Hello! Would you like to play?
help-privacy = Privacy: { $url }
help-rules-title = Rules
help-rules =
    Each player hides 3 different digits (or 4, or 5), which may start with 0. You take turns guessing the other's secret. Each guess is a **call**.
    • **EAT**: a right digit in the right place.
    • **BITE**: a right digit in another place.
    If the secret is `253`, the call `123` gets 1EAT (the 3) and 1BITE (the 2). To win, be the first who calls the whole secret.
help-items-title = Items
help-items =
    You can use each item once, before your call, and only one per turn. The examples are for the secret `739`.
    `/item highlow`: which places are HIGH (5–9) or LOW (0–4). Here HIGH LOW HIGH.
    `/item slash`: the largest digit minus the smallest. Here 6.
    `/item target 3`: where that digit is, if anywhere. Here place 2.
    `/item double`: two calls this turn. First your opponent picks a place, and sees your digit there.
    `/item shuffle 397`: reorder your own secret.
    `/item change 1 8`: replace your digit at place 1 with 8. LOW stays LOW and HIGH stays HIGH, and your opponent learns only the place and whether it is HIGH or LOW.
    With SHUFFLE and CHANGE you may keep your secret as it is. That is a bluff, and your opponent sees the same message.
help-duels-title = Duels
help-duels =
    `/numeron challenge` invites a friend, and `/numeron open` invites anyone. `/numeron find` finds an opponent from any server. Set your secret by DM or with **Enter secret**, then use **Call**, **Notes** or `/call`. If your clock runs out, you lose.
    Press **Notes** to mark digits in private, and to enter calls. Spectators can press **Watch**.
    Going first is a big advantage. **Fair start** (`fair:true`) evens it out: the first player uses no item on the first turn. In a draft the second player also gets a fourth item, and with 4 digits there is then no ban. Without items, the second player gets one last turn to tie, as with `reply:true`.
    `best_of` plays a match of several games. With `items:draft` each player picks three items.
    `/numeron dare` hides a secret, and the others have a day to find it.
    `/numeron board` shows the game again, and `/numeron resign` gives it up.
help-solo-title = On your own
help-solo =
    `/numeron play`: your home screen, with your progress and **Training** (short problems).
    `/practice`: a duel against Piyo (easy), Kon (normal), Jin (hard) or Sensei (master).
    `/numeron ladder`: beat twelve characters, one after another. Each has a habit that you can discover.
    `/numeron puzzle`: find my secret. If you choose a puzzle number, friends can try the same puzzle.
    `/numeron daily`: one secret a day for everyone, played in private. Afterwards you can play past days or set a reminder.
    In practice and puzzles, **Hint** gives advice and then the best move. Assist, in **Notes**, crosses out impossible digits.
    All of these also work in a DM with me, where you can simply send a number as your call.
help-more-title = More
help-more =
    `/numeron review`: see what you could have done better in your last game, and retry it.
    `/numeron games`: list your unfinished games.
    `/numeron stats`, `/numeron leaderboard`: records and ratings.
    `/numeron preferences`: choose your language, or turn off the DM that asks for your secret.
    `/numeron forget`: delete your data.
    For moderators: `/numeron abort`, `/numeron settings`, `/numeron reset`.
help-typing-title = What you can type
help-typing =
    Type a number when the game asks for your secret, your call, or the place for a DOUBLE.
    `/hint` gives the best move, `/board` shows the game, and `/secret` shows your secret.
    `/resign` gives up, and `/quit` or Ctrl-D just leaves.
unfinished = The game was left unfinished.
retry-offer = Type `retry` to play on from an earlier move of yours, `rematch` for another game, or press Enter to leave.
rematch-offer = Type `rematch` for another game, or press Enter to leave.

help-events-title = Tournaments
help-events =
    `/tournament create` opens a tournament: knockout, Swiss, league, arena or TV show. Players press **Join**, and `/tournament start` begins it, unless `starts` has set a time.
    Each game gets a thread that pings its players. Set your secret in time, or you are withdrawn.
    `/tournament standings` shows the standings, and `/tournament export` gives the results as files.
    For its host: `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove` and `cancel`.
    `/season standings` and `/season history` show the server's seasons, which moderators start and end.

## The tutorial. Its numbers must match the script in src/view/tutorial/script.rs.

# Each step has a prompt, and a *-learnt text that follows the player's press. $own is the player's secret.
tutorial = 🎓 **Tutorial** { $step }/{ $steps }
tutorial-bite = I have hidden **3 different digits**. You find them by calling numbers, and I tell you how close each call is. Try one!
# This message and tutorial-eat-learnt also give the word from the game that your readers know.
tutorial-bite-learnt = A **BITE** is a right digit in the wrong place, like a cow in Bulls and Cows. So one of 1, 2 and 3 is in my secret, but not where you put it.
tutorial-eat = Now try three other digits.
tutorial-eat-learnt = An **EAT** is a right digit in the right place, like a bull. One of 5, 6 and 7 is exactly where you put it.
tutorial-both = Now try two digits from those calls, and a new one.
tutorial-both-learnt = One EAT and two BITE make three: **5, 2 and 8 are my digits**, and just one of them was in its place.
tutorial-find = Now work it out. Which number fits all three replies?
tutorial-missed-learnt = Close! Look at `567` again: only its 5 is in my secret, and that was an EAT.
tutorial-find-learnt = 🎉 **3 EAT, you found it!** That is a **hit**. To win a duel, hit before your opponent does.
tutorial-highlow = Next are the six **items**. You can use each once, before your call, and only one per turn. See what they tell you about my secret, 582.
# The bold H and L are the letters that the board shows.
tutorial-highlow-learnt = It shows which places are **H**igh (5–9) and which are **L**ow (0–4).
tutorial-slash = SLASH tells you how far apart my digits are.
tutorial-slash-learnt = It gives my largest digit minus my smallest: 8 − 2.
tutorial-target = TARGET asks about one digit. Pick any.
tutorial-target-learnt = If the digit is there, you learn its place too.
tutorial-absent-learnt = That digit is not in my secret. If it were, you would have learnt its place too.
tutorial-double = Your own secret is **407**. DOUBLE gives you two calls in a row, but you must show one of your digits.
tutorial-double-learnt = Your opponent picks a place, and sees your digit there. Now I know your 4.
tutorial-shuffle = I call `470`, and I am getting close! With SHUFFLE you can reorder your **407**, or only pretend to.
tutorial-shuffle-learnt = Your secret is now **{ $own }**. I am told only that you used SHUFFLE.
tutorial-kept-learnt = That was a **bluff**! Your secret is still **{ $own }**, but I cannot tell whether it changed.
# This step starts from 407, whether or not the player reordered it in the step before.
tutorial-change = For this step, your secret is **407**. CHANGE replaces one digit: HIGH with HIGH, or LOW with LOW. You can bluff with it too.
tutorial-change-learnt = Your secret is now **{ $own }**. I am told only the place, and that its digit is HIGH.
tutorial-done = 🎓 **That's the whole game!**
tutorial-end = Play against 🐣 Piyo, try today's puzzle, or invite a friend with `/numeron challenge`.
