### A game's review on the web board.

page-review-of = { page-review }：{ $title }
page-replay = 1手ずつ再生
page-previous = 前の手
page-next = 次の手
page-move-of = { $step }手目（全{ $count }手）
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try = { $name } の候補は残り { $left } 通り
page-bluff = ブラフ
page-moves = { review-all-moves }
page-charts = グラフ
page-chance-of = { $name } の勝率
page-numbers-left = { chart-title }
page-skill = 実力
page-skill-note = その時点の手がかりで、どれだけよい手を選べたかを表します。各手の点数の平均で、毎回候補の中からコールすると60〜70点ほどです。
page-share = このゲームをシェア
page-share-agree = リンクを知っている人に公開する
page-share-private = 対戦者全員が同意するまで、対戦者にしか見えません。
page-share-waiting = 相手も同意すると、リンクが表示されます。
