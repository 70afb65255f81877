### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = 淘汰賽
system-swiss = 瑞士制
system-league = 循環賽
system-arena = 競技場
system-show = 電視節目制
system-knockout-about = 輸一場就淘汰。如果有輪空，由積分最高的玩家優先。
system-swiss-about = 每個人每一輪都上場，對上得分相同的對手。
system-league-about = 每個人都和其他所有人交手。
system-arena-about = 能打幾局就打幾局，隨時都能加入。獲勝得 2 分，上一局也贏的話得 4 分。
system-show-about = 先打分組賽，再打決賽。請在下方選三個道具，每個在整場比賽中只能用一次。
team-name = # 隊
tournament-thread-name = { $name } · 第 { $number } 桌

button-join = 報名
button-leave-sign-up = 取消報名
button-leave-event = 退賽
button-check-in = 報到
button-standings = 排名
button-best-game = 覆盤最佳對局
menu-team = 選擇隊伍並報名
menu-show = 選三個道具並報名
tournament = 🏆 **{ $name }** · { $system } · { $host } 主辦
status-open = 按**報名**參加。主辦人輸入 `/tournament start` 就會開賽。
status-scheduled = 將於 { $when } 開賽。按**報名**參加，開賽前我會標註你來報到。
status-check-in = 將於 { $when } 開賽。請現在**報到**，否則無法參賽。
status-length = 比賽時間 { $minutes } 分鐘。
status-planned-rounds = 輪數：{ $rounds }
status-planned-break = 每輪之間休息：{ $length }
status-paused = ⏸ 暫停中。進行中的對局照常繼續，但不會開始新的對局。
status-arena = ▶ 將於 { $when } 停止安排新的對局。
status-break = ☕ 下一輪將於 { $when } 開始。
status-round = ▶ 第 { $round } 輪，共 { $rounds } 輪
status-won = 🏁 已結束。冠軍：{ $champion }
status-unwon = 🏁 已結束，冠軍從缺。
status-off = 比賽已取消。
heading-players = 參賽者
heading-standings = 排名
heading-swiss = 排名：得分 · 對手分
heading-swiss-web = { heading-standings }
heading-group = 第 { $group } 組
heading-playing = 對戰中
nobody-yet = 還沒有人
withdrawn-mark = 已退賽
annulled-mark = 提早退賽，對局不列入計算
round-final = 決賽
round-semi = 四強賽
round-quarter = 八強賽
round-numbered = 第 { $round } 輪
meeting-bye = { $side } 輪空
meeting-match-score = 目前 { $host }–{ $guest }
meeting-walkover = { $winner } 不戰而勝：{ $absent } 未出賽
meeting-no-show = { $host } 和 { $guest } 都沒出賽，雙方都不得分
meeting-opponent-gone = { $side } 沒有對局：{ $absent } 已退賽

created = **{ $name }** 開放報名了，我會把報名訊息發在這個頻道。想立刻開賽，請用 `/tournament start`。
time-read-as = 我以 `{ $zone }` 時區解讀你輸入的時間，也就是 { $when }。管理員可以在 `/numeron settings` 設定時區。
joined = 你已報名 **{ $name }**。
joined-team = 你的隊伍：{ $team }
joined-hand = 你的道具：{ $items }
joined-undrafted = 請從報名訊息的選單選三個道具，不然我會隨機幫你選。
joined-checked-in = ✅ 報到完成。輪到你上場時，我會在討論串標註你。
joined-scheduled = 開賽前我會標註你來報到。
joined-waiting = 輪到你上場時，我會在討論串標註你。
left-event = 你已退出 **{ $name }**。
order-done = 好了，我會在頻道裡公告。
exported = 這是 **{ $name }** 的場次資料。試算表會把很長的 ID 四捨五入，請改看名字，或把 ID 欄位以文字格式匯入。

reminder = ⏰ **{ $name }** 將於 { $when } 開賽。請按**報到**，否則無法參賽。
began = 🎬 **{ $name }** 開賽了！我會在你的對局討論串標註你。
began-by = 🎬 { $by } 宣布 **{ $name }** 開賽！我會在你的對局討論串標註你。
began-dropped = 這些玩家沒有報到，未列入參賽名單：{ $players }
round-began = 🔔 **{ $name }**：{ $round }
break-began = ☕ **{ $name }** 休息一下，下一輪將於 { $when } 開始。
paused-by = ⏸ { $by } 暫停了 **{ $name }**。進行中的對局照常繼續，但不會開始新的對局。
resumed-by = ▶ { $by } 宣布 **{ $name }** 繼續進行。
removed-by = 🚪 { $by } 已將 { $player } 從 **{ $name }** 除名。
ruled-by = ⚖️ { $by } 指定了 **{ $name }** 的一場結果：{ $result }
cancelled-by = 🛑 { $by } 取消了 **{ $name }**。
ended-too-few = 🛑 **{ $name }** 已取消：報到的人數不足。
ended-abandoned = 🛑 **{ $name }** 已取消：30 天內沒有開賽。
ended-unwon = 🏁 **{ $name }** 結束了。沒有人留下來爭冠，冠軍從缺。
title-taken = 🏆 { $champion } 奪得 **{ $name }** 冠軍！
title-team = { $team }（{ $members }）
best-game = ⭐ 最佳對局：{ $host } 對 { $guest }
best-game-close =
    { $count ->
        [1] 輸家只剩最後一組可能的號碼！
       *[other] 輸家還剩 { $count } 組可能的號碼。
    }

tournament-game-round =
    { $round ->
        [0] 🏆 競技場對局
       *[other] 🏆 比賽第 { $round } 輪
    }
tournament-game-deadline = 請盡快準備好，否則這局將於 { $when } 判你落敗，並視同退賽。
first-paired = 🎬 由 { $player } 先攻。
tournament-game-replayed = 這個場次必須分出勝負，再打一局！
tournament-game-left = { $player } 退出了，視同退賽。{ $winner } 不戰而勝。
tournament-game-lapsed = { $absent } 沒有及時準備好，視同退賽。{ $winner } 不戰而勝。
tournament-game-lapsed-both = { $host } 和 { $guest } 都沒有及時準備好，雙方視同退賽。
conceded-late-withdrawn = { $player } 沒有及時準備好，系列賽視同棄權，並從比賽退賽。
tournament-game-aborted = { $title }：這局取消了。如果這個場次還沒有結果，就會重賽。
tournament-game-stranded = { $title }：我一整天都聯絡不上玩家，雙方視同退賽。
forfeit-confirm = 要退出嗎？對手會不戰而勝，你也會視同退賽。
unrated-terms = 這局不計積分，因為這個伺服器只計採用預設規則的對戰。

refusal-host-role = 這裡只有管理員和 { $role } 可以主辦比賽，請找他們幫忙。
refusal-host-moderators = 這裡只有管理員可以主辦比賽，請找他們幫忙。
refusal-channel-has-tournament = 這個頻道已經有比賽了。請等它結束、用 `/tournament cancel` 取消，或改到其他頻道。
refusal-tournaments = 這個伺服器已經有 { $count } 場比賽了，請先完成或取消其中一場。
refusal-misfit = { $system }用不到 `{ $option }`。請不要填這個選項，或改選其他賽制。
refusal-no-tournament = 這個頻道沒有比賽。用 `/tournament create` 辦一場吧。
refusal-tournament-elsewhere = 這個頻道沒有比賽。{ $channel } 有一場，請到那裡使用指令。
refusal-tournament-over = 這場比賽已經結束了。`/tournament standings` 可以看結果，`/tournament create` 可以再辦一場。
refusal-not-begun = 比賽還沒開始，用 `/tournament start` 就能開賽。
refusal-begun = 比賽已經開始，你無法自行報名。主辦人或許還能用 `/tournament add` 把你加進去。
refusal-running = 比賽已經在進行了。排名請看 `/tournament standings`。
refusal-paused = 比賽已經暫停了。要繼續，請用 `/tournament resume`。
refusal-full = 比賽已經額滿（{ $count } 人）。如果開賽前有人取消報名，可以再試試。
refusal-too-few = 至少要有兩位玩家才能開賽；有分隊的話，還必須分屬不同隊。請等更多人報名。
refusal-not-entered = 你沒有參加這場比賽。能不能報名請看 `/tournament standings`。
refusal-barred = 你已被這場比賽除名，不能再報名，但還是可以觀戰。
refusal-former-entrant = 你在刪除資料之前參加過這場比賽，不能再次報名，但還是可以觀戰。
refusal-choices-stand = 開賽之後就不能更換隊伍和道具了。
refusal-event-host = 只有主辦人 { $host }、協辦人或管理員可以這麼做，請找他們幫忙。
refusal-stranger = { $player } 沒有參加這場比賽。參賽者請看 `/tournament standings`。
refusal-no-pairing = { $player } 沒有這個場次。所有場次請看 `/tournament standings`。
refusal-which-round = 你指的是 { $player } 的哪一局？要更正已結束的那局，請加上 `round:{ $finished }`；要中止並裁定進行中的那局，請加上 `round:{ $running }`。
refusal-needs-winner = 這個場次必須分出勝負，請不要填 `draw`。
refusal-no-threads-here = 比賽要辦在我能開討論串的一般文字頻道，請到那樣的頻道建立。
refusal-name = 名稱要有 1 到 { $count } 個字，請換一個。
refusal-teams = 請輸入 2 到 { $count } 個不同的隊名，以逗號分隔，例如 `紅隊, 藍隊`，或只輸入隊伍數。
