### The analysis board.

page-clues = 手がかり
page-in-hand = 使えるアイテム
page-add-clue = 手がかりを追加
page-add = 追加
page-remove = 消す
page-digit = 数字
page-which-place = 左から何桁目
page-absent = なし
page-spread = 最大と最小の差
page-misfit = { $number }番目の手がかりが、それより前の手がかりと矛盾しています。見直すか、消してください。
page-best-moves = 最善手
page-move = 手
page-calls-to-go = 的中までの平均コール数
page-heat = 各桁にその数字が入る確率（%）
page-show-all = { $count } 通りをすべて表示
page-show-fewer = 表示を減らす
page-no-fit = 候補なし
page-clue-call = コール
