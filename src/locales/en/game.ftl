### A game from its invitation to its last move.
### Fixed phrases such as "to call" are a contract with programs that read the bot's messages: they
### keep their wording, and no other message uses them.

invited = ⚔️ A Numer0n challenge: { $title }
invited-open = ⚔️ { $host } is looking for a Numer0n opponent.
invited-rematch = ⚔️ A rematch, with the first call swapped: { $title }
invitation = { $guest }, are you in? The offer ends { $when }.
invitation-open = Anyone may accept! The offer ends { $when }.
moved-to-thread = Your duel has a thread of its own: { $channel }
drafting = Pick three items from the menu. Your opponent sees them only once both have picked. HIGH&LOW and SLASH cannot go together.
drafting-terminal =
    Pick three of double, highlow, target, slash, shuffle and change, but not both highlow and slash.
    For example: `/draft double target shuffle`
extra-item-rule = Fair start: whoever goes second also gets the first of { $a }, { $b }, { $c } and { $d } that they did not pick.
extra-item-given = Fair start: { $player } also gets { $item }.
drafted = { $player } holds { $items }
hand-set = You picked { $items }. Both hands are shown once both are picked.
hand-set-terminal = You picked { $items }.
hiding = **Choose your secret:** { $digits } different digits. Send it to me by DM, or use a button below.
hiding-foreign = **Choose your secret:** { $digits } different digits. Use a button below, and nobody else sees it.
hiding-terminal = **Choose your secret:** type { $digits } different digits, or `random`. `/help` has the rules.
hiding-here = **Choose your secret:** { $digits } different digits. Send it here, or use a button below.
waiting-for = Waiting for { $player }.
set-up-ends = Not ready { $when }? Then the game is off.
match-deadline = Not ready { $when }? Then you concede the match.
secret-request = Reply here with your secret: **{ $digits } different digits**. It may start with 0.
secret-request-off = -# No more of these? `/numeron preferences`
secret-set = Your secret is **{ $secret }**.
secret-set-waiting = The game starts in { $channel } once your opponent has theirs.
secret-set-begun = The game is on in { $channel }.
my-secret = Your secret is **{ $secret }**.
sealed = 🔒 The bot's secret is sealed: `{ $digest }`
seal-explained = **The bot cannot cheat.** Before you call, it shows a SHA-256 hash of its secret and a random salt, and again after each of its own defences. The game's messages have the first 16 characters of each.
seal-whole =
    The whole hash: `{ $digest }`
    Once the game is over, this button shows how to check it.

told-target = TARGET { $digit } → place { $place }
told-target-absent = TARGET { $digit } → absent
told-double = DOUBLE → place { $place } is { $digit }
told-change = CHANGE → place { $place }, { $class }
noted-target = TARGET { $digit }: place { $place }
noted-target-absent = TARGET { $digit }: absent
noted-double = DOUBLE: place { $place } is { $digit }
noted-change = CHANGE: place { $place } { $class }
noted-their-shuffle = their SHUFFLE
noted-their-change = their CHANGE: #{ $place } { $class }
advised-pick = Place { $place }
advised-change = CHANGE place { $place } to { $digit }
advised-change-at = **CHANGE** at place { $place }
advised-bluff = { $best } (a bluff)
to-call = { $player } to call
to-call-twice = { $player } to call, twice this turn
to-call-fair = { $player } to call. Fair start: no item on this turn.
to-pick = { $player }, pick the place that { $other } must show.
to-pick-terminal = { $player }, type the place that { $other } must show (1 is leftmost).
picking = { $player } picks the place that { $other } must show.
last-turn = 🚨 **One last turn:** a hit now ties the game.
clock-runs-out = ⏱ The clock runs out { $when }.
warning = ⏱ { $player }, your clock runs out { $when }. Move, or you lose the game.
warned = ⏱ { $player } was short of time.
late = { $text } (delayed)
redirected = I cannot post in { $channel }, so your game comes here. These buttons work.
redirected-result = I cannot post in { $channel }, so the result comes here.
slowmode = ⚠️ Slowmode here is as long as the clock, or longer, and it holds typed commands back. Play with the buttons, or pick a longer clock.
defended = { $item } used. Your secret is now **{ $secret }**.
bluffed = { $item } used as a bluff. Your secret is still **{ $secret }**.
resign-confirm = Resign this game? It counts as a loss. To play on, dismiss this message.
leave-confirm = Back out of this game? It has not begun, so nobody loses.
concede-confirm = Back out now? That concedes the whole match to your opponent. To play on, dismiss this message.
give-up-confirm = Give up, and see the secret? To play on, dismiss this message.
resign-which = You have more than one game here. Which one do you give up?
side = { $player } hunts the secret of { $other }
side-empty = No calls by { $player } yet
side-double = The { $digit } that DOUBLE showed belongs to { $other }.
items-left = Items: { $items }
no-items = none left

## A spectator's private view of a duel.

watch = 👀 **Watching** { $title }
watch-side =
    { $player } { $bar } **{ $count }** left{ $backers ->
        [0] {""}
       *[other] {" "}· backed by { $backers }
    }
watch-odds = Chance to win: { $odds }
watch-predict = Who will take it? You can pick until the game's third call.
watch-picked = You are backing { $player }.
watch-hush = -# These are the numbers that each player's clues still allow. The players can't see this, so no telling!
