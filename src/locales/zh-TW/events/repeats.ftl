### Tournaments that repeat, and the announcement of what is coming.

option-repeat = 這場比賽結束後，自動開放隔天或下週的下一場
option-name-repeat = repeat
choice-repeat-daily = 每天（daily）
choice-repeat-weekly = 每週（weekly）
choice-repeat-off = 不重複（off）
option-edit-repeat = 多久舉辦一次，從這場的開賽時間算起

button-run-again = 再辦一場
button-join-next = 報名下一場
status-repeats-daily = 🔁 每天舉辦。這場結束後就開放下一場報名。
status-repeats-weekly = 🔁 每週舉辦。這場結束後就開放下一場報名。
series-scheduled-daily = 🔁 每天同一時間舉辦。某一場改期或晚開賽，不會影響其他場的時間。
series-scheduled-weekly = 🔁 每週同一天、同一時間舉辦。某一場改期或晚開賽，不會影響其他場的時間。
series-unscheduled-daily = 🔁 每天舉辦，時間以你這場開賽的時間為準。
series-unscheduled-weekly = 🔁 每週舉辦，星期幾和時間都以你這場開賽的時候為準。
series-ends = 用 `/tournament edit repeat:off` 或 `/tournament cancel` 可以停止定期舉辦；連續 { $count } 場沒有人報名也會停止。
edited-repeat-daily = 🔁 每天舉辦，從這場的開賽時間算起。
edited-repeat-weekly = 🔁 每週舉辦，從這場的開賽時間算起。
edited-no-repeat = 不再定期舉辦，這是最後一場。
edited-only-this-daily = 🔁 只有這一場改時間。之後的比賽也要改的話，請輸入 `/tournament edit repeat:daily`。
edited-only-this-weekly = 🔁 只有這一場改時間。之後的比賽也要改的話，請輸入 `/tournament edit repeat:weekly`。
series-next = 🔁 下一場是 **{ $name }**，將於 { $when } 開賽。
series-stopped = 🔁 定期舉辦也一併停止，之後不會再有比賽。
series-stopped-unjoined = 🔁 最近 { $count } 場都沒有人報名，所以停止定期舉辦。
series-stopped-host-forgotten = 🔁 主辦人已刪除資料，所以停止定期舉辦。
series-stopped-host-not-allowed = 🔁 伺服器變更了主辦資格，所以停止定期舉辦。
series-resume = 想繼續定期舉辦，請按**再辦一場**。
again-opened = **{ $name }** 開放報名了，由你主辦。我會把報名訊息發在這個頻道。
again-scheduled = 將於 { $when } 開賽。想立刻開賽，請用 `/tournament start`。
again-unscheduled = 你輸入 `/tournament start` 就會開賽。
refusal-already-run-again = 這場比賽已經再辦過了。這個頻道最新的比賽請看 `/tournament standings`。

upcoming-sign-up = 📣 **{ $name }** 開放報名 · { $system } · { $host } 主辦
upcoming-moved = 🕒 **{ $name }** 的開賽時間改了。
upcoming-off = 🛑 **{ $name }** 已取消。
upcoming-scheduled = 將於 { $when } 在 { $channel } 開賽。
upcoming-unscheduled = 比賽在 { $channel } 舉行，由主辦人宣布開賽。
upcoming-begun = 已經在 { $channel } 開賽了。
home-event = 🏆 **下一場比賽**：{ $name }
home-event-entered = 🏆 **下一場比賽**：{ $name } · ✅ 已報名
refusal-join-in-its-channel = 那場比賽的頻道不一定對這裡的所有人開放，所以不能從這裡報名。請到 { $channel } 按**報名**。
