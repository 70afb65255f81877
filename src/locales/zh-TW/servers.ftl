### A server's settings, seasons and feed.

language-auto = 依開局者的語言
settings =
    對戰的預設規則：{ $terms }
    公開訊息的語言：{ $language }

server-settings =
    計積分：{ $rated }
    時區：{ $zone }
    動態頻道：{ $feed }
    冠軍身分組：{ $role }
    誰能主辦：{ $hosts }
    -# 想把我的指令限制在單一頻道，請到「伺服器設定 → 整合」。
setting-none = 無
setting-no-zone = 機器人的預設時區
rated-all = 所有對戰
rated-own = 只限採用上述預設規則的對戰
hosts-everyone = 所有人
hosts-moderators = 管理員
hosts-role = 管理員和 { $role }

refusal-feed = 你自己無法在那個頻道發言，所以不能設為動態頻道。請選一個你能發言的頻道。
refusal-role-powers = 這個身分組帶有權限，不該靠贏遊戲取得。請選沒有任何權限的身分組。
refusal-role-automatic = 這個身分組由 Discord 自動指派。請建立一個沒有權限的新身分組，再選擇它。
refusal-role-above-moderator = 你自己無法授予這個身分組。你需要「管理身分組」權限，以及排在它上面的身分組。
refusal-role-above-bot = 這個身分組排在我的上面，我無法授予。請到「伺服器設定 → 身分組」把它拖到我的下面。
refusal-role-unchecked = 我讀不到這個伺服器的身分組，所以沒有任何變更。請稍後再試。

season-began = 🌱 { $by } 開啟了賽季 **{ $name }**！
season-scoring = 計積分的對戰，獲勝得 3 點，平手得 1 點。如果輸家一次都還沒猜就認輸或超時，則不給點數。
season-ends = 賽季將於 { $when } 結束。
season-won = 👑 賽季 **{ $name }** 結束了，冠軍是 { $champion }！
season-unwon = 賽季 **{ $name }** 結束了，期間沒有人打過計積分的對戰。
season-running = **{ $name }**：{ $from } 開始，目前進行中。
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = 點數 · 勝–和–敗
heading-seasons = 賽季
hall-of-fame = 🏛 **名人堂**
feed-opened = 📣 我會在這裡公告即將舉行的比賽，以及比賽和賽季的結果。每天早上 8 點，還會公布每日謎題的排名。
morning = ☀️ 早安！今天的謎題出爐了。
morning-streak =
    { $streak ->
        [0] 昨天的謎題這裡沒有人解開。今天重新累積連續天數吧！
       *[other] 🔥 這個伺服器已連續解開 **{ $streak }** 天
    }
morning-table = { $date }：{ $count } 人挑戰

refusal-season-running = 已經有進行中的賽季，請先用 `/season end` 結束它。
refusal-no-season = 這裡沒有這個賽季。管理員可以用 `/season start` 開啟賽季。
