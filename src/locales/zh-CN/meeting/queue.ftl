### The search for an opponent.

command-find = 匹配来自任何服务器、私信或浏览器的对手
option-queue = 管理员：是否允许这里的人跨服匹配对手
option-name-queue = queue
queue-on = 开启
queue-off = 关闭
queue-setting = 跨服匹配：{ $state }

queue-find = 匹配对手
queue-stop = 停止匹配
queue-practice = 边等边练
queue-again = 重新匹配
queue-find-slow = 匹配慢速对战

queue-any-quick-clock = 每步最多 10 分钟
queue-looking = 🔎 **正在匹配对手**：{ $terms }
queue-alone = 现在没有其他人在等待。
queue-others =
    { $count ->
        [1] 另有 1 人在等待，所选规则和你相符。
       *[other] 另有 { $count } 人在等待，其中 { $fitting } 人所选规则和你相符。
    }
queue-others-unfit = 另有 { $count } 人在等待，但所选规则和你不同。
queue-held = 你本周缺席了好几局，所以我要到 { $when } 才开始为你匹配。
queue-until = 匹配将于 { $when } 结束。
queue-here = 对局开始时，我会在这里 @ 你。
queue-in-dms = 到时我可能无法在这里发消息，所以对局会在你和我的私信里进行。
queue-dm-if-nobody = 如果没匹配到人，我会私信告诉你。
queue-name = 对手及其所在频道会看到你的昵称 **{ $name }** 和你的每一步；如果对局计分，还会看到你的等级分。
queue-stopped = 已停止匹配。
queue-matched = 匹配成功，对局已经开始。
queue-expired-quick = 十分钟内没找到对手，匹配已结束。你可以改为匹配慢速对战：每步限时一天，匹配会持续三天。
queue-expired = 三天内没找到对手，匹配已结束。
queue-turned-off = 你发起匹配的服务器已被管理员关闭跨服匹配，匹配已结束。

queue-dm-again = 如果从这里重新匹配，对局会在这个私信里进行。
queue-dm-matched = 🔔 你在网页版发起的匹配（{ $terms }）**已找到对手**。对局已经开始，正在网页版等你。
queue-dm-no-turns = 我不会每回合都发消息，记得每天去看看。

refusal-queue-turned-off = 本服务器的管理员关闭了跨服匹配。请在和我的私信里使用 `/numeron find`。
refusal-queue-cannot-speak-later = 我不是这里的成员，几天后找到对手也没法通知你。请在和我的私信里使用 `/numeron find`，或选择更短的限时。
refusal-queue-in-quick-duel = 你正在进行快速对战。请先打完，或用 `clock:1d`（1 天）匹配慢速对战。

queue-about = 和来自 Discord 或网页版的真人对战。对方会看到你的昵称。
queue-web-quick = 请不要关闭这个标签页。即使你在人机练习，对局也会在这里自动打开。
queue-web-slow = 可以关闭这个标签页。只要你允许私信，机器人会在匹配结束时通过 Discord 私信通知你。对局会显示在主页。
queue-web-slow-guest = 游客收不到站外通知。关闭标签页后，请每天用这个浏览器看看主页：对局只会等你一天。
queue-web-in-chat = 这次匹配是在 Discord 里发起的，对局也会在那里进行。
queue-to-game = 前往对局
queue-label-clock = 每步限时
queue-label-digits = 位数
queue-label-items = 道具
queue-label-any = 不限
queue-label-quick = 10 分钟以内
queue-digits = { $digits }
queue-items-all = 全部
queue-items-none = 无
queue-items-draft = 自选
page-find = 匹配对手
page-find-note = 和真人对战，可速战速决，也可分几天玩
page-queue-found = 匹配成功，对局已显示在主页。
