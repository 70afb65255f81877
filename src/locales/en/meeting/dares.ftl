### Dares.

command-dare = Hide a secret for anyone here to find within a day
# A noun, as is the next: a secret that one player hides for the others to find.
title-dare = Dare
button-dare = Dare
button-make-dare = Make a dare
# Starts your attempt.
button-take-dare = Take the dare
button-resume-dare = Continue the dare
button-close-dare = Close the dare
button-refresh-dare = Refresh
# A noun: shows a link to the dare.
button-dare-link = Link
# Makes a dare in return, for the maker of this one.
button-dare-back = Dare them back
button-my-attempt = My attempt
button-dare-table = See the ranking

## Making one

# A form's title. At most 45 characters, as for dare-secret-field.
dare-form = Your dare's secret
dare-rules = Hide a number. For a day, everyone else has one private attempt to find it in as few calls as they can.
dare-secret-field = Your secret, with no digit twice
dare-submit = Hide it and get a link
# $rival is the maker of the earlier dare.
dare-back-title = Dare { $rival } back
dare-back-rules = Hide a number. { $rival } will find your dare among their games, and has a day to find it. You can send its link to others too.
dare-made = Your secret is **{ $secret }**. I am posting your dare in this channel, and will keep its ranking up to date.
# $when is a past time, such as "2 hours ago".
dare-own-closed = Your { $digits }-digit dare closed { $when }
dare-link = Anyone with this link can see the dare's ranking.
dare-link-web = Anyone with this link can take the dare and see its ranking.
dare-pass-on = Send this link to the people you dare

## The public message

# $maker and $rival are players' names. $when, below, is a relative time, such as "in 5 hours".
dare-title = 🎯 { $maker } dares you to find a { $digits }-digit secret.
dare-title-back = 🎯 { $maker } dares { $rival } back, with a { $digits }-digit secret. Anyone may try.
dare-title-closed = 🎯 A { $digits }-digit dare from { $maker }
dare-title-own = 🎯 Your { $digits }-digit dare
dare-may-be-stale = I cannot always update this message here. **Refresh** shows the latest.
dare-open = Everyone gets one private attempt, and whoever needs the fewest calls ranks first. The dare closes { $when }.
dare-closing = The dare has closed. Its secret is revealed once everyone has finished, { $when } at the latest.
dare-revealed = The dare is over. The secret was **{ $secret }**.
# $players is one or more names, joined by list-separator.
dare-best =
    🏆 Best: { $players }, with { $calls } { $calls ->
        [one] call
       *[other] calls
    }.
dare-uncracked = Nobody found the secret.
dare-par =
    The solver needs { $calls } { $calls ->
        [one] call
       *[other] calls
    }.
dare-table = Attempts: { $count }
dare-row-under-way = `…` { $player } · under way
dare-row-out-of-time = `–` { $player } · not finished
# Ends a ranking that is too long to show.
dare-more-rows = and { $count } more

## An attempt

dare-attempt = 🎯 Dare from { $maker }
dare-attempt-unnamed = 🎯 Dare
dare-prompt = Find the { $digits } different digits. Only you see your calls, and you have one attempt.
dare-deadline = Your time is up { $when }, or sooner if the dare is closed early.
dare-deadline-closed = The dare has closed, and your time is up { $when }.
dare-out-of-time = The dare ended before you finished.
dare-cracked =
    🎉 You found the secret in { $calls } { $calls ->
        [one] call
       *[other] calls
    }!
dare-rank-so-far = So far you are #{ $rank } of { $count }.
dare-rank = You finished #{ $rank } of { $count }.
dare-out-of-calls = You have used all { $calls } calls, so your attempt is over.
dare-gave-up = You gave up this dare.
dare-keep-quiet = Keep the secret to yourself: others may still be trying.
# Heads a grid to share. $calls is a number, or X if the secret was not found.
dare-share = Numer0n dare ({ $digits } digits): { $calls }

## Refusals

refusal-dare-limit = You have { $count } open dares, which is the limit. Close one, or wait until one ends.
refusal-dare-alone = Nobody else is here to take a dare. Make it in a server or a chat with friends.
refusal-dare-own = You know this secret, so you cannot take your own dare. Wait for the others, or take one of theirs.
refusal-dare-used = You have already used your attempt at this dare, or it is your own. Take another dare, or make one.
refusal-dare-closed = This dare has closed. Make your own with `/numeron dare`.
refusal-dare-closed-foreign = This dare has closed. Once its secret is revealed, **Make a dare** on its message starts another.
refusal-dare-closed-web = This dare has closed. You can make your own from the home page.
refusal-dare-guest = This dare was made on Discord, so guests cannot take it. Press **Take the dare** in its channel.
refusal-dare-maker-only = Only its maker can close a dare. It closes by itself after a day.
refusal-dare-elsewhere = Your attempt at a dare is open somewhere else. You can go on with it here.
web-dare-secret = Type a secret with the number of digits that you chose, and no digit twice.
refusal-during-dare = While you are attempting a dare, you cannot get hints or review solo games played since you began. Finish the attempt first, or give it up.
