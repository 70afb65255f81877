### The labels of buttons, menus and forms.

## Buttons. Aim for under 24 characters. A text that names a button in bold must use the same words.

button-accept = Accept
button-decline = Decline
button-enter-secret = Enter secret
# Sets a random secret.
button-random = Random
button-my-secret = My secret
# Picks a position in the secret. $place is 1 to 5.
button-place = Place { $place }
# A verb: make a guess.
button-call = Call
button-review = Review
button-rematch = Rematch
button-thread = Play in a new thread
button-forget = Delete my data
button-previous = Previous
button-next = Next
# Asks for the next training problem. button-next turns a page.
button-next-problem = Next
button-withdraw = Cancel invitation
button-resign = Resign
button-resign-now = Yes, resign
# Leaves a game that has not begun. Leaving a tournament is button-leave-event.
button-leave = Back out
button-leave-now = Yes, back out
button-concede-now = Concede the match
button-board = Show the game
# Picks which of two games a call is for.
button-other-game = The other game
# Shows two players' record against each other.
button-head-to-head = Head-to-head
button-fair = Fair start
button-give-up = Give up
button-give-up-now = Yes, give up
button-notes = Notes
button-erase = ⌫
button-refresh = Refresh
button-clear-marks = Clear marks
button-assist = Assist (counts as a hint)
button-assist-off = Turn Assist off
button-call-again = Call it again anyway
button-watch = Watch
# A spectator predicts who will win. $badge is that player's coloured circle, such as 🔵.
button-predict = Predict { $badge }
# Shows the best move, under a hint.
button-reveal = Show the move
# Replays a game from just before the move to learn from.
button-retry = Retry that moment
button-hint = Hint
button-help = Help
# Shows the hash that proves that the bot does not cheat.
button-seal = Show the seal
button-share = Share
button-tutorial = Tutorial
# A noun: starts a game against the bot.
button-practice = Practice
# Short for the daily puzzle.
button-daily = Daily
button-play-daily = Play the daily
# In the tutorial. $call is a number to guess, or an item.
button-try = Try { $call }

## Menus: two prompts, then each item's description. At most 100 characters.

menu-items = Use an item before your call
menu-draft = Pick your three items
item-double = Two calls this turn, but your opponent sees one of your digits
item-highlow = Learn which places are HIGH (5–9) and which are LOW (0–4)
item-target = Name a digit, and learn its place or that it is absent
item-slash = Learn your opponent's largest digit minus their smallest
item-shuffle = Reorder your own secret, or only pretend to
item-change = Replace one of your own digits, or only pretend to

## Forms. A title or a field's label has at most 45 characters, and a choice's description 100.

form-secret = Your secret
form-secret-number = { $digits } different digits
form-call = Your call
form-call-number = { $digits } different digits
form-target = TARGET
form-target-digit = The digit to look for (0–9)
form-shuffle = SHUFFLE
form-shuffle-order = Your secret in its new order
form-change = CHANGE
form-change-place = The place, from the left (1–{ $digits })
form-change-digit = New digit (LOW stays LOW, HIGH stays HIGH)
# This and the next stand above a list of clues.
form-own-clues = What you know of your opponent's secret:
form-their-clues = What your opponent knows of your secret:
# This and the next two describe choices in the forms of SHUFFLE and CHANGE.
form-keeps = A bluff: your secret stays as it is
form-keeps-place = A bluff if you pick place { $place }: nothing changes
# Describes a place of your secret. $class is HIGH or LOW.
form-holds = Now { $digit }, which is { $class }

page = Page { $page } of { $pages }
