### Tournaments that repeat, and the announcement of what is coming.

option-repeat = 本场结束后自动创建下一场，间隔一天或一周
option-name-repeat = repeat
choice-repeat-daily = 每天（daily）
choice-repeat-weekly = 每周（weekly）
choice-repeat-off = 不重复（off）
option-edit-repeat = 多久办一次，从本场开赛时算起

button-run-again = 再办一场
button-join-next = 报名下一场
status-repeats-daily = 🔁 每天举办。本场结束后开放下一场的报名。
status-repeats-weekly = 🔁 每周举办。本场结束后开放下一场的报名。
series-scheduled-daily = 🔁 每天这个时间举办。某一场改期或延迟，不影响其他场次。
series-scheduled-weekly = 🔁 每周同一时间举办。某一场改期或延迟，不影响其他场次。
series-unscheduled-daily = 🔁 每天举办，时间以你宣布本场开赛的时刻为准。
series-unscheduled-weekly = 🔁 每周举办，星期和时间以你宣布本场开赛的时刻为准。
series-ends = 用 `/tournament edit repeat:off` 或 `/tournament cancel` 可以停办系列赛。连续 { $count } 场无人报名也会停办。
edited-repeat-daily = 🔁 每天举办，从本场开赛时算起。
edited-repeat-weekly = 🔁 每周举办，从本场开赛时算起。
edited-no-repeat = 不再定期举办，本场就是最后一场。
edited-only-this-daily = 🔁 只有本场改期。想让之后的场次一起改，请输入 `/tournament edit repeat:daily`。
edited-only-this-weekly = 🔁 只有本场改期。想让之后的场次一起改，请输入 `/tournament edit repeat:weekly`。
series-next = 🔁 下一场是 **{ $name }**，将于 { $when } 开赛。
series-stopped = 🔁 系列赛也随之停办，不再有后续场次。
series-stopped-unjoined = 🔁 最近 { $count } 场都无人报名，系列赛到此停办。
series-stopped-host-forgotten = 🔁 主办人已删除自己的数据，系列赛到此停办。
series-stopped-host-not-allowed = 🔁 服务器调整了办赛资格，系列赛到此停办。
series-resume = 想继续举办，请点击**再办一场**。
again-opened = **{ $name }** 已创建，由你主办。我这就在本频道发布报名消息。
again-scheduled = 将于 { $when } 开赛。想立即开赛，请用 `/tournament start`。
again-unscheduled = 你输入 `/tournament start` 后开赛。
refusal-already-run-again = 这场赛事已经续办过了。用 `/tournament standings` 可以查看本频道最新的一场。

upcoming-sign-up = 📣 **{ $name }** 开放报名 · { $system } · 由 { $host } 主办
upcoming-moved = 🕒 **{ $name }** 的开赛时间有变。
upcoming-off = 🛑 **{ $name }** 已取消。
upcoming-scheduled = 将于 { $when } 在 { $channel } 开赛。
upcoming-unscheduled = 比赛在 { $channel } 进行，由主办人宣布开赛。
upcoming-begun = 已在 { $channel } 开赛。
home-event = 🏆 **下一场赛事**：{ $name }
home-event-entered = 🏆 **下一场赛事**：{ $name } · ✅ 已报名
refusal-join-in-its-channel = 这场赛事的频道未必对这里的所有人开放，所以不能在这里报名。请到 { $channel } 点击**报名**。
