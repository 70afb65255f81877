### The analysis board.

page-clues = 線索
page-in-hand = 可用的道具
page-add-clue = 新增線索
page-add = 新增
page-remove = 移除
page-digit = 數字
page-which-place = 位置
page-absent = 沒有
page-spread = 最大減最小
page-misfit = 沒有謎底能同時符合前 { $number } 條線索。請檢查，或移除一條。
page-best-moves = 最佳解
page-move = 選擇
page-calls-to-go = 平均要猜幾次
page-heat = 各數字出現在各位置的機率（%）
page-show-all = 顯示全部 { $count } 組
page-show-fewer = 收合
page-no-fit = 沒有符合的號碼
page-clue-call = 猜測
