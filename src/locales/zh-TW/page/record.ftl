### A player's record on the web board.

page-record-of = { $name } 的戰績
page-rating = 這裡的積分
page-streak = 每日謎題連續天數
page-mean-calls = { $digits } 位數平均次數
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = 勝
page-winner = 勝者
page-drawn = 和
page-lost = 敗
page-titles = 冠軍
page-past-games = { stats-recent }
page-no-games = 還沒有已結束的對局。從首頁開一局吧。
