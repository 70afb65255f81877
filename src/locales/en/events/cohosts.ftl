### Those who share a host's powers.

command-tournament-cohost = Host: add or remove a co-host
option-cohost = The co-host
option-cohost-remove = Remove this co-host
option-name-remove = remove

## $name is the tournament's name. $by, $player and $host are people's names, and $players a list of them.

cohosts = Co-hosts: { $players }
cohosts-none = It has no co-host now.
cohosts-changed-by = 🤝 { $by } has changed the co-hosts of **{ $name }**.
cohost-appointed = { $player } is now a co-host of **{ $name }**, and can use every host command except this one. To undo that, repeat the command with `remove:True`.

refusal-cohost-not-in-charge = Only the host, { $host }, or a moderator can choose co-hosts. Ask one of them.
refusal-cohost-is-host = { $player } is already this tournament's host. Name someone else.
refusal-cohost-already = { $player } is a co-host already. Add `remove:True` to take that back.
refusal-cohost-not-one = { $player } is not a co-host. `/tournament standings` shows who is.
refusal-cohost-too-many = A tournament can have { $count } co-hosts. Remove one first, with `remove:True`.
