### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 { $total } 人預測，{ $right } 人說中。
button-apart-duel = 對戰那一局
refusal-which-board = 你在這裡有不只一局。請選一局，再用它盤面下方的按鈕：
refusal-abort-apart-duel = 這場對戰是由 `/numeron find` 配對的，不屬於任何伺服器，所以你不能中止。玩家可以自己認輸。如果你不讓我在這裡發言，對戰會改在玩家的私訊裡繼續。
