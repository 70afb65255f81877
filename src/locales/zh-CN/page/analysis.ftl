### The analysis board.

page-clues = 线索
page-in-hand = 可用道具
page-add-clue = 添加线索
page-add = 添加
page-remove = 删除
page-digit = 数字
page-which-place = 位置
page-absent = 没有
page-spread = 最大减最小
page-misfit = 没有谜底能同时符合前 { $number } 条线索。请检查，或删掉一条。
page-best-moves = 最佳走法
page-move = 走法
page-calls-to-go = 平均所需次数
page-heat = 各数字出现在每一位的概率（%）
page-show-all = 显示全部 { $count } 种
page-show-fewer = 收起
page-no-fit = 没有符合的组合
page-clue-call = 猜测
