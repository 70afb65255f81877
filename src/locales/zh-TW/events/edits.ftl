### Changing a tournament.

command-tournament-edit = 主辦人：修改名稱、開賽時間、賽制或規則，並保留報名名單
option-edit-name = 新的名稱
option-edit-format = 賽制
option-edit-starts = 新的開賽時間，例如 21:00、30分鐘後。填「無」就由你手動開賽
option-edit-break = 每輪之間的休息時間，例如 5分鐘、1週，或填「無」
option-edit-length = 競技場：總共進行多久，例如 45分鐘
option-edit-teams = 以逗號分隔的隊名、隊伍數，或填「無」

edited = 你修改了 **{ $name }**，已報名的人都不受影響。
edited-by = ✏️ { $by } 修改了 **{ $name }**。
rescheduled-by = ⏰ { $by } 更改了 **{ $name }** 的時間。
edited-start = 新的開賽時間：{ $when }
edited-no-start = 現在沒有預定時間，由主辦人宣布開賽。
edited-check-in = 先前的報到已清除，開賽前我會標註大家重新報到。
edited-next-round = 下一輪改於 { $when } 開始。
edited-break-over = 休息結束了。
edited-name = 名稱：{ $name }
edited-format = 賽制：{ $system }
edited-terms = 規則：{ $terms }
edited-rounds = 輪數：{ $rounds }
edited-no-rounds = 輪數：依賽制而定
edited-length = 比賽時間：{ $length }
edited-no-length = 比賽時間：打完最後一輪為止
edited-break = 每輪之間休息：{ $length }
edited-no-break = 每輪之間休息：無
edited-teams = 隊伍：{ $teams }。分隊名單請看報名訊息，也可以從那裡的選單換隊。
edited-no-teams = 隊伍：無，改為個人賽
edited-zone = 我以 `{ $zone }` 時區解讀你輸入的時間。
edited-no-ping = 已經為了改時間標註過玩家 { $count } 次，所以這次只公告，不標註。
called-off = 🛑 **{ $name }** 已取消。

zone-offer = **這不是你的時區嗎？**選擇你的時區，我會修正開賽時間。
zone-offer-server = { zone-offer }這個伺服器也會改用該時區。
start-zones-asia = 更多時區：亞洲與大洋洲
start-zones-europe = 更多時區：歐洲與非洲
start-zones-america = 更多時區：美洲
zone-chosen = **{ $name }** 的時間現在以 `{ $zone }` 為準。
zone-chosen-server = **{ $name }** 和這個伺服器的時區都設為 `{ $zone }` 了。

duration-days = { $count } 天
duration-hours = { $count } 小時
duration-minutes = { $count } 分鐘
duration-seconds = { $count } 秒
duration-both = { $first } { $second }

refusal-edit-nothing-named = 請指定要修改什麼，例如 `/tournament edit starts:21:00`。
refusal-edit-nothing-changed = 比賽原本就是這樣設定的，所以沒有任何變更。
refusal-edit-fixed = 比賽已經開始，開賽時間、賽制、規則和隊伍都不能再改。你還是可以修改 `name`、`break`、`repeat`、瑞士制的 `rounds` 和競技場的 `length`。
refusal-edit-start-passed = 這個開賽時間已經過了，請用 `/tournament edit` 設定晚一點的時間。
refusal-edit-postponed = 開放報到之後已經延後 { $count } 次了。請選 { $minutes } 分鐘內的時間，或用 `/tournament start` 或 `/tournament cancel`。
refusal-edit-rounds = `rounds` 包含已經打完的輪數，而且同樣兩人不能交手兩次。請在 { $least } 到 { $most } 之間選擇。
refusal-edit-length = `length` 是從開賽算起，而競技場已經進行了 { $minutes } 分鐘。請選更長的時間。
refusal-past-without-zone = 這個伺服器沒有設定時區，以我的時區來看，這個時間已經過了。請選晚一點的時間，或寫成 `3小時後` 這樣。管理員可以在 `/numeron settings` 設定時區。
