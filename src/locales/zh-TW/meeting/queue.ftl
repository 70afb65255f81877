### The search for an opponent.

command-find = 從任何伺服器、私訊或瀏覽器找對手
option-queue = 管理員：是否允許這裡的成員跨伺服器找對手
option-name-queue = queue
queue-on = 開啟
queue-off = 關閉
queue-setting = 跨伺服器找對手：{ $state }

queue-find = 找對手
queue-stop = 停止配對
queue-practice = 邊等邊練習
queue-again = 再找一次
queue-find-slow = 改找慢速對戰

queue-any-quick-clock = 每步最多 10 分鐘
queue-looking = 🔎 **正在找對手**：{ $terms }
queue-alone = 目前沒有其他人在等。
queue-others =
    { $count ->
        [1] 另外有 1 人在等，規則和你的相符。
       *[other] 另外有 { $count } 人在等，其中 { $fitting } 人的規則和你的相符。
    }
queue-others-unfit = 另外有 { $count } 人在等，但想玩的規則和你不同。
queue-held = 你這週缺席了好幾局，所以我將於 { $when } 才開始幫你找對手。
queue-until = 配對將於 { $when } 停止。
queue-here = 開局時，我會在這裡標註你。
queue-in-dms = 到時候我可能無法在這裡發言，所以對局會在你和我的私訊裡進行。
queue-dm-if-nobody = 如果找不到對手，我會私訊告訴你。
queue-name = 對手和對方所在的頻道會看到你的顯示名稱 **{ $name }** 和你的每一步；如果這局計積分，也會看到你的積分。
queue-stopped = 已停止找對手。
queue-matched = 找到對手了，對局已經開始。
queue-expired-quick = 十分鐘內沒找到對手，配對已停止。你可以改找每步限時一天的慢速對戰，配對會持續三天。
queue-expired = 三天內沒找到對手，配對已停止。
queue-turned-off = 管理員在你發起配對的伺服器關閉了找對手功能，所以配對停止了。

queue-dm-again = 從這裡再找一次的話，對局會在這個私訊裡進行。
queue-dm-matched = 🔔 你在網頁版發起的配對（{ $terms }）**找到對手了**。對局已經開始，正在網頁版等你。
queue-dm-no-turns = 我不會每回合都通知你，記得每天看一下盤面。

refusal-queue-turned-off = 這個伺服器的管理員關閉了找對手功能。請在和我的私訊裡使用 `/numeron find`。
refusal-queue-cannot-speak-later = 我不是這裡的成員，過幾天找到對手時沒辦法通知你。請在和我的私訊裡使用 `/numeron find`，或選擇較短的限時。
refusal-queue-in-quick-duel = 你正在進行快速對戰。請先打完，或把 `clock` 設為「1 天」，改找慢速對戰。

queue-about = 和來自 Discord 或網頁版的真人對戰。對方會看到你的顯示名稱。
queue-web-quick = 請讓這個分頁保持開啟。就算你正在打練習賽，對局也會自動在這裡開啟。
queue-web-slow = 你可以關閉這個分頁。只要你允許私訊，配對結束時機器人就會在 Discord 私訊你。對局會出現在首頁。
queue-web-slow-guest = 訪客在這個網站以外收不到通知。如果關閉分頁，請每天用這個瀏覽器查看首頁，對局只會等你一天。
queue-web-in-chat = 這次配對是在 Discord 發起的，所以對局也會在那裡進行。
queue-to-game = 前往對局
queue-label-clock = 每步限時
queue-label-digits = 位數
queue-label-items = 道具
queue-label-any = 不限
queue-label-quick = 10 分鐘內
queue-digits = { $digits }
queue-items-all = 全部
queue-items-none = 無
queue-items-draft = 自選
page-find = 找對手
page-find-note = 和真人對戰，馬上打或分幾天慢慢打
page-queue-found = 找到對手了，對局就在首頁。
