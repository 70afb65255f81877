### The notepad.

notes = 📝 **笔记** · { $title }
notes-own-turn = 轮到你了。
notes-their-turn = 现在是对手的回合，你可以先想好下一次猜什么。
notes-pick = 对手用了 DOUBLE。请在对局消息上选一位。
notes-over = 对局已结束。
notes-call = 你的猜测：**`{ $slots }`**
notes-repeated = ⚠️ 这个组合你已经猜过：`{ $clue }`
notes-assist-paused = 完成手上的对战、擂台或每日谜题后，才能使用辅助。
notes-row =
    { $place ->
        [0] 任意
       *[other] #{ $place }
    }
notes-key = `O` 有 · `x` 没有
notes-key-assist = `O` 有 · `x` 没有 · `-` 不可能
pen-call = 数字键：输入猜测
pen-in =
    { $place ->
        [0] 数字键：标记“在谜底中”
       *[other] 数字键：标记“在第 { $place } 位”
    }
pen-out =
    { $place ->
        [0] 数字键：标记“不在谜底中”
       *[other] 数字键：标记“不在第 { $place } 位”
    }
