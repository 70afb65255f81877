### A server's settings, seasons and feed.

language-auto = 跟随开局者的语言
settings =
    对战的默认规则：{ $terms }
    公开消息的语言：{ $language }

server-settings =
    计等级分：{ $rated }
    时区：{ $zone }
    播报频道：{ $feed }
    冠军身份组：{ $role }
    谁可以办赛：{ $hosts }
    -# 想把我的命令限制在一个频道，请前往“服务器设置 → 整合”。
setting-none = 无
setting-no-zone = 机器人的默认时区
rated-all = 所有对战
rated-own = 仅限使用上述默认规则的对战
hosts-everyone = 所有人
hosts-moderators = 管理员
hosts-role = 管理员和 { $role }

refusal-feed = 你自己不能在那个频道发消息，所以不能把它设为播报频道。请选一个你能发消息的频道。
refusal-role-powers = 这个身份组带有权限，而权限不该靠赢游戏获得。请选一个没有权限的身份组。
refusal-role-automatic = 这个身份组由 Discord 自动分配。请新建一个没有权限的身份组，再选择它。
refusal-role-above-moderator = 你自己无法授予这个身份组。你需要“管理身份组”权限，并拥有比它更高的身份组。
refusal-role-above-bot = 这个身份组比我的高，我无法授予。请在“服务器设置 → 身份组”里把它拖到我的下面。
refusal-role-unchecked = 我没能读取本服务器的身份组，设置没有改动。请稍后再试。

season-began = 🌱 { $by } 开启了赛季 **{ $name }**！
season-scoring = 计等级分的对战，胜得 3 分，平得 1 分。如果输的一方一次都没猜就认输或超时，则不得分。
season-ends = 赛季将于 { $when } 结束。
season-won = 👑 赛季 **{ $name }** 落幕，冠军是 { $champion }！
season-unwon = 赛季 **{ $name }** 已结束，期间没人打过计等级分的对战。
season-running = **{ $name }** 进行中，始于 { $from }。
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = 积分 · 胜–平–负
heading-seasons = 赛季
hall-of-fame = 🏛 **名人堂**
feed-opened = 📣 我会在这里发布赛事预告，以及赛事和赛季的结果。每天早上 8 点，还会发布每日谜题的排名。
morning = ☀️ 早上好！今天的谜题来了。
morning-streak =
    { $streak ->
        [0] 昨天的谜题这里没人解出。连续天数从今天重新攒起吧！
       *[other] 🔥 本服务器已连续解出 **{ $streak }** 天
    }
morning-table = { $date }：{ $count } 人参与

refusal-season-running = 已有赛季正在进行。请先用 `/season end` 结束它。
refusal-no-season = 这里没有这个赛季。管理员可以用 `/season start` 开启一个。
