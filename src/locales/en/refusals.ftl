### Why a command changed nothing, and what to do instead.

## $player is a player's name, $title a game's title, $channel a link to a channel, and $item an item's name.
## $digits is 3, 4 or 5. A $count is a fixed limit above 1.

# $stray is the character that was typed.
refusal-stray = { $stray } is not a digit. Use the digits 0–9 only, and try again.
refusal-length =
    That has { $found } { $found ->
        [one] digit
       *[other] digits
    }, and this game needs { $digits }. Try again.
refusal-repeats = The digit { $digit } is repeated. All digits must differ, so try again.
refusal-not-a-digit = Name one digit, from 0 to 9.
refusal-no-game = You have no game here. Start one with `/numeron challenge` or `/practice`.
refusal-not-your-game = You are not a player in that game. Start your own with `/practice` or `/numeron challenge`.
refusal-not-your-game-foreign = You are not a player in that game. To start your own, open my profile and add the app to your account.
refusal-stale = That button or form is out of date. Use `/numeron board` to see the game as it is now.
refusal-stale-foreign = That button or form is out of date. Use the ones on the game's newest message.
refusal-outdated = That button or form is out of date, because the game has moved on.
refusal-which-call = You have two games here. Which one is your call { $call } for?
refusal-nobody-else = Nobody else is here for a duel. Use a server, or add the app to your account and use your DMs with a friend. Here you can play `/practice`.
refusal-replies-hidden = This server hides my messages from everyone but you, so an opponent could not see your moves. Ask a moderator to allow **Use External Apps**, or play in your DMs with your opponent. Solo games work here.
refusal-server-only = That works only in a server that has the bot as a member. Here you can play `/practice`, `/numeron puzzle` or `/numeron daily`.
refusal-server-only-foreign = That works only in a server that has the bot as a member. Duels here are friendly duels, which are not rated. `/numeron stats` shows your record.
refusal-self = You cannot challenge yourself. Pick a friend, or play me with `/practice`.
refusal-bot = Other bots cannot play. Pick a person, or play me with `/practice`.
# The player challenged this bot itself.
refusal-use-practice = Gladly! Use `/practice` to play against me.
refusal-busy = This channel already has a duel. Wait for it to end, or use another channel or a thread.
refusal-busy-foreign = A duel is already running here. Wait for it to end.
refusal-busy-thread = This channel already has a duel. Wait for it to end, or play in a new thread.
refusal-already-playing = You are already in a game in this channel. Finish it, end it with `/numeron resign`, or use another channel.
refusal-already-playing-foreign = You are already in a game here. Finish it first, or press **Resign** on its board.
refusal-already-inviting = Your invitation in this channel is still open. Wait for an answer, or cancel it with `/numeron resign`.
refusal-already-inviting-foreign = Your invitation here is still open. Wait for the answer, or press **Cancel invitation** on it.
refusal-elsewhere = Your game is in { $channel }, so make your move there: { $title }
refusal-in-another-chat = Your game is in another chat, so make your move there: { $title }
refusal-daily-elsewhere = Your daily puzzle is open somewhere else. Press **Daily** to go on with it here.
refusal-unspelt = Your call needs { $digits } digits. Enter them with the digit keys first.
refusal-playing = **Watch** is only for spectators. You are playing, so use **Notes**.
refusal-predictions-closed = Predictions closed at the game's third call. Press **Refresh** to follow the game.
refusal-host-only = Only the challenger can turn on the fair start. Ask them before you accept.
refusal-fair-start = With the fair start, the first player cannot use an item on the first turn. Make your call. You can use items from your next turn.
refusal-not-invited = This invitation is for someone else. Send your own with `/numeron challenge`.
refusal-not-invited-foreign = This invitation is for someone else. To send your own, open my profile and add the app to your account.
refusal-own-invitation = This is your own invitation. Wait for the answer, or press **Cancel invitation**.
refusal-opponent-gone = Your opponent has deleted their data. Start a new game with `/numeron challenge`.
refusal-no-secret-yet = You have no secret yet. Press **Enter secret** or **Random** when the game asks for one.
refusal-no-secret-yet-terminal = You have no secret yet. Type one when the game asks for it.
refusal-nothing-awaited = No game is waiting for a number from you here, and a secret can't be changed once it is set. To play me here, use `/practice`.
refusal-which-game = More than one game could use that number, so I have not used it. Pick the game:
refusal-puzzle-number = A puzzle's number is a whole number from 1 to { $max }. Pick one, or leave it out.
refusal-puzzle-length = Numbered puzzles have 3 or 4 digits. Leave the number out to play with 5.
refusal-daily-used = You have already played today's puzzle. Come back tomorrow, or play `/numeron puzzle` now.
refusal-no-hint-here = There are no hints in a duel, a dare or the daily puzzle. Ask in `/practice` or `/numeron puzzle`.
refusal-during-duel = While you are in a quick duel, you cannot get hints or review solo games played since it began. Finish the duel first.
refusal-during-daily = While your daily puzzle is unfinished, you cannot get hints or review solo games played since it began. Finish it first with `/numeron daily`.
refusal-too-late = Your clock ran out before that move arrived, so the game is over. To play again, press **Rematch** on the result.
refusal-outsider = That person is not in this server, so they could not answer. Pick a member, or use `/numeron open`.
refusal-invisible = That has an invisible character in it. Type the digits again by hand.
refusal-in-progress = A game in progress cannot be reviewed. Finish it first.
refusal-nothing-to-review = There is no finished game with moves to review. Play one with `/practice`.
refusal-still-thinking = I am still working on your last request. Ask again once it is answered.
refusal-moderators-only = That needs the Manage Server permission. Ask a moderator.
refusal-no-duel = No duel is running in this channel. Use the command where the duel is.
refusal-not-rated = { $player } has no rating in this server. `/numeron leaderboard` shows who has.
refusal-limit-commands = You have sent more than { $count } commands in a minute. Wait a moment, and try again.
refusal-limit-invitations = You have sent more than { $count } invitations in a minute. Wait a moment, and try again.
refusal-limit-games = You are in { $count } games already. Finish or resign one first.
# $missing is a list of permission-* messages.
refusal-permissions = I lack these permissions here: **{ $missing }**. Ask a moderator to grant them, or use another channel.
refusal-no-thread = I could not create a thread. Open one yourself, and send the invitation there.
refusal-repeated = I received that more than once, and counted it only once. `/numeron board` shows the game.
refusal-unknown = I don't know that command. `/numeron help` lists what I can do.
refusal-unknown-terminal = I don't know that command. `/help` lists what you can type.
refusal-storage = Sorry, I could not reach my database, so nothing has changed. Please try again in a moment.
refusal-unreadable = I can't do that, because something that I stored for it is damaged. Ask whoever runs this bot to run `numeron doctor`. Games in other channels are not affected.
refusal-fault = Sorry, something went wrong on my side. Check `/numeron board`, and try again.
refusal-not-accepted = The invitation has not been accepted yet. The invited player must press **Accept** first.
refusal-still-drafting = The items are still being picked. Use the menu on the game's message.
refusal-still-drafting-terminal = Pick your items first, such as `/draft double target shuffle`.
refusal-still-hiding = The game starts once both secrets are set. Send yours by DM, or press **Enter secret**.
refusal-still-hiding-foreign = The game starts once both secrets are set. Press **Enter secret** to set yours.
refusal-still-hiding-terminal = Choose your secret first: type it, or `random`.
refusal-hand-set = You have already picked your items, and cannot change them. `/numeron board` shows what comes next.
refusal-hand-set-foreign = You have already picked your items. The game continues once your opponent has picked too.
refusal-secret-set = Your secret is already set, and you cannot choose again. **My secret** shows it.
refusal-secret-set-terminal = Your secret is already set, and you cannot choose again. `/secret` shows it.
refusal-undraftable = Pick exactly three items, and not both HIGH&LOW and SLASH.
refusal-puzzle-items = A puzzle has no items and no secret of yours. Go on with your next call.
refusal-game-over = That game is over. Start another with `/numeron challenge` or `/practice`.
refusal-game-over-foreign = That game is over. If its result has **Rematch**, press that to play again.
refusal-not-your-turn = It is not your turn. Wait for your opponent's move.
refusal-awaiting-pick = You used DOUBLE, so your opponent first picks which of your digits to see. Wait for their choice.
refusal-must-pick = Your opponent used DOUBLE. Press a **Place** button to pick the digit that they show.
refusal-must-pick-terminal = The bot used DOUBLE. Type the place that it must show, such as `1`.
refusal-nothing-to-pick = You do not need to pick a place now. `/numeron board` shows whose turn it is.
refusal-one-item = You can use only one item per turn, before your call. Make your call now.
refusal-spent = You have already used { $item }. Use another item, or make your call.
refusal-never-held = You do not hold { $item } in this game. The board lists any items that you do hold.
refusal-game-length = This game needs { $digits } digits. Try again.
refusal-place = Places go from 1 to { $digits }, counted from the left. Name one of those.
refusal-not-a-reordering = SHUFFLE keeps your digits. Give your own secret in a new order, or in the same order to bluff.
# $class is HIGH or LOW.
refusal-class =
    That place holds a { $class } digit, so the new one must be { $class ->
        [LOW] LOW too: 0 to 4
       *[HIGH] HIGH too: 5 to 9
    }.
refusal-digit-in-use = Your secret has that digit in another place. Pick an unused one, or keep the digit to bluff.

## Typed times.

# In the refusal-when-* messages, translate each example in backticks into what people type in your
# language. Keep their order and their meaning: a test reads them with the words in typed.ftl.
refusal-when-unreadable = I can't read that as a time. Write it like `20:00`, `in 30m`, `Saturday 8pm` or `2027-01-09 20:00`.
refusal-when-day-or-month = That date is ambiguous: either number could be the month. Write it like `2027-01-09 20:00` or `Jan 9 20:00`.
refusal-when-am-or-pm = That time is ambiguous: it could be later today or tomorrow morning. Write it like `20:00` or `tomorrow 8am`.
refusal-when-clock-change = That time is ambiguous, because the clocks change that night. Pick another hour.
refusal-when-no-time = That is a day without a time. Add one, such as `20:00`.
refusal-when-past = That time is in the past, in this server's time zone. Pick a later one.
refusal-when-too-far = That is more than a year away. Pick an earlier time.
refusal-when-no-length = I can't read that as a length of time. Write it like `5m`, `1h30m` or `1 week`.
refusal-when-no-zone = I don't know that time zone. Write it like `Asia/Tokyo`, `New York` or `UTC+9`.
refusal-when-abbreviation = That abbreviation can mean more than one time zone. Name a city, like `London` or `Denver`, or write `UTC` or an offset like `UTC-7`.
