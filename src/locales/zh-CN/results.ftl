### The end of a game.

won-hit = 🏆 { $winner } 获胜！
won-resignation = 🏆 { $winner } 获胜：{ $loser } 认输。
won-timeout = 🏆 { $winner } 获胜：{ $loser } 超时。
drawn = 🤝 平局
solved = 🏆 { $player } 用 { $calls } 次猜中了谜底！
out-of-calls = { $player } 用完了 { $calls } 次机会，谜题结束。
gave-up = { $player } 放弃了这道谜题。
declined = { $guest } 拒绝了 { $host } 的邀请。
withdrawn = { $host } 取消了邀请。
left = { $player } 在开局前退出，不计胜负。
conceded = { $player } 整场认输。
conceded-late = { $player } 没有按时准备好，视为整场认输。
expired = { $title }：等待超时，对局取消，不计胜负。
aborted = { $title }：管理员终止了对局，不计胜负。
vanished = 频道已不存在，对局结束，不计胜负。
stranded = { $title }：我一整天都联系不上玩家，对局取消，不计胜负。
secrets = 谜底：{ $host } { $first } · { $guest } { $second }
secret-was = 谜底是 { $secret }。
secret-altered = **{ $end }**（最初是 { $start }）
story-defence = 🔀 { $player } 用 { $item } 把 { $from } 变成了 { $to }。
story-bluff = 🎭 { $player } 的 { $item } 是**假动作**：谜底仍是 { $from }。
story-left =
    { $count ->
        [1] 😮 { $player } 已经排除到只剩一种可能了！
       *[other] { $player } 还剩 **{ $count }** 种可能。
    }
story-predictions =
    { $right ->
        [0] 🔮 爆冷！{ $total } 人预测，无人说中。
       *[other] 🔮 { $total } 人预测，{ $right } 人说中：{ $names }
    }
match-won = 👑 **{ $winner } 拿下整场！** { $score }
match-goes-on = { $score } · 下一局即将开始。
match-off = 多局赛到此结束，没有胜者。{ $score }
score =
    比分：{ $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] ，另有 { $ties } 局打平
    }
ratings = 等级分：{ $changes }
unrated = 本局不计等级分。同一对玩家在 24 小时内只有 { $games } 局计分。
hinted = 本局使用过提示。
openings = 验证机器人没有作弊

picture-player = 玩家 { $number }
picture-winner = ★ 胜者 ★
picture-tied = 平局
picture-left =
    { $count ->
        [1] 只剩 1 种可能
       *[other] 还剩 { $count } 种可能
    }
picture-bluff = { $item } 是假动作！
odds-title = 胜率
odds-move = 步数
odds-worst-choice = 最该反思的一步
chart-title = 剩余可能数
chart-turn = 回合
chart-hit = 猜中

picture-points = 积分：{ $points }
picture-field = { $system } · { $count } 人参赛
