### A game's review on the web board.

page-review-of = 覆盤：{ $title }
page-replay = 逐步重播
page-previous = 上一步
page-next = 下一步
page-move-of = 第 { $step }/{ $count } 步
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try = { $name } 還剩 { $left } 組號碼要試
page-bluff = 假動作
page-moves = 每一步
page-charts = 圖表
page-chance-of = { $name } 的勝率
page-numbers-left = { chart-title }
page-skill = 技術分
page-skill-note = 依當下的線索選得多好，也就是各步評價旁分數的平均。每次都猜符合線索的號碼，平均約 60 到 70 分。
page-share = 分享這一局
page-share-agree = 讓有連結的人都能看
page-share-private = 所有玩家都同意之前，只有這局的玩家看得到。
page-share-waiting = 等對手也同意，就會產生連結。
