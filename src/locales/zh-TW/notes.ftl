### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **筆記** · { $title }
notes-own-turn = 輪到你了。
notes-their-turn = 現在是對手的回合，你可以先準備下一個號碼。
notes-pick = 對手用了 DOUBLE，請到對局訊息上選一個位置。
notes-over = 這局已經結束了。
notes-call = 你要猜：**`{ $slots }`**
notes-repeated = ⚠️ 這個號碼你猜過了：`{ $clue }`
notes-assist-paused = 要先完成對戰、戰帖或每日謎題，才能使用輔助。
notes-row =
    { $place ->
        [0] 任意
       *[other] 第{ $place }位
    }
notes-key = `O` 有 · `x` 沒有
notes-key-assist = `O` 有 · `x` 沒有 · `-` 不可能
pen-call = 數字鍵：輸入要猜的號碼
pen-in =
    { $place ->
        [0] 數字鍵：標記「在謎底裡」
       *[other] 數字鍵：標記「在第 { $place } 位」
    }
pen-out =
    { $place ->
        [0] 數字鍵：標記「不在謎底裡」
       *[other] 數字鍵：標記「不在第 { $place } 位」
    }
