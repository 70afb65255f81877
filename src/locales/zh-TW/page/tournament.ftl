### A tournament's page.

page-bracket = 賽程表
page-round = 輪次
page-bye = 輪空
page-walkover = 不戰而勝
page-live = 觀戰
page-player = 玩家
page-points = 得分
page-won-tied-lost = 勝–和–敗
page-tie-break = 對手分
page-tie-break-note = 對手分是所有對手得分的總和，用來決定同分時的名次。
page-withdrawn = { withdrawn-mark }
page-entrants = 參賽者：{ $count } 人
