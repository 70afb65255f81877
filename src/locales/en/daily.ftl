### The daily puzzle.

## $date is a date, and $when a relative time, such as "in 5 hours". $par is the number of calls that the
## solver needs, as in golf.

daily-title = Daily puzzle of { $date }
daily-title-earlier = Earlier daily puzzle of { $date }
daily-prompt = Find today's 3 different digits. Only you see this, and you have one attempt.
daily-prompt-earlier = You have not finished this earlier puzzle. Find its 3 different digits or give up. Then you can start today's puzzle.
daily-par =
    Par: { $par } (the solver's calls) · Streak: { $streak } { $streak ->
        [one] day
       *[other] days
    }
daily-next = The next puzzle comes { $when }.
daily-ready = Today's puzzle is ready to play.
daily-share-title = Copy this to share it elsewhere
# Heads a grid to share. $calls is a number, or X if the puzzle was not solved.
daily-share = Numer0n { $date }: { $calls } (par { $par })
# The heading of the ranking.
daily-table =
    Today in this server: { $count } { $count ->
        [one] player
       *[other] players
    }
daily-row =
    `#{ $rank }` { $player } · { $calls } { $calls ->
        [one] call
       *[other] calls
    }
daily-row-unsolved = `–` { $player } · not solved
# A button: play today's puzzle.
button-play-today = Play today's

## A player's record.

# The heading of a chart: how many calls your daily puzzles took.
daily-distribution = Your calls
# Numbers of daily puzzles, and of days in the longest streak.
daily-totals = Played { $played } · Solved { $solved } · Best streak { $best }
# This and the next three are labels of figures, with little room.
daily-played = Played
daily-solved = Solved
daily-streak = Streak
daily-best-streak = Best streak
daily-today = Today

## The archive.

button-archive = Archive
daily-title-archived = From the archive: the daily puzzle of { $date }
daily-prompt-archived = Find that day's 3 different digits. Only you see this, and it does not count for your streak.
daily-par-archived = Par: { $par } (the solver's calls) · Past days do not count for your streak.
daily-share-archived = Numer0n { $date } (archive): { $calls } (par { $par })
# $first and $last are dates.
archive-range = 🗓️ **Archive**, { $first } to { $last }
archive-note = Past days do not count for streaks or rankings. If you start one, you give up any other past day that you have not finished.
archive-pick = Pick a day to play
# This and the next are buttons that turn the page.
archive-newer = Newer
archive-older = Older
# This and the next four describe a day in a menu.
archive-closed = Locked while someone is still playing it
archive-unsolved = Not solved yet
archive-under-way = Under way
archive-solved =
    Solved in { $calls } { $calls ->
        [one] call
       *[other] calls
    }
archive-solved-later =
    Solved later, in { $calls } { $calls ->
        [one] call
       *[other] calls
    }
refusal-not-in-archive = That day is not in the archive yet, or is locked. A day opens once it has ended in every time zone and everyone has finished it. Pick another day.
refusal-archive-elsewhere = Your puzzle from the archive is open somewhere else. Press **Archive** to go on with it here.

## The reminder.

button-reminder = Reminder
button-remind = Remind me
button-stop-reminding = Stop reminders
button-keep-reminding = Keep reminding me
reminder-dm = 📅 Today's Numer0n puzzle is waiting for you.
reminder-streak = Solve it to extend your { $streak }-day streak.
reminder-last = You have not played for a week, so this is the last reminder.
# $hour is a time of day, and $zone a time zone's name. $when is a relative time.
reminder-on = 🔔 Your reminder is **on**, at **{ $hour }** ({ $zone }). The next one is due { $when }.
reminder-off = 🔕 Your reminder is **off**.
reminder-ignored = 🔕 Your reminder has **stopped**, because you did not play the daily puzzle for a week.
reminder-closed = 🔕 Your reminder has **stopped**, because Discord refused the DM. Allow DMs from this bot before you set it again.
reminder-offer = Pick an hour, and I will send you a DM then, on days when you have not played the daily puzzle yet.
reminder-rules = The reminder is a Discord DM, sent only on days when you have not played yet. It stops if you do not play for a week.
reminder-zone = In { $zone } it is now { $time }. If your clock differs, pick a city near you.
reminder-hour = Hour, on this device's clock
# This and the next three are the prompts of menus.
reminder-hours = Remind me at…
reminder-zones-asia = Time zone: Asia and Oceania
reminder-zones-europe = Time zone: Europe and Africa
reminder-zones-america = Time zone: the Americas
web-unknown-zone = This device's time zone is not known here. Set the reminder in Discord instead, from `/numeron play`.
