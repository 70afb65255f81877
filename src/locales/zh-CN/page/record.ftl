### A player's record on the web board.

page-record-of = { $name } 的战绩
page-rating = 这里的等级分
page-streak = 每日谜题连续天数
page-mean-calls = { $digits } 位数平均次数
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = 胜
page-winner = 胜者
page-drawn = 平
page-lost = 负
page-titles = 冠军头衔
page-past-games = { stats-recent }
page-no-games = 还没有完成过对局。去主页开一局吧。
