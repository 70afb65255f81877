### A game's review on the web board.

page-review-of = 复盘：{ $title }
page-replay = 逐步回放
page-previous = 上一步
page-next = 下一步
page-move-of = 第 { $step }/{ $count } 步
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try = { $name } 还剩 { $left } 种可能
page-bluff = 假动作
page-moves = { review-all-moves }
page-charts = 图表
page-chance-of = { $name } 的胜率
page-numbers-left = { chart-title }
page-skill = 技术分
page-skill-note = 衡量各自在已知信息下选得有多好，是各步评级旁分数的平均值。每次都猜符合线索的组合，平均约 60 到 70 分。
page-share = 分享这一局
page-share-agree = 允许有链接的人查看
page-share-private = 仅本局玩家可见，玩家都同意后才会公开。
page-share-waiting = 对手也同意后，就会生成链接。
