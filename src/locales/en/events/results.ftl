### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = The name of an earlier tournament in this channel, if not the latest
button-confirm-result = Confirm
button-undo-result = Undo

# $name is the tournament's name, and $result a round with a pairing and its result.
result-set = Done. **{ $name }**, { $result }
result-was = The previous result was: { $result }
result-undone = Done. That result is undone.
result-restored = This result counts again: { $result }
result-replayed = This pairing will be played again: { $result }
result-confirm = ⚠️ This game is being played right now: { $pairing }
result-confirm-win = Press **Confirm** to stop it and award it to { $winner }.
result-confirm-draw = Press **Confirm** to stop it and score it as a tie.
result-confirm-earlier = Did you mean the last round's game? Then type the command again with `round:{ $round }`.

# Here and below, $by is the host or moderator who acted. $host and $guest are the two players.
result-undone-by = ↩️ { $by } has undone a result in **{ $name }**.
result-awarded = ⚖️ { $by } has awarded this game to { $winner }.
result-awarded-draw = ⚖️ { $by } has scored this game as a tie.
result-pairing-dropped = ⚖️ { $by } has changed an earlier result, so { $host } and { $guest } will be paired anew. I will ping you if you have a new game.
tournament-game-overruled = { $title }: this game was stopped, because a result was set or changed.
podium-corrected = ⚖️ A result was corrected, so this replaces the earlier announcement.
tournament-goes-on = ⚖️ **{ $name }** is not over after all: a pairing has yet to be played. It has no champion until then.
season-champion-corrected = ⚖️ A tournament's result was corrected, so this replaces the earlier announcement.

refusal-result-called-off = That tournament was cancelled, so its results cannot be changed. `/tournament create` opens another.
refusal-result-unknown-name = This channel has had no tournament with that name. Type it as it stands on its podium, or leave `name` out for the latest one.
refusal-result-unchanged = That is the result of their game in round { $round } already, so nothing has changed. For another game, add its `round`.
refusal-result-unconfirmed = That game is being played right now. Use `/tournament result`, and press **Confirm** to stop it.
refusal-result-stale-confirm = That game is no longer running, so I have changed nothing. See `/tournament standings`, and use `/tournament result` again if you still want to.
refusal-result-stale-undo = That result has been undone or changed since. To change it now, use `/tournament result`.
refusal-result-next-game = That result cannot be changed, because a later game that depends on it has begun. Next time, use `/tournament pause` to delay the next round.
refusal-result-later-round = That result cannot be changed. A pairing would have to be played again, but a later round has begun. Next time, use `/tournament pause` to delay the next round.
refusal-result-bracket-final = That tournament ended more than a day ago, so its bracket cannot be changed. `/tournament standings` shows it.
refusal-result-cannot-go-on = That would leave a pairing to be played, but the tournament cannot go on: it ended more than a day ago, or this channel has a newer one. You can still give its last games another result with `/tournament result`.
