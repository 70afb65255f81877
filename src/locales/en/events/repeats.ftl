### Tournaments that repeat, and the announcement of what is coming.

option-repeat = When this tournament ends, open the next one, for a day or a week later
option-name-repeat = repeat
choice-repeat-daily = daily
choice-repeat-weekly = weekly
choice-repeat-off = off
option-edit-repeat = How often it repeats, counted from the start of this one

# A button: hold the same tournament again.
button-run-again = Run it again
button-join-next = Join the next one
status-repeats-daily = 🔁 It repeats every day. The next sign-up opens when this one is over.
status-repeats-weekly = 🔁 It repeats every week. The next sign-up opens when this one is over.
series-scheduled-daily = 🔁 It repeats every day at this hour. If one tournament is moved or starts late, the others keep their time.
series-scheduled-weekly = 🔁 It repeats every week on this day and at this hour. If one tournament is moved or starts late, the others keep their time.
series-unscheduled-daily = 🔁 It repeats every day, at the hour at which you start this one.
series-unscheduled-weekly = 🔁 It repeats every week, on the day and at the hour at which you start this one.
series-ends = The series stops with `/tournament edit repeat:off` or `/tournament cancel`, or after { $count } tournaments in a row that nobody joined.
edited-repeat-daily = 🔁 It repeats every day, counted from this one's start.
edited-repeat-weekly = 🔁 It repeats every week, counted from this one's start.
edited-no-repeat = It no longer repeats, so this one is the last.
edited-only-this-daily = 🔁 Only this tournament moves. To move the later ones too, type `/tournament edit repeat:daily`.
edited-only-this-weekly = 🔁 Only this tournament moves. To move the later ones too, type `/tournament edit repeat:weekly`.
# Here and below, $name is a tournament's name, and $when a relative time, such as "in 6 days".
series-next = 🔁 Next is **{ $name }**, which starts { $when }.
series-stopped = 🔁 The series stops too, so no more tournaments follow.
series-stopped-unjoined = 🔁 The series stops here, because nobody joined the last { $count } tournaments.
series-stopped-host-forgotten = 🔁 The series stops here, because its host has deleted their data.
series-stopped-host-not-allowed = 🔁 The series stops here, because the server has changed who may host.
series-resume = To continue the series, press **Run it again**.
again-opened = **{ $name }** is open, with you as its host. I am posting its sign-up in this channel.
again-scheduled = It starts { $when }. To start it now, use `/tournament start`.
again-unscheduled = It begins when you type `/tournament start`.
refusal-already-run-again = That tournament has been run again already. `/tournament standings` shows the channel's latest one.

# The upcoming-* messages are posted in the feed. $system is the format, and $channel a link to a channel.
upcoming-sign-up = 📣 Sign up for **{ $name }** · { $system } · hosted by { $host }
upcoming-moved = 🕒 The start of **{ $name }** has changed.
upcoming-off = 🛑 **{ $name }** has been cancelled.
upcoming-scheduled = It starts { $when } in { $channel }.
upcoming-unscheduled = It is played in { $channel }, as soon as its host starts it.
upcoming-begun = It has begun in { $channel }.
home-event = 🏆 **Next event**: { $name }
home-event-entered = 🏆 **Next event**: { $name } · ✅ You are in
refusal-join-in-its-channel = That tournament's channel may not be open to everyone here, so you cannot join from here. Press **Join** in { $channel }.
