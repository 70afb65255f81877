### Those who share a host's powers.

command-tournament-cohost = 主辦人：新增或移除協辦人
option-cohost = 協辦人
option-cohost-remove = 移除這位協辦人
option-name-remove = remove

cohosts = 協辦人：{ $players }
cohosts-none = 目前沒有協辦人。
cohosts-changed-by = 🤝 { $by } 變更了 **{ $name }** 的協辦人。
cohost-appointed = { $player } 現在是 **{ $name }** 的協辦人，除了這個指令，主辦人的指令都能使用。想撤銷，請加上 `remove:True` 再執行一次。

refusal-cohost-not-in-charge = 只有主辦人 { $host } 或管理員可以指定協辦人，請找他們幫忙。
refusal-cohost-is-host = { $player } 已經是這場比賽的主辦人，請指定其他人。
refusal-cohost-already = { $player } 已經是協辦人了。想撤銷，請加上 `remove:True`。
refusal-cohost-not-one = { $player } 不是協辦人。協辦人名單請看 `/tournament standings`。
refusal-cohost-too-many = 一場比賽最多只能有 { $count } 位協辦人，請先用 `remove:True` 移除一位。
