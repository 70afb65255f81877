### Changing a tournament.

command-tournament-edit = 主办人：修改名称、开赛时间、赛制或规则，已有报名保留
option-edit-name = 新名称
option-edit-format = 赛制
option-edit-starts = 新的开赛时间，如 21:00、30分钟后。填“无”则由你手动开赛
option-edit-break = 每轮之间的休息时间，如 5分钟、1周，或填“无”
option-edit-length = 竞技场：总时长，如 45分钟
option-edit-teams = 用逗号隔开的队名、队伍数量，或填“无”

edited = 你修改了 **{ $name }**。已有的报名仍然有效。
edited-by = ✏️ { $by } 修改了 **{ $name }**。
rescheduled-by = ⏰ { $by } 调整了 **{ $name }** 的时间。
edited-start = 新的开赛时间：{ $when }
edited-no-start = 不再定时开赛，改由主办人宣布开始。
edited-check-in = 已有的签到已清空。我会在开赛前 @ 大家重新签到。
edited-next-round = 下一轮改为 { $when } 开始。
edited-break-over = 休息结束。
edited-name = 名称：{ $name }
edited-format = 赛制：{ $system }
edited-terms = 规则：{ $terms }
edited-rounds = 轮数：{ $rounds }
edited-no-rounds = 轮数：由赛制决定
edited-length = 时长：{ $length }
edited-no-length = 时长：打完最后一轮为止
edited-break = 轮间休息：{ $length }
edited-no-break = 轮间休息：无
edited-teams = 队伍：{ $teams }。分队情况见报名消息，可以用它的菜单换队。
edited-no-teams = 队伍：不分队，各自为战
edited-zone = 我按 `{ $zone }` 时区理解你输入的时间。
edited-no-ping = 因为改时间，我已经 @ 过选手 { $count } 次，这次只公布，不再 @ 大家。
called-off = 🛑 **{ $name }** 已取消。

zone-offer = **时区不对**？选择你的时区，我会更正开赛时间。
zone-offer-server = { zone-offer }它也会成为本服务器的时区。
start-zones-asia = 更多时区：亚洲和大洋洲
start-zones-europe = 更多时区：欧洲和非洲
start-zones-america = 更多时区：美洲
zone-chosen = **{ $name }** 的时间现在按 `{ $zone }` 计算。
zone-chosen-server = **{ $name }** 和本服务器的时区已设为 `{ $zone }`。

duration-days = { $count } 天
duration-hours = { $count } 小时
duration-minutes = { $count } 分钟
duration-seconds = { $count } 秒
duration-both = { $first } { $second }

refusal-edit-nothing-named = 请指明要改什么，例如 `/tournament edit starts:21:00`。
refusal-edit-nothing-changed = 赛事本来就是这样设置的，没有改动。
refusal-edit-fixed = 赛事已经开始，开赛时间、赛制、规则和队伍都不能再改。还能改的有 `name`、`break`、`repeat`、瑞士轮的 `rounds` 和竞技场的 `length`。
refusal-edit-start-passed = 这个开赛时间已经过去了。请用 `/tournament edit` 设一个晚些的时间。
refusal-edit-postponed = 开放签到后，开赛已经推迟了 { $count } 次。请选 { $minutes } 分钟以内的时间，或用 `/tournament start` 或 `/tournament cancel`。
refusal-edit-rounds = `rounds` 包含已打完的轮次，而且两名选手不能重复交手。请在 { $least } 到 { $most } 之间选择。
refusal-edit-length = `length` 从开赛算起，而竞技场已进行了 { $minutes } 分钟。请选更长的时长。
refusal-past-without-zone = 本服务器没有设置时区，而按我的时区，这个时间已经过去了。请选晚些的时间，或写成 `3小时后` 这样的形式。管理员可以在 `/numeron settings` 中设置时区。
