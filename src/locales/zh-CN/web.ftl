### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = 打开网页版
button-launch = 在 Discord 中打开
link-seat = 🃏 **在网页版上玩这一局**。这个链接会登录你的账号，请不要发给别人。{ $minutes } 分钟内有效，只能用一次。
link-watch = 👀 **实时观看这一局**。链接不会显示谜底，可以分享给任何人。
link-event = 📺 **实时观看这场赛事**。链接可以分享给任何人，也可以用于直播。
refusal-no-web = 本机器人没有开启网页版。对局会在聊天里继续。
refusal-link-expired = 这个链接已在对局结束 10 分钟后失效。请向对局的玩家要复盘链接。
refusal-unshared = 这一局已经结束，玩家没有公开它。可以请他们在复盘页面分享。
refusal-withheld = 要等该玩家完成对战或每日谜题，才能查看这份复盘。请稍后再试。

web-sign-in = 你还没有登录。请到主页登录。
web-no-guests = 这里不支持游客。请在 Discord 的对局下方点击**打开网页版**。
web-too-many-guests = 来自你所在网络的新游客太多了。请过几分钟再试。
web-too-many-tabs = 你打开的页面太多了。请关掉一些标签页。
web-name = 名字需要 1 到 24 个可见字符。
web-link-spent = 这个链接已经用过或已过期，请重新获取。
web-unverified = Discord 未能确认你的身份。请关闭活动后重新打开。
web-discord-unreachable = Discord 暂时没有响应，请稍后再试。
web-cannot-post = 机器人无法在本频道发消息，不能在这里开始对战。请联系管理员，或换个频道。
web-no-such-page = 页面不存在，或你无权打开。请检查链接是否完整。
web-no-such-game = 页面不存在，或你无权打开。请检查链接是否完整。如果是 Discord 里的对局，请在那里点击**打开网页版**。
web-malformed = 无法读取这个请求。请刷新页面后再试。
web-too-many-clues = 最多只能分析 30 条线索。请返回并删掉一些。
web-rematch-in-chat = 这一局已结束一段时间了。想再来一局，请到 Discord 里发起。
refusal-not-your-game-web = 你不是这一局的玩家。去主页自己开一局吧。
refusal-stale-web = 局面已经变化，操作没有生效。请看看面板再试。
refusal-predictions-closed-web = 预测已在本局第三次猜测时截止。安心观战吧！
refusal-nobody-else-web = 对方已经离开。请另选一位，或发起公开挑战。
refusal-self-web = 不能挑战自己。选一位朋友，或去人机练习吧。
refusal-busy-web = 这里已有一场对战。可以先观战，或等它结束。
refusal-already-playing-web = 你在这里已有对局。请先到主页把它玩完。
refusal-already-inviting-web = 你在这里的邀请还没人回应。请再等等，或取消邀请。
refusal-not-invited-web = 这份邀请是给别人的。你可以去主页自己发一份。
refusal-opponent-gone-web = 对手已删除自己的数据。请到主页另开一局。
refusal-daily-used-web = 今天的谜题你已经玩过了。明天再来，或者现在玩玩别的谜题。
refusal-no-hint-here-web = 对战、擂台和每日谜题没有提示。请在人机练习或谜题中使用。
refusal-during-duel-web = 对战期间不能使用这个功能。请先到主页打完对战。
refusal-during-daily-web = 每日谜题完成前不能使用这个功能。请先到主页完成它。
refusal-nothing-to-review-web = 这一局一步没走就结束了，没有可复盘的内容。
refusal-repeated-web = 这个操作我收到了不止一次，只按一次计算。
refusal-fault-web = 抱歉，我这边出错了。请刷新页面后再试。
refusal-still-drafting-web = 现在还在选道具。请选好你的，或等对手选完。
refusal-still-hiding-web = 双方都设好谜底才会开局。请设好你的，或等对手设完。
refusal-hand-set-web = 你已经选好道具了。等对手也选好，对局就会继续。
refusal-secret-set-web = 你的谜底已经设好，就在你的牌上。
refusal-game-over-web = 这一局已经结束。去主页另开一局吧。
refusal-must-pick-web = 对手用了 DOUBLE。请选一张牌让对手亮出。
refusal-nothing-to-pick-web = 现在不需要选位置。轮到谁，面板上有显示。

title-practice-web = { $host } vs { $guest }（{ $level }）
name-player-web = 玩家
won-hit-web = { $winner } 猜中了谜底。
won-resignation-web = { $loser } 认输了。
won-timeout-web = { $loser } 超时了。
drawn-web = 双方打成平手。
vanished-web = 频道已不存在或机器人无法访问，对局结束，不计胜负。
solved-web =
    { $calls ->
        [1] { $player } 第一次就猜中了。
       *[other] { $player } 用 { $calls } 次猜中了。
    }
seal-explained-web = **机器人无法作弊**。在你第一次猜测前，它会出示封条，也就是谜底加上随机盐值后的 SHA-256 哈希值。每次用过 SHUFFLE 或 CHANGE，它都会出示新的封条。
review-luck-web =
    { $luck ->
        [good] 运气不错，少猜了 { $swing } 次
        [bad] 运气欠佳，多猜了 { $swing } 次
       *[even] 运气平平
    }
review-luck-duel-web =
    { $luck ->
        [good] 好运让胜率提高了 { $swing } 个百分点
        [bad] 霉运让胜率降低了 { $swing } 个百分点
       *[even] 运气平平
    }
status-open-web = 正在 Discord 中接受报名，由主办人宣布开赛。
status-scheduled-web = 正在 Discord 中接受报名，将于 { $when } 开赛。
status-check-in-web = Discord 中已开放签到，将于 { $when } 开赛。
system-show-about-web = 先打小组赛，再打决赛。每个道具在整场赛事中只能用一次。

web-needs-javascript = 本游戏需要 JavaScript，请在浏览器中启用。
