### Those who share a host's powers.

command-tournament-cohost = Host: share this tournament's powers with someone, or take them back
option-cohost = The co-host
option-cohost-remove = Take their powers back
option-name-remove = remove

cohosts = Co-hosts: { $players }
cohosts-none = It has no co-host now.
cohosts-changed-by = 🤝 { $by } has changed the co-hosts of **{ $name }**.
cohost-appointed = Done. { $player } can now use every host's command in **{ $name }**, except to appoint others. The same command with `remove:True` takes that back.

refusal-cohost-not-in-charge = Only the host, { $host }, or a moderator can choose co-hosts. Ask one of them.
refusal-cohost-is-host = { $player } is this tournament's host, and stays so. Name someone else.
refusal-cohost-already = { $player } is a co-host already. Add `remove:True` to take that back.
refusal-cohost-not-one = { $player } is not a co-host. `/tournament standings` shows who is.
refusal-cohost-too-many = A tournament can have { $count } co-hosts. Remove one first, with `remove:True`.
