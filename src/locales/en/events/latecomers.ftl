### Players who come late, or not at all.

## $name is the tournament's name. $by, $player, $latecomer, $opponent and $winner are people's names, and
## $players a list of them. $when is a relative time, such as "in 30 seconds".

status-latecomers = It is not too late to **Join**.
status-latecomers-web = It is not too late to join, on Discord.
joined-next-round = You play from the next round on. I will ping you in a thread when your game is ready.
added-by = 🚪 { $by } has added { $player } to **{ $name }**.
paired-late = 🔀 **{ $name }**: { $latecomer } has come late, and plays { $opponent } in this round.

began-dropped-join = You can still get in with **Join**.
began-dropped-ask = If you are here now, ask the host to add you with `/tournament add` before round 1 ends.
not-checked-in = Not checked in: { $players }
players-and-more = { $players } and { $count } more

# Here and below, $rounds were or will be played, out of the $promised that were planned.
began-fewer-rounds = There are so few players that everyone will have met after { $rounds } of the { $promised } rounds. The tournament ends then, unless more join.
ended-early-too-few = It ended after { $rounds } of { $promised } rounds, because nobody was left to play against.
ended-early-no-pairing = It ended after { $rounds } of { $promised } rounds, because another round would have needed a repeated pairing or a second bye.

set-up-warning-draft = ⏱ { $players } Pick your items above, or you lose this game { $when }.
set-up-warning-secret = ⏱ { $players } Choose your secret above, or you lose this game { $when }.
set-up-warned = ⏱ Reminded to get ready: { $players }

decider = ⚔️ **This is the deciding game.** Whoever hits first is the winner. The second player gets no last turn.
decider-level = Nobody hit in the deciding game, so the pairing goes to { $winner }, who called second.

refusal-second-half = This Swiss is in its second half, so you cannot join by yourself. Its host may still be able to add you with `/tournament add`.
refusal-arena-time-up = This arena's time is up, and only its last games are being played. You can watch them in its threads.
refusal-not-a-member = That is a bot, or someone who is not in this server. Pick a person from the member list.
refusal-add-already-in = { $player } is in this tournament already. `/tournament standings` shows everyone who is.
refusal-add-left = { $player } chose to leave this tournament, so you cannot add them. They can press **Join** while it takes players.
refusal-add-removed = { $player } was removed from this tournament, and cannot come back. They can join the next one.
refusal-add-knockout = The bracket has no place for { $player }. A knockout takes someone only during round 1, against a player who has a bye. To undo a walkover, use `/tournament result`.
refusal-add-league = { $player } could no longer meet everyone. A league takes someone new only during round 1, so ask them to join the next one.
refusal-add-show = The groups are already set, so { $player } cannot be added. Ask them to join the next tournament.
refusal-add-no-game-left = No game is left for { $player } in this tournament. Ask them to join the next one.
