### A tournament's page.

page-bracket = 对阵图
page-round = 轮次
page-bye = 轮空
page-walkover = 不战而胜
page-live = 观战
page-player = 选手
page-points = 积分
page-won-tied-lost = 胜–平–负
page-tie-break = 对手分
page-tie-break-note = 对手分：各对手的积分之和，同分时高者在前。
page-withdrawn = { withdrawn-mark }
page-entrants = 选手：{ $count } 人
