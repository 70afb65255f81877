### A game from its invitation to its last move.

invited = ⚔️ Numer0n 挑战：{ $title }
invited-open = ⚔️ { $host } 正在寻找 Numer0n 对手。
invited-rematch = ⚔️ 交换先后手，再来一局：{ $title }
invitation = { $guest }，要应战吗？邀请将于 { $when } 过期。
invitation-open = 谁都可以应战。邀请将于 { $when } 过期。
moved-to-thread = 你的对战有了专属子区：{ $channel }
drafting = 请从菜单中选三个道具，HIGH&LOW 和 SLASH 不能同时选。双方都选好后，对手才会看到你的道具。
drafting-terminal =
    请从 double、highlow、target、slash、shuffle、change 中选三个，highlow 和 slash 不能同时选。
    例如：`/draft double target shuffle`
extra-item-rule = 公平开局：后手多得一个道具，按 { $a }、{ $b }、{ $c }、{ $d } 的顺序，取第一个没选的。
extra-item-given = 公平开局：{ $player } 额外获得 { $item }。
drafted = { $player } 持有 { $items }
hand-set = 你选了 { $items }。双方都选好后，道具会一起公开。
hand-set-terminal = 你选了 { $items }。
hiding = **请设定谜底**：{ $digits } 个不重复的数字。可以私信发给我，也可以用下方按钮。
hiding-foreign = **请设定谜底**：{ $digits } 个不重复的数字。请用下方按钮，谜底只有你能看到。
hiding-terminal = **请设定谜底**：输入 { $digits } 个不重复的数字，或输入 `随机`。规则见 `/help`。
hiding-here = **请设定谜底**：{ $digits } 个不重复的数字。可以直接发在这里，也可以用下方按钮。
waiting-for = 正在等待 { $player }。
set-up-ends = 如果有人没准备好，对局将于 { $when } 取消。
match-deadline = 请尽快准备，否则将于 { $when } 整场判负。
secret-request = 请在这里回复你的谜底：**{ $digits } 个不重复的数字**，可以用 0 开头。
secret-request-off = -# 不想再收到这类私信，请用 `/numeron preferences`。
secret-set = 你的谜底是 **{ $secret }**。
secret-set-waiting = 等对手设好谜底，对局就在 { $channel } 开始。
secret-set-begun = 对局已在 { $channel } 开始。
my-secret = 你的谜底是 **{ $secret }**。
sealed = 🔒 机器人的谜底已贴上封条：`{ $digest }`
seal-explained = **机器人无法作弊**。在你第一次猜测前，它会出示封条，也就是谜底加上随机盐值后的 SHA-256 哈希值。每次用过 SHUFFLE 或 CHANGE，它都会出示新的封条。对局消息里显示的是封条的前 16 个字符。
seal-whole =
    完整的哈希值：`{ $digest }`
    对局结束后，再点这个按钮可以查看验证方法。

told-target = TARGET { $digit } → 第 { $place } 位
told-target-absent = TARGET { $digit } → 没有
told-double = DOUBLE → 第 { $place } 位是 { $digit }
told-change = CHANGE → 第 { $place } 位，{ $class }
noted-target = TARGET { $digit }: 第{ $place }位
noted-target-absent = TARGET { $digit }: 没有
noted-double = DOUBLE: 第{ $place }位是 { $digit }
noted-change = CHANGE: 第{ $place }位 { $class }
noted-their-shuffle = 对方 SHUFFLE
noted-their-change = 对方 CHANGE: #{ $place } { $class }
advised-pick = 第 { $place } 位
advised-change = CHANGE 第 { $place } 位换成 { $digit }
advised-change-at = **CHANGE** 第 { $place } 位
advised-bluff = { $best }（假动作）
to-call = 轮到 { $player } 猜数
to-call-twice = 轮到 { $player } 猜数，本回合可猜两次
to-call-fair = 轮到 { $player } 猜数。公平开局：本回合不能用道具。
to-pick = { $player }，请选择让 { $other } 亮出哪一位。
to-pick-terminal = { $player }，请输入让 { $other } 亮出第几位（最左边是 1）。
picking = { $player } 正在选择让 { $other } 亮出哪一位。
last-turn = 🚨 **追平回合**：现在猜中就能打平。
clock-runs-out = ⏱ 本步将于 { $when } 超时。
warning = ⏱ { $player }，你将于 { $when } 超时。再不行动就要判负了。
warned = ⏱ { $player } 的时间一度告急。
late = { $text }（延迟送达）
redirected = 我无法在 { $channel } 发消息，对局改在这里继续。请用下方按钮。
redirected-result = 我无法在 { $channel } 发消息，所以把结果发到这里。
slowmode = ⚠️ 本频道开启了慢速模式，输入命令可能会耽误到超时。请用按钮操作，或选择更长的限时。
defended = 你用了 { $item }，谜底现在是 **{ $secret }**。
bluffed = 你用 { $item } 做了假动作，谜底仍是 **{ $secret }**。
resign-confirm = 要认输吗？本局将记为负。想继续玩，忽略这条消息即可。
leave-confirm = 要退出吗？对局还没开始，不计胜负。
concede-confirm = 现在退出会输掉整场多局赛。想继续玩，忽略这条消息即可。
give-up-confirm = 要放弃并揭晓谜底吗？想继续玩，忽略这条消息即可。
resign-which = 你在这里有不止一局，要结束哪一局？
side = { $player } 猜 { $other } 的谜底
side-empty = { $player } 还没猜过
side-double = DOUBLE 亮出了 { $other } 谜底中的 { $digit }。
items-left = 道具：{ $items }
no-items = 已用完

watch = 👀 **观战中** { $title }
watch-side =
    { $player } { $bar } 剩 **{ $count }** 种{ $backers ->
        [0] {""}
       *[other] {" "}· { $backers } 人看好
    }
watch-odds = 胜率：{ $odds }
watch-predict = 你看好谁？本局第三次猜测之前都可以预测。
watch-picked = 你看好 { $player }。
watch-hush = -# 这里显示的是还有多少种组合符合各自的线索。对局双方看不到，请观棋不语。
