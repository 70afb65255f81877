### The search for an opponent.

command-find = Find an opponent from any server, DM or browser
option-queue = Moderators: whether people here may look for opponents elsewhere
option-name-queue = queue
queue-on = on
queue-off = off
# $state is queue-on or queue-off.
queue-setting = Finding opponents elsewhere: { $state }

# This and the next four are buttons.
queue-find = Find opponent
queue-stop = Stop looking
queue-practice = Practice meanwhile
queue-again = Look again
queue-find-slow = Look for a slow game

# One of the rules in $terms.
queue-any-quick-clock = up to 10 minutes a move
# $terms is a list of rules. $when, below, is a relative time, such as "in 5 minutes".
queue-looking = 🔎 **Looking for an opponent:** { $terms }
queue-alone = Nobody else is waiting right now.
queue-others =
    { $count ->
        [one] 1 other person is waiting, with rules that fit yours.
       *[other] { $count } other people are waiting, { $fitting } of them with rules that fit yours.
    }
queue-others-unfit =
    { $count ->
        [one] 1 other person is waiting, but for a game with other rules.
       *[other] { $count } other people are waiting, but for a game with other rules.
    }
queue-held = You missed several games this week, so I start looking for your opponent { $when }.
queue-until = The search ends { $when }.
queue-here = I will ping you here when your game begins.
queue-in-dms = I may be unable to post here by then, so your game will be in your DMs with me.
queue-dm-if-nobody = If nobody is found, I will tell you by DM.
queue-name = Your opponent and their channel will see your display name, **{ $name }**, your moves, and your rating if the game is rated.
queue-stopped = You are no longer looking for an opponent.
queue-matched = An opponent was found, and your game has begun.
queue-expired-quick = No opponent was found in ten minutes, so your search has ended. You can look for a slow game instead, with a day for each move. That search lasts three days.
queue-expired = No opponent was found in three days, so your search has ended.
queue-turned-off = A moderator has turned off finding opponents in the server where you asked, so your search has ended.

## The DM after a search with the day clock.

queue-dm-again = If you look again from here, your game will be in these DMs.
queue-dm-matched = 🔔 **An opponent was found** for your search on the web ({ $terms }). Your game has begun, and waits for you on the web board.
queue-dm-no-turns = I send no message for each turn, so look at the board every day.

refusal-queue-turned-off = This server's moderators have turned off finding opponents here. Use `/numeron find` in your DMs with me.
refusal-queue-cannot-speak-later = I am not a member here, so I could not tell you of an opponent days from now. Use `/numeron find` in your DMs with me, or choose a quicker clock.
refusal-queue-in-quick-duel = You are in a quick duel. Finish it first, or look for a slow game with `clock:1d`.

## The web board's page.

queue-about = Play another person, from Discord or the web. They will see your display name.
queue-web-quick = Keep this tab open. Your game opens here automatically, even while you practise.
queue-web-slow = You may close this tab. The bot sends you a DM on Discord when the search ends, if you accept its DMs. Your game will be on the home page.
queue-web-slow-guest = A guest gets no message outside this site. If you close this tab, check the home page in this browser daily: a game waits only a day for you.
queue-web-in-chat = You began this search in Discord, so your game will be there too.
queue-to-game = Go to your game
# From here to queue-items-draft: the labels and choices of a form, with little room.
queue-label-clock = Time for a move
queue-label-digits = Digits
queue-label-items = Items
queue-label-any = Any
queue-label-quick = Up to 10 min
queue-digits = { $digits }
queue-items-all = All
queue-items-none = None
queue-items-draft = Draft
page-find = Find opponent
page-find-note = Play another person, now or over days
page-queue-found = An opponent was found. Your game is on the home page.
