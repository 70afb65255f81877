### The web board's home page and the Activity's lobby.

page-tagline = 搶先一步，猜出對方的號碼。
page-about = 1A2B 猜數字的推理對戰：藏好自己的號碼，靠每次猜測得到的線索，搶先找出對手的號碼。
page-example = 謎底是 253 時，猜 123 會得到
page-lesson-link = 第一次玩？2 分鐘學會
page-hello = { $name }，準備好了嗎？
page-your-games = 你的對局
page-listed-due = 輪到你了
page-listed-waiting = 等待中
page-listed-invited = 有人向你邀戰
page-listed-open = 邀請
page-listed-watch = 觀戰
page-practice = 練習賽
page-practice-note = 和機器人對戰。它的謎底貼了封條，無法作弊。
page-practice-start = 開始練習賽
page-opponent = 對手
page-rival-easy = 啾啾
page-rival-normal = 阿空
page-rival-hard = 阿仁
page-rival-master = 師父
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = 和朋友對戰
page-friend-note = 傳連結給朋友，有瀏覽器就能玩。
page-friend-replaces = 你的邀請還有效。改用新規則，會取代原本的邀請和連結。
page-friend-start = 建立邀請
page-dares = { title-dare }
page-dares-note = 藏一個謎底讓朋友來猜。
page-daily = { title-daily }
page-daily-note = 每天一個謎底，只能挑戰一次。你幾次能猜中？
page-daily-start = 玩今天的謎題
page-daily-under-way =
    { $calls ->
        [0] 挑戰已經開始，等你猜第一次。
       *[other] 挑戰進行中，目前猜了 { $calls } 次。
    }
page-daily-solved = 你今天猜 { $calls } 次解開了。
page-daily-unsolved = 今天的挑戰已結束。
page-daily-continue = 繼續
page-daily-result = 查看成績
page-daily-more = 連續天數與考古題
page-to-training = { home-training-name }
page-puzzle = 謎題
page-puzzle-note = 只要找出謎底就好。指定編號，朋友就能玩同一題。
page-puzzle-number = 編號（選填）
page-puzzle-start = 開始解謎
page-lesson = { button-tutorial }
page-lesson-note = 邊玩邊學規則和六個道具
page-record = 你的戰績
page-record-note = 過去的對局、覆盤，以及你的資料
page-analysis = 分析
page-analysis-note = 輸入線索，查看剩下的號碼和最佳解
page-lobby = 這個頻道
page-lobby-rated = 這裡的對戰會在頻道公告，並計入這個伺服器的積分。
page-lobby-unrated = 這裡的對戰是友誼賽，不計積分。
page-lobby-empty = 還沒有其他人加入活動。
page-challenge = 邀戰
page-challenge-anyone = 公開邀戰
page-playing = 對局中
page-own-terms = 自訂規則
