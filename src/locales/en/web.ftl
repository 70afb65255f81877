### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = Open board
# A button: opens the web board inside Discord, as an Activity.
button-launch = Open in Discord
# $minutes is above 1.
link-seat = 🃏 **Play this game on the web board.** This link signs you in, so keep it to yourself. It works once, within { $minutes } minutes.
link-watch = 👀 **Watch this game live.** The link shows no secret, and you can share it with anyone.
link-event = 📺 **Watch this tournament live.** You can share the link with anyone, or show it on a stream.
refusal-no-web = This bot's web board is switched off. The game continues here in the chat.
refusal-link-expired = This link expired 10 minutes after the game ended. Ask a player for the link to the review.
refusal-unshared = That game is over, and its players have not shared it. Ask them to share it from its review.
refusal-withheld = That review is unavailable until its player finishes their duel or daily puzzle. Try again later.

web-sign-in = You are not signed in. Go to the home page to sign in.
web-no-guests = Guests cannot play here. Press **Open board** under a game in Discord.
web-too-many-guests = Too many new guests have come from your network. Try again in a few minutes.
web-too-many-tabs = You have this board open too many times. Close some tabs.
web-name = Pick a name of 1 to 24 visible characters.
web-link-spent = This link has been used, or has expired. You need a new one.
# An Activity is an app inside Discord. Use Discord's own word.
web-unverified = Discord did not confirm who you are. Close the Activity, and open it again.
web-discord-unreachable = Discord is not answering just now. Try again in a moment.
web-cannot-post = The bot cannot post in this channel, so no duel can start here. Ask a moderator, or use another channel.
web-no-such-page = This page does not exist, or you cannot open it. Check that the link is complete.
web-no-such-game = This page does not exist, or you cannot open it. Check that the link is complete. For a game in Discord, press **Open board** there.
web-malformed = That could not be read. Reload the page, and try again.
web-too-many-clues = Analysis takes 30 clues at most. Go back, and remove some.
web-rematch-in-chat = That game ended a while ago, so ask for its rematch in Discord.
refusal-not-your-game-web = You are not a player in that game. Start your own from the home page.
refusal-stale-web = The game had moved on, so nothing was done. Look at the board, and try again.
refusal-predictions-closed-web = Predictions closed with the game's third call. Enjoy the rest!
refusal-nobody-else-web = That person is not here any more. Pick another, or challenge anyone.
refusal-self-web = You cannot challenge yourself. Pick a friend, or practise.
refusal-busy-web = A duel is already running here. Watch it, or wait for it to end.
refusal-already-playing-web = You are already in a game here. Finish it first: it is on the home page.
refusal-already-inviting-web = Your invitation here is still open. Wait for the answer, or cancel it.
refusal-not-invited-web = This invitation is for someone else. Send your own from the home page.
refusal-opponent-gone-web = Your opponent has deleted their data. Start a new game from the home page.
refusal-daily-used-web = You have already played today's puzzle. Come back tomorrow, or play another puzzle now.
refusal-no-hint-here-web = There are no hints in a duel, a dare or the daily puzzle. Ask in practice or a puzzle.
refusal-during-duel-web = That is unavailable while you are in a duel. Finish the duel first. It is on the home page.
refusal-during-daily-web = That is unavailable while your daily puzzle is unfinished. Finish it first. It is on the home page.
refusal-nothing-to-review-web = That game ended before any move, so there is nothing to review.
refusal-repeated-web = I received that more than once, and counted it only once.
refusal-fault-web = Sorry, something went wrong on my side. Reload the page, and try again.
refusal-still-drafting-web = The items are still being picked. Pick yours, or wait for your opponent.
refusal-still-hiding-web = The game starts once both secrets are set. Set yours, or wait for your opponent.
refusal-hand-set-web = You have already picked your items. The game continues once your opponent has picked too.
refusal-secret-set-web = Your secret is already set. Your cards show it.
refusal-game-over-web = That game is over. Start another from the home page.
refusal-must-pick-web = Your opponent used DOUBLE. Pick the card that they must show.
refusal-nothing-to-pick-web = You do not need to pick a place now. The board shows whose turn it is.

# $host is the player, $guest a character, and $level a level-* message.
title-practice-web = { $host } vs { $guest } ({ $level })
name-player-web = Player
won-hit-web = { $winner } found the secret.
won-resignation-web = { $loser } resigned.
won-timeout-web = { $loser } ran out of time.
drawn-web = The game ended in a tie.
vanished-web = The game ended without a result, because its channel is gone or is closed to the bot.
solved-web =
    { $calls ->
        [one] { $player } found it with the first call.
       *[other] { $player } found it in { $calls } calls.
    }
seal-explained-web = **The bot cannot cheat.** Before your first call it shows a seal: a SHA-256 hash of its secret and a random salt. It shows a new seal after each of its SHUFFLEs and CHANGEs.
# $swing has a decimal, such as 0.9.
review-luck-web =
    { $luck ->
        [good] Good luck saved { $swing } calls
        [bad] Bad luck added { $swing } calls
       *[even] Luck was about even
    }
# These are percentage points.
review-luck-duel-web =
    { $luck ->
        [good] Good luck raised the chance to win by { $swing } points
        [bad] Bad luck lowered the chance to win by { $swing } points
       *[even] Luck was about even
    }
status-open-web = Sign-up is open in Discord. It begins when the host starts it.
status-scheduled-web = Sign-up is open in Discord. It starts { $when }.
status-check-in-web = Check-in is open in Discord. It starts { $when }.
system-show-about-web = Groups, then a final. Each item works once in the whole tournament.

# Shown in place of the web board when the browser runs no scripts.
web-needs-javascript = This game needs JavaScript. Please turn it on in your browser.
