### Names of players, levels and rules, and the titles of games.
###
### The terms of docs/glossary.md, as used in Taiwan. The player is 你. The bot is 機器人, and says 我.
### A space stands between Chinese and Latin letters or digits. A time variable follows 將於 or 於.
###
### secret = 謎底, digit = 數字, number = 號碼 (counted in 組), place = 位置 (第 1 位), card = 牌
### call = 猜, 猜測, reply = 判定, clue = 線索, possible number = 可能的號碼, hit = 猜中
### turn = 回合, move = 步, item = 道具, defence = 防禦, bluff = 假動作, draft = 自選道具
### fair start = 公平開局, last turn = 追平回合, clock = 限時, rules = 規則, first, second player = 先攻, 後攻
### board = 盤面, web board = 網頁版, notes = 筆記, seal = 封條
### game = 對局, 局, duel = 對戰 (friendly 友誼賽, slow 慢速, quick 快速), match = 系列賽, opponent = 對手
### invitation = 邀請, challenge = 邀戰, practice = 練習賽, level = 難度, puzzle = 謎題
### daily puzzle = 每日謎題, archive = 考古題, streak = 連續天數, par = 標準桿, dare = 戰帖, attempt = 挑戰
### search = 找對手, 配對, guest = 訪客, tie = 平手, resign = 認輸, give up = 放棄, back out = 退出
### concede = 棄權, cancel = 取消, rating = 積分, leaderboard = 排行榜, record = 戰績
### hint = 提示, Assist = 輔助, review = 覆盤, grade = 評價, solver, coach = 電腦, skill = 技術分, retry = 重來
### training = 訓練, problem = 題目, answer = 答案, solution = 詳解, streak run = 連對挑戰
### ladder = 闖關, stage = 關卡, habit = 習慣
### tournament = 比賽, format = 賽制, cup = 盃賽, host = 主辦人, co-host = 協辦人, moderator = 管理員
### sign-up = 報名, check-in = 報到, round = 輪, pairing = 場次, bye = 輪空, walkover = 不戰而勝
### leave, withdrawn = 退賽 (取消報名 before the start), remove = 除名, standings = 排名, title = 冠軍, series = 定期舉辦
### season = 賽季, season points = 賽季點數, feed = 動態頻道
### server = 伺服器, thread = 討論串, DM = 私訊, role = 身分組, ping = 標註, Activity = 活動

name-player = 玩家
name-bot = 機器人
name-anyone = 任何人
name-forgotten = 已離開的玩家
name-puzzle = 謎題
character-easy = 🐣 啾啾
character-normal = 🦊 阿空
character-hard = 🐺 阿仁
character-master = 🦉 師父
level-easy = 簡單
level-normal = 普通
level-hard = 困難
level-master = 大師
clock-30s = 30 秒
clock-1m = 1 分鐘
clock-10m = 10 分鐘
clock-1d = 1 天
permission-view = 檢視頻道
permission-send = 發送訊息
permission-send-in-threads = 在討論串中傳送訊息
permission-embed = 嵌入連結
thread-name = Numer0n 對戰
title-duel = { $host } vs { $guest }
title-practice = 練習賽：{ $host } vs { $guest } 扮演的 { $who }（{ $level }）
title-puzzle = { $host } 的謎題
title-numbered = { $host } 的第 { $number } 號謎題
title-daily = 每日謎題
title-in = { $title }（在 { $channel }）
terms-digits = { $digits } 位數
terms-items-all = 全部道具
terms-items-none = 無道具
terms-items-draft = 自選道具
terms-reply = 後攻有追平回合
terms-fair = 公平開局
terms-best-of =
    { $games ->
        [3] 三戰兩勝
        [5] 五戰三勝
        [7] 七戰四勝
       *[other] { $games } 局制
    }
terms-clock = 每步 { $clock }

permission-threads = 建立公開討論串
permission-attach = 附加檔案
permission-roles = 管理身分組

list-separator = 、
sentence-separator = { "" }
labelled = { $label }：{ $value }
