### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = 開啟網頁版
button-launch = 在 Discord 中開啟
link-seat = 🃏 **在網頁版玩這一局。**這個連結會登入你的帳號，請不要給別人。連結只能用一次，{ $minutes } 分鐘內有效。
link-watch = 👀 **即時觀看這一局。**這個連結不會顯示謎底，可以分享給任何人。
link-event = 📺 **即時觀看這場比賽。**連結可以分享給任何人，也可以放上直播。
refusal-no-web = 這個機器人沒有開放網頁版，對局會在聊天室繼續。
refusal-link-expired = 這個連結在對局結束 10 分鐘後就失效了。請向玩家索取覆盤的連結。
refusal-unshared = 這局已經結束，而且玩家沒有分享。可以請他們從覆盤頁面分享。
refusal-withheld = 要等這位玩家完成對戰或每日謎題，才能看這份覆盤。請稍後再試。

web-sign-in = 你還沒登入，請到首頁登入。
web-no-guests = 這裡不開放訪客遊玩。請到 Discord，按對局下方的**開啟網頁版**。
web-too-many-guests = 來自你這個網路的新訪客太多了，請過幾分鐘再試。
web-too-many-tabs = 這個盤面你開了太多個，請關掉一些分頁。
web-name = 名字要有 1 到 24 個看得見的字元。
web-link-spent = 這個連結已經用過或過期了，請重新取得連結。
web-unverified = Discord 沒有確認你的身分。請關閉活動，再重新開啟。
web-discord-unreachable = Discord 目前沒有回應，請稍後再試。
web-cannot-post = 機器人無法在這個頻道發言，所以不能在這裡對戰。請找管理員幫忙，或改到其他頻道。
web-no-such-page = 這個頁面不存在，或是你無法開啟。請確認連結是否完整。
web-no-such-game = 這個頁面不存在，或是你無法開啟。請確認連結是否完整。如果是 Discord 裡的對局，請在那裡按**開啟網頁版**。
web-malformed = 無法讀取送出的內容。請重新載入頁面，再試一次。
web-too-many-clues = 最多只能分析 30 條線索。請返回並移除一些。
web-rematch-in-chat = 這局已經結束一陣子了，想再戰一場，請到 Discord 提出。
refusal-not-your-game-web = 你不是這局的玩家。從首頁自己開一局吧。
refusal-stale-web = 對局已經有新的進展，剛才的操作沒有生效。請看一下盤面，再試一次。
refusal-predictions-closed-web = 預測在這局第三次猜測時就截止了。好好欣賞接下來的戰況吧！
refusal-nobody-else-web = 這個人已經不在這裡了。請選別人，或公開邀戰。
refusal-self-web = 你不能邀請自己。找個朋友，或打場練習賽吧。
refusal-busy-web = 這裡已經有一場對戰。你可以觀戰，或等它結束。
refusal-already-playing-web = 你在這裡已經有一局了，請先到首頁把它玩完。
refusal-already-inviting-web = 你在這裡的邀請還有效。請等候回覆，或取消邀請。
refusal-not-invited-web = 這個邀請是給別人的。你可以從首頁自己發一個。
refusal-opponent-gone-web = 對手已經刪除資料。請從首頁另開一局。
refusal-daily-used-web = 今天的謎題你已經玩過了。明天再來，或現在玩別的謎題吧。
refusal-no-hint-here-web = 對戰、戰帖和每日謎題都沒有提示。提示只能在練習賽或謎題使用。
refusal-during-duel-web = 對戰期間不能使用這個功能。請先到首頁把對戰打完。
refusal-during-daily-web = 每日謎題還沒完成時不能使用這個功能。請先到首頁完成它。
refusal-nothing-to-review-web = 這局一步都還沒走就結束了，沒有內容可以覆盤。
refusal-repeated-web = 我重複收到同一個操作，只算了一次。
refusal-fault-web = 抱歉，我這邊出了問題。請重新載入頁面，再試一次。
refusal-still-drafting-web = 現在還在選道具。請選好你的道具，或等對手選完。
refusal-still-hiding-web = 雙方都設好謎底才會開局。請設好你的謎底，或等對手設定。
refusal-hand-set-web = 你已經選好道具了，等對手也選好就會繼續。
refusal-secret-set-web = 你的謎底已經設好了，就在你的牌上。
refusal-game-over-web = 這局已經結束了。從首頁再開一局吧。
refusal-must-pick-web = 對手用了 DOUBLE。請選一張要對手亮出的牌。
refusal-nothing-to-pick-web = 現在不需要選位置。輪到誰請看盤面。

title-practice-web = { $host } vs { $guest }（{ $level }）
name-player-web = 玩家
won-hit-web = { $winner } 猜中了謎底。
won-resignation-web = { $loser } 認輸了。
won-timeout-web = { $loser } 超時了。
drawn-web = 這局雙方平手。
vanished-web = 頻道已經不存在，或機器人無法進入，這局結束，不計勝負。
solved-web =
    { $calls ->
        [1] { $player } 第一次就猜中了。
       *[other] { $player } 猜了 { $calls } 次，找出了謎底。
    }
seal-explained-web = **機器人無法作弊。**在你第一次猜之前，它會先公開封條，也就是謎底加上隨機鹽值的 SHA-256 雜湊值。每次使用 SHUFFLE 或 CHANGE 之後，它都會公開新的封條。
review-luck-web =
    { $luck ->
        [good] 運氣好，少猜了 { $swing } 次
        [bad] 運氣差，多猜了 { $swing } 次
       *[even] 運氣普通
    }
review-luck-duel-web =
    { $luck ->
        [good] 運氣好，勝率提高了 { $swing } 個百分點
        [bad] 運氣差，勝率降低了 { $swing } 個百分點
       *[even] 運氣普通
    }
status-open-web = 正在 Discord 開放報名，由主辦人宣布開賽。
status-scheduled-web = 正在 Discord 開放報名，將於 { $when } 開賽。
status-check-in-web = 正在 Discord 開放報到，將於 { $when } 開賽。
system-show-about-web = 先打分組賽，再打決賽。每個道具在整場比賽中只能用一次。

web-needs-javascript = 本遊戲需要 JavaScript，請在瀏覽器中啟用。
