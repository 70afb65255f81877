### Setting, correcting and undoing a tournament's results.

option-result-name = 本频道之前某场赛事的名称（默认为最近一场）
button-confirm-result = 确认
button-undo-result = 撤销

result-set = 已判定。**{ $name }**，{ $result }
result-was = 原来的结果：{ $result }
result-undone = 这个结果已撤销。
result-restored = 以下结果恢复有效：{ $result }
result-replayed = 这场对阵将会重赛：{ $result }
result-confirm = ⚠️ 这一局正在进行：{ $pairing }
result-confirm-win = 点击**确认**将终止对局，并判 { $winner } 胜。
result-confirm-draw = 点击**确认**将终止对局，并判双方打平。
result-confirm-earlier = 如果你指的是上一轮的对局，请加上 `round:{ $round }` 重新输入命令。

result-undone-by = ↩️ { $by } 撤销了 **{ $name }** 的一场结果。
result-awarded = ⚖️ { $by } 判本局 { $winner } 胜。
result-awarded-draw = ⚖️ { $by } 判本局双方打平。
result-pairing-dropped = ⚖️ { $by } 更改了之前的一场结果，{ $host } 和 { $guest } 的对阵将重新安排。有新对局时我会 @ 你们。
tournament-game-overruled = { $title }：因为有结果被判定或更改，本局已终止。
podium-corrected = ⚖️ 有一场结果已更正，请以本公告为准。
tournament-goes-on = ⚖️ **{ $name }** 还没有结束：仍有一场对阵要打，在此之前冠军待定。
season-champion-corrected = ⚖️ 有一场赛事的结果已更正，请以本公告为准。

refusal-result-called-off = 这场赛事已取消，结果不能更改。可以用 `/tournament create` 再办一场。
refusal-result-unknown-name = 本频道没办过叫这个名字的赛事。请照颁奖消息里的名称输入，或去掉 `name` 来指最近一场。
refusal-result-unchanged = 该选手第 { $round } 轮的结果本来就是这样，没有改动。想改别的对局，请加上它的 `round`。
refusal-result-unconfirmed = 这一局正在进行。想终止它，请用 `/tournament result` 并点击**确认**。
refusal-result-stale-confirm = 这一局已不在进行中，我没有做任何改动。请先看看 `/tournament standings`，仍要改的话再用一次 `/tournament result`。
refusal-result-stale-undo = 这个结果后来已被撤销或更改。现在想改，请用 `/tournament result`。
refusal-result-next-game = 由这个结果决定的后续对局已经开始，不能再改。下次可以先用 `/tournament pause` 推迟下一轮。
refusal-result-later-round = 这个结果不能再改：改了就得重赛一场，而后面的轮次已经开始。下次可以先用 `/tournament pause` 推迟下一轮。
refusal-result-bracket-final = 这场赛事已结束超过一天，对阵图不能再改。可以用 `/tournament standings` 查看。
refusal-result-cannot-go-on = 这样会多出一场待打的对阵，但赛事已无法继续：它结束超过一天了，或本频道已有新赛事。你仍可以用 `/tournament result` 改判最后几局的结果。
