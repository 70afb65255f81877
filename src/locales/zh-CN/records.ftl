### Records, ratings and the leaderboard.

stats = { $player } 的**战绩**
stats-empty = { $player } 还没有完成过对局。用 `/practice` 开一局吧。
stats-rating = 等级分：**{ $points }**，本服务器第 { $rank } 名
stats-provisional = 等级分：**{ $points }**（暂定），本服务器第 { $rank } 名
stats-duels = 对战：{ $tally }
stats-skill = 技术分：**{ $skill }**/100（最近 { $games } 局）
stats-head-to-head = 交手记录
stats-friendlies = 友谊对战（仅你们双方可见）
stats-withheld = 你和 { $player } 还没打过友谊对战。对方的其他对局可以在已添加机器人的服务器里查看。
head-to-head =
    你和 { $rival } 的友谊对战：**{ $tally }**
    这些对战不计等级分，记录仅你们双方可见。
stats-levels = 人机战绩
stats-means = 猜中谜底的平均次数
stats-trend = 走势：`{ $line }` 最近 { $games } 局 { $gain }
stats-streak = 🔥 每日谜题：连续 **{ $streak }** 天
stats-recent = 最近对局
past-game-won = 🏆 战胜 { $rival }
past-game-won-with-help = 战胜 { $rival }
past-game-lost = 负于 { $rival }
past-game-tied = 战平 { $rival }
past-game-solved = { $rival }，{ $calls } 次解出
past-game-unsolved = { $rival }，未解出
past-game-retried = 🔁 { $outcome }（重试，不计入）
past-game-hinted = 💡 { $outcome }（用过提示，不计入）
stats-mean = { $digits } 位数：**{ $calls }** 次（共 { $hits } 局）
tally = { $won } 胜 { $lost } 负 { $tied } 平
leaderboard = **排行榜**
leaderboard-empty = 这里还没人打过计等级分的对局。用 `/numeron challenge` 或 `/numeron open` 开一局吧。
leaderboard-provisional = 带 ? 的是暂定等级分，表示近期对局还太少。这些玩家排在其他人之后。
leaderboard-row = `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } 局
rating-reset = 已清除 { $player } 在本服务器的等级分，对局记录仍会保留。

stats-titles = 夺冠 { $count } 次

progress = 提升方向
progress-up = 📈 你的技术分**在上升**：最近 { $games } 局是 { $now }，之前 { $games } 局是 { $before }。
progress-down = 📉 你的技术分**有所下滑**：最近 { $games } 局是 { $now }，之前 { $games } 局是 { $before }。
progress-steady = 你的技术分**保持稳定**：最近 { $games } 局是 { $now }，之前 { $games } 局是 { $before }。
progress-too-few = 再玩 { $games } 局，就能看到技术分的走势。
progress-mistake = 🎯 你最近最常见的失误（{ $total } 次中有 { $count } 次）：**{ $kind }**。
progress-no-mistake = ✨ 最近几局你没有不当的选择。
progress-train = 专项训练
progress-legend = 每局技术分及 { $games } 局平均
progress-oldest = 较早
progress-newest = 最近
mistake-clues = 漏看已有线索
mistake-altered-clues = 在 SHUFFLE 或 CHANGE 之后乱了思路
mistake-splitting = 猜测得到的信息太少
mistake-items = 进攻道具的选择或时机不当
mistake-defence = 防守的选择或时机不当
