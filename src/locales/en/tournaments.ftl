### Tournaments and their games. The $round of an arena's game is 0.

## $name is the tournament's name, and $system its format. $by, $player, $winner, $absent and $champion are
## names. $host is the tournament's host, except beside $guest, where they are the two players. $when is a
## relative time with its preposition, such as "in 5 minutes".

system-knockout = Knockout
system-swiss = Swiss
system-league = League
system-arena = Arena
system-show = TV show
system-knockout-about = If you lose once, you are out. Any byes go to the highest-rated players.
system-swiss-about = Everyone plays every round, against someone on the same score.
system-league-about = Everyone plays against everyone else.
system-arena-about = Play as many games as you can, and join at any time. A win gives 2 points, or 4 if you also won your previous game.
system-show-about = Groups, then a final. Pick three items below: each works once in the whole tournament.
# Keep the `#`, which is replaced by a letter.
team-name = Team #
# A table is where one pairing plays, as in chess.
tournament-thread-name = { $name } · table { $number }

button-join = Join
# The first is shown before the tournament starts, and the second while it runs.
button-leave-sign-up = Leave
button-leave-event = Leave
# A verb: confirm that you are here, shortly before the start.
button-check-in = Check in
button-standings = Standings
button-best-game = Review the best game
menu-team = Join a team
menu-show = Join with your three items
tournament = 🏆 **{ $name }** · { $system } · hosted by { $host }
status-open = Press **Join** to play. It begins when the host types `/tournament start`.
status-scheduled = It starts { $when }. Press **Join**, and I will ping you to check in shortly before.
status-check-in = It starts { $when }. **Check in** now, or you will be left out.
status-length = It runs for { $minutes } min.
status-planned-rounds = Rounds: { $rounds }
# $length is a duration, such as "5 minutes".
status-planned-break = Break between rounds: { $length }
status-paused = ⏸ Paused. Running games continue, but no new game starts.
status-arena = ▶ The arena stops pairing players { $when }.
status-break = ☕ The next round starts { $when }.
status-round = ▶ Round { $round } of { $rounds }
status-won = 🏁 Finished. Champion: { $champion }
status-unwon = 🏁 Finished, with no champion.
status-off = It has been cancelled.
heading-players = Players
heading-standings = Standings
# Names the two figures of each row.
heading-swiss = Standings: points · opponents' points
heading-swiss-web = { heading-standings }
heading-group = Group { $group }
heading-playing = Playing now
nobody-yet = Nobody yet
# This and the next follow a player's name in the standings.
withdrawn-mark = withdrawn
annulled-mark = withdrew early, so their games do not count
round-final = Final
round-semi = Semi-finals
round-quarter = Quarter-finals
round-numbered = Round { $round }
# The meeting-* messages are rows in a list of pairings. $side is a player or a team.
meeting-bye = { $side } has a bye
# Here $host and $guest are numbers of games won.
meeting-match-score = { $host }–{ $guest } so far
meeting-walkover = { $winner } gets a walkover: { $absent } did not play
meeting-no-show = Neither { $host } nor { $guest } came, so neither scores
meeting-opponent-gone = { $side } has no game: { $absent } has withdrawn

created = **{ $name }** is open. I am posting its sign-up in this channel. To start it now, use `/tournament start`.
time-read-as = I read your time in the zone `{ $zone }`, so it is { $when }. Moderators can set the zone in `/numeron settings`.
joined = You are in **{ $name }**.
joined-team = Your team: { $team }
joined-hand = Your items: { $items }
joined-undrafted = Pick your three items from the sign-up's menu, or I will pick them at random.
joined-checked-in = ✅ You are checked in. I will ping you in a thread when your game is ready.
joined-scheduled = I will ping you to check in shortly before the start.
joined-waiting = I will ping you in a thread when your game is ready.
left-event = You have left **{ $name }**.
order-done = Done. I am announcing it in the channel.
exported = Here are the pairings of **{ $name }**. Spreadsheets round long ids, so use the names, or import the id columns as text.

reminder = ⏰ **{ $name }** starts { $when }. Press **Check in**, or you will be left out.
began = 🎬 **{ $name }** begins! I will ping you in your game's thread.
began-by = 🎬 { $by } has started **{ $name }**! I will ping you in your game's thread.
began-dropped = These players did not check in, and are left out: { $players }
# $round is a round-* message.
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ **{ $name }** takes a break. The next round starts { $when }.
paused-by = ⏸ { $by } has paused **{ $name }**. Running games continue, but no new game starts.
resumed-by = ▶ { $by } has resumed **{ $name }**.
removed-by = 🚪 { $by } has removed { $player } from **{ $name }**.
# $result is a pairing with its result.
ruled-by = ⚖️ { $by } has set a result in **{ $name }**: { $result }
cancelled-by = 🛑 { $by } has cancelled **{ $name }**.
ended-too-few = 🛑 **{ $name }** is cancelled: too few players checked in.
ended-abandoned = 🛑 **{ $name }** is cancelled: it was not started within 30 days.
ended-unwon = 🏁 **{ $name }** is over. There is no champion, because nobody was left to play for the title.
title-taken = 🏆 { $champion } takes the title in **{ $name }**!
# Becomes $champion if a team won. $members lists its players.
title-team = { $team } with { $members }
best-game = ⭐ Best game: { $host } against { $guest }
best-game-close =
    { $count ->
        [one] The loser had only one possible number left!
       *[other] The loser had { $count } possible numbers left.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 Arena game
       *[other] 🏆 Tournament game, round { $round }
    }
tournament-game-deadline = Get ready, or you lose this game { $when } and are withdrawn from the tournament.
first-paired = 🎬 { $player } goes first.
tournament-game-replayed = This pairing needs a winner, so you play again!
tournament-game-left = { $player } has backed out, and is withdrawn. { $winner } gets a walkover.
tournament-game-lapsed = { $absent } was not ready in time, and is withdrawn. { $winner } gets a walkover.
tournament-game-lapsed-both = Neither { $host } nor { $guest } was ready in time. Both are withdrawn.
conceded-late-withdrawn = { $player } was not ready in time, and so concedes the match and is withdrawn from the tournament.
# $title is the game's title.
tournament-game-aborted = { $title }: this game is cancelled. If its pairing is still open, it is played again.
tournament-game-stranded = { $title }: I could not reach the players for a day, so both are withdrawn.
forfeit-confirm = Back out? Your opponent gets a walkover, and you are withdrawn from the tournament.
unrated-terms = This game is not rated, because this server rates only duels with its default rules.

refusal-host-role = Only moderators and { $role } may host tournaments here. Ask one of them.
refusal-host-moderators = Only moderators may host tournaments here. Ask one of them.
refusal-channel-has-tournament = This channel already has a tournament. Wait for it to end, cancel it with `/tournament cancel`, or use another channel.
refusal-tournaments = This server has { $count } tournaments open already. Finish or cancel one first.
# $option is the name of a command's option.
refusal-misfit = The format { $system } does not use `{ $option }`. Leave that option out, or pick another format.
refusal-no-tournament = This channel has no tournament. Open one with `/tournament create`.
refusal-tournament-elsewhere = This channel has no tournament. There is one in { $channel }, so use the command there.
refusal-tournament-over = That tournament is over. `/tournament standings` shows how it went, and `/tournament create` opens another.
refusal-not-begun = The tournament has not begun yet. `/tournament start` begins it.
refusal-begun = The tournament is under way, so you cannot join by yourself. Its host may still be able to add you with `/tournament add`.
refusal-running = The tournament is running already. `/tournament standings` shows the standings.
refusal-paused = The tournament is paused already. To continue it, use `/tournament resume`.
refusal-full = The tournament is full, with { $count } players. Try again if somebody leaves before the start.
refusal-too-few = A tournament needs two players to start, on different teams if there are teams. Wait for more to join.
refusal-not-entered = You are not playing in this tournament. `/tournament standings` shows whether you can join.
refusal-barred = You were removed from this tournament, and cannot join it again. You can still watch.
refusal-former-entrant = You were in this tournament before you deleted your data, and cannot enter it a second time. You can still watch.
refusal-choices-stand = Teams and items cannot be changed once the tournament has begun.
refusal-event-host = Only the host, { $host }, a co-host or a moderator can do that. Ask one of them.
refusal-stranger = { $player } is not in this tournament. `/tournament standings` shows who is.
refusal-no-pairing = { $player } has no such pairing. `/tournament standings` shows the pairings.
# $finished and $running are numbers of rounds.
refusal-which-round = Which game of { $player } do you mean? Add `round:{ $finished }` to correct the one that is over, or `round:{ $running }` to stop and decide the one that is running.
refusal-needs-winner = That pairing must have a winner. Leave `draw` out.
refusal-no-threads-here = A tournament needs an ordinary text channel, where I can open threads. Create it in one.
refusal-name = A name needs 1 to { $count } characters. Try another.
refusal-teams = Give 2 to { $count } different team names with commas between, such as `Red, Blue`, or just how many teams there are.
