### Changing a tournament.

command-tournament-edit = Host: change the name, start, format or rules, and keep the sign-ups
option-edit-name = Its new name
option-edit-format = How players are paired
# "none", here and in the next options, is typed. Quote the first word of typed-none.
option-edit-starts = The new start, such as 21:00 or in 30m. With none, you start it yourself
option-edit-break = The time between rounds, such as 5m, 1 week or none
option-edit-length = Arena: how long it runs in all, such as 45m
option-edit-teams = Team names with commas between, how many teams, or none

## $name is the tournament's name, and $by a person's. $when is a time, $length a duration, $system a format,
## $terms a list of rules, and $zone a time zone's name.

edited = You have changed **{ $name }**. Everyone who joined is still in.
edited-by = ✏️ { $by } has changed **{ $name }**.
rescheduled-by = ⏰ { $by } has changed the time of **{ $name }**.
edited-start = New start: { $when }
edited-no-start = It has no set time now, and begins when the host starts it.
edited-check-in = Check-ins so far are cleared. I will ping everyone to check in shortly before the start.
edited-next-round = The next round now starts { $when }.
edited-break-over = The break is over.
edited-name = Name: { $name }
edited-format = Format: { $system }
edited-terms = Rules: { $terms }
edited-rounds = Rounds: { $rounds }
edited-no-rounds = Rounds: as many as the format needs
edited-length = Length: { $length }
edited-no-length = Length: until the last round is played
edited-break = Break between rounds: { $length }
edited-no-break = Break between rounds: none
edited-teams = Teams: { $teams }. The sign-up shows who is on which, and its menu lets you switch.
edited-no-teams = Teams: none, so everyone plays for themselves
edited-zone = I read your time in `{ $zone }`.
edited-no-ping = The players have already been pinged about { $count } changes of time, so I announce this one without a ping.
called-off = 🛑 **{ $name }** is cancelled.

zone-offer = **Is that not your time zone?** Pick yours, and I will correct the start time.
zone-offer-server = { zone-offer } It becomes this server's zone too.
start-zones-asia = More zones: Asia and Oceania
start-zones-europe = More zones: Europe and Africa
start-zones-america = More zones: the Americas
zone-chosen = I now read the times of **{ $name }** in `{ $zone }`.
zone-chosen-server = Time zone: `{ $zone }`, for **{ $name }** and for this server.

duration-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
duration-hours =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
duration-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
duration-seconds =
    { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
# Joins two durations, as in "1 hour 30 minutes".
duration-both = { $first } { $second }

refusal-edit-nothing-named = Say what to change, as in `/tournament edit starts:21:00`.
refusal-edit-nothing-changed = The tournament already has those settings, so nothing has changed.
refusal-edit-fixed = The tournament has begun, so its start, format, rules and teams are fixed. You can still change `name`, `break`, `repeat`, a Swiss's `rounds` and an arena's `length`.
refusal-edit-start-passed = That start has passed. Set a later one with `/tournament edit`.
refusal-edit-postponed = The start has already been postponed { $count } times after check-in opened. Choose a start within { $minutes } minutes, or use `/tournament start` or `/tournament cancel`.
refusal-edit-rounds = `rounds` includes the rounds already played, and no two players may meet twice. Choose from { $least } to { $most }.
refusal-edit-length = `length` counts from the start, and the arena has run for { $minutes } min already. Choose a longer one.
refusal-past-without-zone = This server has no time zone, and in mine that time has passed. Pick a later time, or type a delay such as `in 3h`. A moderator can set the zone in `/numeron settings`.
