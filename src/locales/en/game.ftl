### A game from its invitation to its last move.
### Fixed phrases such as "to call" are a contract with programs that read the bot's messages: they
### keep their wording, and no other message uses them.

## $host, $guest, $player and $other are players' names. $title is a game's title, such as "Ann vs Bob".
## $when is a relative time with its preposition, such as "in 5 minutes". $channel is a link to a channel,
## $item an item's name, $items a list of them, and $class HIGH or LOW. $digits is 3, 4 or 5.

invited = ⚔️ A Numer0n challenge: { $title }
invited-open = ⚔️ { $host } is looking for a Numer0n opponent.
invited-rematch = ⚔️ A rematch, in which the other player goes first: { $title }
invitation = { $guest }, do you accept? The invitation expires { $when }.
invitation-open = Anyone may accept. The invitation expires { $when }.
moved-to-thread = Your duel has a thread of its own: { $channel }
drafting = Pick three items from the menu. You cannot take both HIGH&LOW and SLASH. Your opponent sees your items once you have both picked.
# The items' names are typed, so they stay as they are.
drafting-terminal =
    Pick three of double, highlow, target, slash, shuffle and change, but not both highlow and slash.
    For example: `/draft double target shuffle`
# $a to $d are items' names, in order of preference.
extra-item-rule = Fair start: whoever goes second also gets the first of { $a }, { $b }, { $c } and { $d } that they did not pick.
extra-item-given = Fair start: { $player } also gets { $item }.
drafted = { $player } holds { $items }
hand-set = You picked { $items }. All items are shown once you have both picked.
hand-set-terminal = You picked { $items }.
hiding = **Choose your secret:** { $digits } different digits. Send it to me by DM, or use a button below.
hiding-foreign = **Choose your secret:** { $digits } different digits. Use a button below. Only you will see your secret.
hiding-terminal = **Choose your secret:** type { $digits } different digits, or `random`. `/help` has the rules.
hiding-here = **Choose your secret:** { $digits } different digits. Send it here, or use a button below.
waiting-for = Waiting for { $player }.
set-up-ends = The game is cancelled { $when } unless both players are ready.
match-deadline = Get ready, or you lose the match { $when }.
secret-request = Reply here with your secret: **{ $digits } different digits**. It may start with 0.
secret-request-off = -# To stop these DMs, use `/numeron preferences`.
secret-set = Your secret is **{ $secret }**.
secret-set-waiting = The game starts in { $channel } once your opponent has set their secret.
secret-set-begun = The game has started in { $channel }.
my-secret = Your secret is **{ $secret }**.
# $digest is the start of a hash.
sealed = 🔒 The bot's secret is sealed: `{ $digest }`
seal-explained = **The bot cannot cheat.** Before your first call it shows a seal: a SHA-256 hash of its secret and a random salt. It shows a new seal after each of its SHUFFLEs and CHANGEs. The game's messages show the first 16 characters of each.
seal-whole =
    The whole hash: `{ $digest }`
    Once the game is over, this button shows how to check it.

# The told-* messages announce an item's result. Keep the item's name and the arrow.
told-target = TARGET { $digit } → place { $place }
told-target-absent = TARGET { $digit } → absent
told-double = DOUBLE → place { $place } is { $digit }
told-change = CHANGE → place { $place }, { $class }
# The noted-* messages are rows of clues in a fixed-width block, of about 24 columns. "Their" is the
# opponent's, and "#2" is place 2.
noted-target = TARGET { $digit }: place { $place }
noted-target-absent = TARGET { $digit }: absent
noted-double = DOUBLE: place { $place } is { $digit }
noted-change = CHANGE: place { $place } { $class }
noted-their-shuffle = their SHUFFLE
noted-their-change = their CHANGE: #{ $place } { $class }
# The advised-* messages name a move. They become $best in hints and reviews.
advised-pick = Place { $place }
advised-change = CHANGE place { $place } to { $digit }
advised-change-at = **CHANGE** at place { $place }
# $best is SHUFFLE or CHANGE.
advised-bluff = { $best } (a bluff)
# It is this player's turn to guess.
to-call = { $player } to call
to-call-twice = { $player } to call, twice this turn
to-call-fair = { $player } to call. Fair start: no item on this turn.
# $other used DOUBLE, and must show the digit at the place that $player picks.
to-pick = { $player }, pick the place that { $other } must show.
to-pick-terminal = { $player }, type the place that { $other } must show (1 is leftmost).
picking = { $player } picks the place that { $other } must show.
last-turn = 🚨 **One last turn:** a hit now ties the game.
clock-runs-out = ⏱ The clock runs out { $when }.
warning = ⏱ { $player }, your clock runs out { $when }. Move, or you lose the game.
# Replaces the warning once it is old.
warned = ⏱ { $player } was short of time.
# $text is a message that could not be delivered on time.
late = { $text } (delayed)
redirected = I cannot post in { $channel }, so your game continues here. Use the buttons below.
redirected-result = I cannot post in { $channel }, so here is the result.
slowmode = ⚠️ This channel's slowmode can delay a typed command until your time has run out. Play with the buttons, or pick a longer clock.
defended = You used { $item }. Your secret is now **{ $secret }**.
bluffed = You used { $item } as a bluff. Your secret is still **{ $secret }**.
resign-confirm = Resign this game? It counts as a loss. To keep playing, dismiss this message.
leave-confirm = Back out of this game? It has not begun, so nobody loses.
concede-confirm = If you back out now, you lose the whole match. To keep playing, dismiss this message.
give-up-confirm = Give up, and see the secret? To keep playing, dismiss this message.
resign-which = You have more than one game here. Which one do you want to end?
# The heading above a player's calls.
side = { $player } is guessing the secret of { $other }
side-empty = No calls by { $player } yet
side-double = DOUBLE showed that the secret of { $other } has a { $digit }.
items-left = Items: { $items }
# Becomes $items in items-left.
no-items = none left

## A spectator's private view of a duel.

watch = 👀 **Watching** { $title }
# $bar is a progress bar. $count is how many possible numbers the player has left, and $backers how many
# spectators predict that they win.
watch-side =
    { $player } { $bar } **{ $count }** left{ $backers ->
        [0] {""}
       *[other] {" "}· predicted by { $backers }
    }
# $odds is the message odds.
watch-odds = Chance to win: { $odds }
watch-predict = Who will win? You can predict until the game's third call.
watch-picked = You predict that { $player } will win.
watch-hush = -# Each count shows how many numbers still fit that player's clues. The players cannot see this, so please do not tell them.
