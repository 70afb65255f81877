### Players who come late, or not at all.

status-latecomers = 现在**报名**还来得及。
status-latecomers-web = 现在去 Discord 报名还来得及。
joined-next-round = 你从下一轮开始上场。对局就绪时，我会在子区里 @ 你。
added-by = 🚪 { $by } 把 { $player } 加入了 **{ $name }**。
paired-late = 🔀 **{ $name }**：{ $latecomer } 中途加入，本轮对阵 { $opponent }。

began-dropped-join = 现在点击**报名**仍可参赛。
began-dropped-ask = 如果你已经到场，请在第 1 轮结束前让主办人用 `/tournament add` 把你加进来。
not-checked-in = 未签到：{ $players }
players-and-more = { $players } 和另外 { $count } 人

began-fewer-rounds = 选手较少，原定 { $promised } 轮，但打完 { $rounds } 轮大家就都交过手了。如果没有更多人加入，赛事届时结束。
ended-early-too-few = 原定 { $promised } 轮，因为已没有对手可安排，打完 { $rounds } 轮后提前结束。
ended-early-no-pairing = 原定 { $promised } 轮，因为再打一轮就会重复对阵或有人二次轮空，打完 { $rounds } 轮后提前结束。

set-up-warning-draft = ⏱ { $players } 请在上方选好道具，否则本局将于 { $when } 判负。
set-up-warning-secret = ⏱ { $players } 请在上方设好谜底，否则本局将于 { $when } 判负。
set-up-warned = ⏱ 已提醒做准备：{ $players }

decider = ⚔️ **本局是决胜局**。谁先猜中谁赢，后手没有追平回合。
decider-level = 决胜局无人猜中，这场对阵判后手的 { $winner } 胜。

refusal-second-half = 瑞士轮赛程已过半，不能自行报名了。主办人也许还能用 `/tournament add` 把你加进来。
refusal-arena-time-up = 竞技场时间已到，只剩最后几局还在进行。你可以到子区里观战。
refusal-not-a-member = 对方是机器人，或不在本服务器。请从成员列表里选一位真人。
refusal-add-already-in = { $player } 已在这场赛事中。用 `/tournament standings` 可以查看选手名单。
refusal-add-left = { $player } 是主动退赛的，你不能代为添加。只要还接受报名，对方可以自己点击**报名**。
refusal-add-removed = { $player } 已被移出这场赛事，不能再回来，可以参加下一场。
refusal-add-knockout = 对阵图里没有位置给 { $player }。淘汰赛只能在第 1 轮加人，和轮空的选手对阵。想撤销不战而胜的判定，请用 `/tournament result`。
refusal-add-league = { $player } 已经来不及和所有人交手了。循环赛只能在第 1 轮加人，请对方参加下一场吧。
refusal-add-show = 分组已经确定，无法添加 { $player }。请对方参加下一场赛事吧。
refusal-add-no-game-left = 这场赛事已没有对局可以安排给 { $player }。请对方参加下一场吧。
