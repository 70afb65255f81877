### Tournaments and their games.

system-knockout = 淘汰赛
system-swiss = 瑞士轮
system-league = 循环赛
system-arena = 竞技场
system-show = 电视赛
system-knockout-about = 输一场即淘汰。如有轮空名额，给等级分最高的选手。
system-swiss-about = 每轮人人上场，和同分的选手交手。
system-league-about = 所有选手两两交手。
system-arena-about = 随时加入，能打几局打几局。赢一局得 2 分，上一局也赢了则得 4 分。
system-show-about = 先打小组赛，再打决赛。请在下方选三个道具，每个在整场赛事中只能用一次。
team-name = # 队
tournament-thread-name = { $name } · { $number } 号桌

button-join = 报名
button-leave-sign-up = 取消报名
button-leave-event = 退赛
button-check-in = 签到
button-standings = 排名
button-best-game = 复盘最佳对局
menu-team = 加入队伍
menu-show = 选三个道具并报名
tournament = 🏆 **{ $name }** · { $system } · 由 { $host } 主办
status-open = 点击**报名**即可参赛。主办人输入 `/tournament start` 后开赛。
status-scheduled = 将于 { $when } 开赛。点击**报名**，我会在开赛前 @ 你签到。
status-check-in = 将于 { $when } 开赛。请立即**签到**，否则无法参赛。
status-length = 时长 { $minutes } 分钟。
status-planned-rounds = 轮数：{ $rounds }
status-planned-break = 轮间休息：{ $length }
status-paused = ⏸ 已暂停。进行中的对局照常继续，但不再开始新对局。
status-arena = ▶ 将于 { $when } 停止安排新对局。
status-break = ☕ 下一轮将于 { $when } 开始。
status-round = ▶ 第 { $round }/{ $rounds } 轮
status-won = 🏁 已结束。冠军：{ $champion }
status-unwon = 🏁 已结束，没有产生冠军。
status-off = 赛事已取消。
heading-players = 选手
heading-standings = 排名
heading-swiss = 排名：积分 · 对手分
heading-swiss-web = { heading-standings }
heading-group = 第 { $group } 组
heading-playing = 正在进行
nobody-yet = 暂时没人
withdrawn-mark = 已退赛
annulled-mark = 提前退赛，成绩不计
round-final = 决赛
round-semi = 半决赛
round-quarter = 四分之一决赛
round-numbered = 第 { $round } 轮
meeting-bye = { $side } 轮空
meeting-match-score = 目前 { $host }–{ $guest }
meeting-walkover = { $winner } 不战而胜：{ $absent } 未出场
meeting-no-show = { $host } 和 { $guest } 都未出场，均不得分
meeting-opponent-gone = { $side } 没有对局：{ $absent } 已退赛

created = **{ $name }** 已创建，我这就在本频道发布报名消息。想立即开赛，请用 `/tournament start`。
time-read-as = 我按 `{ $zone }` 时区理解你输入的时间，也就是 { $when }。管理员可以在 `/numeron settings` 中设置时区。
joined = 你已报名 **{ $name }**。
joined-team = 你的队伍：{ $team }
joined-hand = 你的道具：{ $items }
joined-undrafted = 请在报名消息的菜单里选三个道具，否则我会替你随机选。
joined-checked-in = ✅ 签到成功。对局就绪时，我会在子区里 @ 你。
joined-scheduled = 我会在开赛前 @ 你签到。
joined-waiting = 对局就绪时，我会在子区里 @ 你。
left-event = 你已退出 **{ $name }**。
order-done = 好了，我这就在频道里公布。
exported = 这是 **{ $name }** 的对阵记录。表格软件会舍入较长的 ID，请以名字为准，或把 ID 列按文本导入。

reminder = ⏰ **{ $name }** 将于 { $when } 开赛。请点击**签到**，否则无法参赛。
began = 🎬 **{ $name }** 开赛！我会在对局的子区里 @ 你。
began-by = 🎬 { $by } 宣布 **{ $name }** 开赛！我会在对局的子区里 @ 你。
began-dropped = 以下选手没有签到，未能参赛：{ $players }
round-began = 🔔 **{ $name }**：{ $round }
break-began = ☕ **{ $name }** 进入休息时间。下一轮将于 { $when } 开始。
paused-by = ⏸ { $by } 暂停了 **{ $name }**。进行中的对局照常继续，但不再开始新对局。
resumed-by = ▶ { $by } 恢复了 **{ $name }**。
removed-by = 🚪 { $by } 把 { $player } 移出了 **{ $name }**。
ruled-by = ⚖️ { $by } 判定了 **{ $name }** 的一场结果：{ $result }
cancelled-by = 🛑 { $by } 取消了 **{ $name }**。
ended-too-few = 🛑 **{ $name }** 已取消：签到人数不足。
ended-abandoned = 🛑 **{ $name }** 已取消：30 天内没有开赛。
ended-unwon = 🏁 **{ $name }** 已结束。没有选手留下来争冠，冠军空缺。
title-taken = 🏆 { $champion } 夺得 **{ $name }** 的冠军！
title-team = { $team }（{ $members }）
best-game = ⭐ 最佳对局：{ $host } vs { $guest }
best-game-close =
    { $count ->
        [1] 输的一方已经排除到只剩一种可能了！
       *[other] 输的一方还剩 { $count } 种可能。
    }

tournament-game-round =
    { $round ->
        [0] 🏆 竞技场对局
       *[other] 🏆 赛事对局，第 { $round } 轮
    }
tournament-game-deadline = 请尽快准备，否则本局将于 { $when } 判负，并按退赛处理。
first-paired = 🎬 { $player } 先手。
tournament-game-replayed = 这场对阵必须分出胜负，加赛一局！
tournament-game-left = { $player } 退出对局，按退赛处理。{ $winner } 不战而胜。
tournament-game-lapsed = { $absent } 没有按时准备好，按退赛处理。{ $winner } 不战而胜。
tournament-game-lapsed-both = { $host } 和 { $guest } 都没有按时准备好，均按退赛处理。
conceded-late-withdrawn = { $player } 没有按时准备好，视为整场认输，并按退赛处理。
tournament-game-aborted = { $title }：本局已取消。如果这场对阵还没有结果，将会重赛。
tournament-game-stranded = { $title }：我一整天都联系不上双方，均按退赛处理。
forfeit-confirm = 要退出吗？对手将不战而胜，你会被按退赛处理。
unrated-terms = 本局不计等级分，因为本服务器只有使用默认规则的对战才计分。

refusal-host-role = 这里只有管理员和 { $role } 可以办赛，请联系他们。
refusal-host-moderators = 这里只有管理员可以办赛，请联系他们。
refusal-channel-has-tournament = 本频道已有一场赛事。请等它结束，或用 `/tournament cancel` 取消，也可以换个频道。
refusal-tournaments = 本服务器已有 { $count } 场未结束的赛事。请先完成或取消一场。
refusal-misfit = { $system }用不到 `{ $option }`。请去掉这个选项，或换一种赛制。
refusal-no-tournament = 本频道没有赛事。可以用 `/tournament create` 创建一场。
refusal-tournament-elsewhere = 本频道没有赛事。{ $channel } 里有一场，请到那里使用命令。
refusal-tournament-over = 这场赛事已经结束。用 `/tournament standings` 查看结果，或用 `/tournament create` 再办一场。
refusal-not-begun = 赛事还没开始。可以用 `/tournament start` 开赛。
refusal-begun = 赛事已经开始，不能自行报名了。主办人也许还能用 `/tournament add` 把你加进来。
refusal-running = 赛事已在进行中。用 `/tournament standings` 可以查看排名。
refusal-paused = 赛事已经暂停了。想继续，请用 `/tournament resume`。
refusal-full = 赛事已满 { $count } 人。如果开赛前有人取消报名，可以再试试。
refusal-too-few = 至少要有两名选手才能开赛；如果分队，两人还须在不同的队伍。请等更多人报名。
refusal-not-entered = 你没有参加这场赛事。用 `/tournament standings` 看看还能不能报名。
refusal-barred = 你已被移出这场赛事，不能再报名，但仍可以观战。
refusal-former-entrant = 你在删除数据前参加过这场赛事，不能再次报名，但仍可以观战。
refusal-choices-stand = 开赛后不能再更换队伍和道具。
refusal-event-host = 只有主办人 { $host }、协办人或管理员能这样做，请联系他们。
refusal-stranger = { $player } 没有参加这场赛事。用 `/tournament standings` 可以查看选手名单。
refusal-no-pairing = { $player } 没有这场对阵。用 `/tournament standings` 可以查看所有对阵。
refusal-which-round = 你指的是 { $player } 的哪一局？加上 `round:{ $finished }` 更正已结束的那局，或加上 `round:{ $running }` 终止并判定进行中的那局。
refusal-needs-winner = 这场对阵必须分出胜负。请去掉 `draw`。
refusal-no-threads-here = 赛事需要普通的文字频道，我才能创建子区。请到这样的频道里创建。
refusal-name = 名称需要 1 到 { $count } 个字符，请换一个。
refusal-teams = 请填 2 到 { $count } 个不同的队名，用逗号隔开，如 `红队, 蓝队`；也可以只填队伍数量。
