### Records, ratings and the leaderboard.

stats = { $player } 的**戰績**
stats-empty = { $player } 還沒有任何對局紀錄。用 `/practice` 玩一局吧。
stats-rating = 積分：**{ $points }**，本伺服器第 { $rank } 名
stats-provisional = 積分：**{ $points }**（暫定），本伺服器第 { $rank } 名
stats-duels = 對戰：{ $tally }
stats-skill = 技術分：**{ $skill }**/100（最近 { $games } 局）
stats-head-to-head = 交手紀錄
stats-friendlies = 友誼賽（只有你們兩人看得到）
stats-withheld = 你還沒和 { $player } 打過友誼賽。對方的其他對局，要到已加入機器人的伺服器才看得到。
head-to-head =
    你對 { $rival } 的友誼賽戰績：**{ $tally }**
    友誼賽不計積分，這份戰績只有你們兩人看得到。
stats-levels = 對機器人的戰績
stats-means = 猜中所需的平均次數
stats-trend = 走勢：`{ $line }` 最近 { $games } 局 { $gain }
stats-streak = 🔥 每日謎題：連續 **{ $streak }** 天
stats-recent = 最近的對局
past-game-won = 🏆 擊敗 { $rival }
past-game-won-with-help = 擊敗 { $rival }
past-game-lost = 輸給 { $rival }
past-game-tied = 和 { $rival } 平手
past-game-solved = { $rival }，猜 { $calls } 次解開
past-game-unsolved = { $rival }，未解開
past-game-retried = 🔁 { $outcome }（重來，不列入戰績）
past-game-hinted = 💡 { $outcome }（用過提示，不列入戰績）
stats-mean = { $digits } 位數：**{ $calls }** 次（共 { $hits } 局）
tally = { $won } 勝 { $lost } 敗 { $tied } 和
leaderboard = **排行榜**
leaderboard-empty = 這裡還沒有人打過計積分的對局。用 `/numeron challenge` 或 `/numeron open` 開一局吧。
leaderboard-provisional = 標有 ? 的是暫定積分，表示近期的對局還不多，排名會在其他人之後。
leaderboard-row = `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games } 局
rating-reset = 已清除 { $player } 在這個伺服器的積分，對局紀錄仍會保留。

stats-titles = 冠軍：{ $count } 次

progress = 可以加強的地方
progress-up = 📈 你的技術分**進步了**：最近 { $games } 局是 { $now }，再之前的 { $games } 局是 { $before }。
progress-down = 📉 你的技術分**退步了**：最近 { $games } 局是 { $now }，再之前的 { $games } 局是 { $before }。
progress-steady = 你的技術分**持平**：最近 { $games } 局是 { $now }，再之前的 { $games } 局是 { $before }。
progress-too-few = 再玩 { $games } 局，就能看到技術分的走勢。
progress-mistake = 🎯 你最近最常見的失誤（{ $total } 次中佔 { $count } 次）：**{ $kind }**。
progress-no-mistake = ✨ 你最近幾局都沒有不好的選擇。
progress-train = 加強這一項
progress-legend = 每局技術分與 { $games } 局平均
progress-oldest = 較早
progress-newest = 最新
mistake-clues = 漏看先前的線索
mistake-altered-clues = SHUFFLE 或 CHANGE 之後亂了頭緒
mistake-splitting = 猜的號碼問不出多少情報
mistake-items = 攻擊道具的選擇或時機
mistake-defence = 防禦的選擇或時機
