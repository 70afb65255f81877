### Those who share a host's powers.

command-tournament-cohost = 主办人：添加或撤下协办人
option-cohost = 协办人
option-cohost-remove = 撤下这位协办人
option-name-remove = remove

cohosts = 协办人：{ $players }
cohosts-none = 现在没有协办人。
cohosts-changed-by = 🤝 { $by } 调整了 **{ $name }** 的协办人。
cohost-appointed = { $player } 已成为 **{ $name }** 的协办人，可以使用除本命令外的所有主办人命令。想撤下，请加上 `remove:True` 再用一次本命令。

refusal-cohost-not-in-charge = 只有主办人 { $host } 或管理员能指定协办人，请联系他们。
refusal-cohost-is-host = { $player } 就是这场赛事的主办人。请另选一位。
refusal-cohost-already = { $player } 已经是协办人了。想撤下，请加上 `remove:True`。
refusal-cohost-not-one = { $player } 不是协办人。用 `/tournament standings` 可以查看协办人名单。
refusal-cohost-too-many = 一场赛事最多有 { $count } 位协办人。请先用 `remove:True` 撤下一位。
