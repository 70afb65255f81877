### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 { $total } 人预测，{ $right } 人说中。
button-apart-duel = 匹配的对战
refusal-which-board = 你在这里有不止一局。请选一局，再用它面板下方的按钮：
refusal-abort-apart-duel = 这场对战来自 `/numeron find`，不属于任何服务器，你无法终止它。玩家可以自己认输。如果你禁止我在这里发消息，对战会转到玩家的私信里继续。
