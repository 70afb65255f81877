### The rating across the bot, its leaderboard, and blocks.

option-everywhere = 顯示跨伺服器積分，依 /numeron find 配對的對局計算
option-name-everywhere = everywhere
ratings-across-bot = 跨伺服器積分：{ $changes }
unrated-guest = 這局有訪客參加，不計積分。
across-title = 跨伺服器排行榜
across-button = 排行榜
across-own = 你的跨伺服器積分：**{ $points }**，第 { $rank } 名
across-own-provisional = 你的跨伺服器積分：**{ $points }**（暫定），第 { $rank } 名
across-unrated = 和機器人幫你配對的對手打過一局，你在這裡就會有積分。
across-guest = 訪客的對局不計積分。想取得積分，請從 Discord 玩。
across-named = 你在這裡顯示為 { $name }，所有使用這個機器人的人都看得到。
across-unnamed = 你在這裡顯示為「匿名」。公開名字之後，所有使用這個機器人的人都看得到你的顯示名稱。
across-agree = 公開我的名字
across-withdraw = 隱藏我的名字
across-anonymous = 匿名
across-you = { $name }（你）
across-empty = 還沒有人打過計積分的對局。
across-player = 玩家
across-rating = 積分
across-games = 局數

block-button = 封鎖
block-named = 封鎖 { $name }
block-undo = 解除封鎖
block-done = 你封鎖了 { $name }。你們不會再配對在一起，對方也不會收到通知。
blocks-title = 封鎖名單
blocks-rule = 你不會和封鎖的玩家配對，對方也不會收到通知。目前封鎖了 { $count } 人，上限是 { $limit } 人。
refusal-limit-blocks = 你已經封鎖 { $count } 人，達到上限了。請先到 `/numeron games` 的**封鎖名單**解除封鎖其他人。
refusal-limit-blocks-web = 你已經封鎖 { $count } 人，達到上限了。請先解除封鎖其他人。
refusal-block-gone = 這位玩家已經刪除資料，我不知道對方是誰，所以無法封鎖。
