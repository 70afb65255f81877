### The list of a player's running games, dares and searches.

command-games = 列出你在所有伺服器和聊天室還沒結束的對局
my-games-button = 我的對局
my-games-title = **你的對局**
my-games-none = 你沒有進行中的對局。按**首頁**開一局吧。
my-games-due = 🔔 **輪到你了**
my-games-invited = 🔔 **有人向你邀戰**
my-games-waiting = ⏳ 等待中
my-games-in-dms = 我們的私訊
my-games-on-web = 網頁版
my-games-open = 開啟
my-games-dare = 🎯 你的 { $digits } 位數戰帖將於 { $when } 截止
my-games-dared-back = 🔔 { $maker } 回敬你一張戰帖 · { $digits } 位數，將於 { $when } 截止
my-games-dared-back-unnamed = 🔔 **有人回敬你一張戰帖** · { $digits } 位數，將於 { $when } 截止
my-games-search = 🔎 正在找對手（{ $terms }），將於 { $when } 停止
