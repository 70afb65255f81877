### A tournament's page.

page-bracket = トーナメント表
page-round = 回戦
page-bye = 相手なし
page-walkover = 不戦勝
page-live = ライブ観戦
page-player = プレイヤー
page-points = 勝ち点
page-won-tied-lost = 勝–分–敗
page-tie-break = 相手点
page-tie-break-note = 相手点は対戦相手の勝ち点の合計で、同点のときの順位を決めます。
page-withdrawn = { withdrawn-mark }
page-entrants = 参加者：{ $count }人
