# Dares

command-dare = Hide a secret for anyone here to crack within a day
title-dare = Dare
button-dare = Dare
button-make-dare = Make a dare
button-take-dare = Take the dare
button-resume-dare = Go on with the dare
button-close-dare = Close the dare
button-refresh-dare = Refresh
button-dare-link = Link
button-dare-back = Dare them back
button-my-attempt = My attempt
button-dare-table = See the table

## Making one

dare-form = Your dare's secret
dare-rules = Hide a number. For a day, everyone else has one private attempt to crack it in as few calls as they can.
dare-secret-field = Your secret, with no digit twice
dare-submit = Hide it and get a link
dare-back-title = Dare { $rival } back
dare-back-rules = Hide a number. { $rival } will find your dare among their games, and has a day to crack it. You can send its link to others too.
dare-made = Your secret is **{ $secret }**. I am posting your dare in this channel, and will keep its table up to date.
dare-own-closed = Your { $digits }-digit dare closed { $when }
dare-link = Anyone with this link can see the dare's table.
dare-link-web = Anyone with this link can take the dare and see its table.
dare-pass-on = Send this link to the people you dare

## The public message

dare-title = 🎯 { $maker } dares you to crack a { $digits }-digit secret.
dare-title-back = 🎯 { $maker } dares { $rival } back, with a { $digits }-digit secret. Anyone may try.
dare-title-closed = 🎯 A { $digits }-digit dare from { $maker }
dare-title-own = 🎯 Your { $digits }-digit dare
dare-may-be-stale = I cannot always update this message here. **Refresh** shows the latest.
dare-open = Everyone gets one private attempt, and the fewest calls rank first. The dare closes { $when }.
dare-closing = The dare has closed. Its secret is revealed once everyone has finished, { $when } at the latest.
dare-revealed = The dare is over. The secret was **{ $secret }**.
dare-best =
    🏆 Best: { $players }, with { $calls } { $calls ->
        [one] call
       *[other] calls
    }.
dare-uncracked = Nobody cracked it.
dare-name-separator = { ", " }
dare-par =
    The solver needs { $calls } { $calls ->
        [one] call
       *[other] calls
    }.
dare-table = Attempts: { $count }
dare-row-under-way = `…` { $player } · under way
dare-row-out-of-time = `–` { $player } · not finished
dare-more-rows = and { $count } more

## An attempt

dare-attempt = 🎯 Dare from { $maker }
dare-attempt-unnamed = 🎯 Dare
dare-prompt = Find the { $digits } different digits. Only you see your calls, and you have one attempt.
dare-deadline = Your time is up { $when }, or sooner if the dare is closed early.
dare-deadline-closed = The dare has closed, and your time is up { $when }.
dare-out-of-time = The dare ended before you finished.
dare-cracked =
    🎉 You cracked it in { $calls } { $calls ->
        [one] call
       *[other] calls
    }!
dare-rank-so-far = So far you are #{ $rank } of { $count }.
dare-rank = You finished #{ $rank } of { $count }.
dare-out-of-calls = You have used all { $calls } calls, so your attempt is over.
dare-gave-up = You gave up this dare.
dare-keep-quiet = Keep the secret to yourself: others may still be trying.
dare-share = Numer0n dare ({ $digits } digits): { $calls }

## Refusals

refusal-dare-limit = You have { $count } open dares, which is the limit. Close one, or wait until one ends.
refusal-dare-alone = Nobody else is here to take a dare. Make it in a server or a chat with friends.
refusal-dare-own = You know this secret, so you cannot take your own dare. Wait for the others, or take one of theirs.
refusal-dare-used = You have had your one attempt at this dare, or you made it. Take another, or make your own.
refusal-dare-closed = This dare has closed. Make your own with `/numeron dare`.
refusal-dare-closed-foreign = This dare has closed. Once its secret is revealed, **Make a dare** on its message starts another.
refusal-dare-closed-web = This dare has closed. You can make your own from the home page.
refusal-dare-guest = This dare was made on Discord, so guests cannot take it. Press **Take the dare** in its channel.
refusal-dare-maker-only = Only its maker can close a dare. It closes by itself after a day.
refusal-dare-elsewhere = Your attempt at a dare is open somewhere else. You can go on with it here.
web-dare-secret = A secret has as many digits as you chose, and no digit twice. Type another.
refusal-during-dare = The solver takes a break while you are attempting a dare: no hints, and no reviews of solo games played meanwhile. Finish the attempt first, or give it up.
