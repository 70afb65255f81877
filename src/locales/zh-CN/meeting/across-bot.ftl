### The rating across the bot, its leaderboard, and blocks.

option-everywhere = 显示跨服等级分，来自 /numeron find 匹配的对局
option-name-everywhere = everywhere
ratings-across-bot = 跨服等级分：{ $changes }
unrated-guest = 本局有游客参与，不计等级分。
across-title = 跨服排行榜
across-button = 排行榜
across-own = 你的跨服等级分：**{ $points }**，第 { $rank } 名
across-own-provisional = 你的跨服等级分：**{ $points }**（暂定），第 { $rank } 名
across-unrated = 通过匹配和真人打一局，就会有跨服等级分。
across-guest = 游客的对局不计等级分。想获得等级分，请通过 Discord 来玩。
across-named = 本机器人的所有用户都能在这里看到你的名字：{ $name }。
across-unnamed = 你在这里显示为“匿名玩家”。公开名字后，本机器人的所有用户都能看到你的昵称。
across-agree = 公开我的名字
across-withdraw = 隐藏我的名字
across-anonymous = 匿名玩家
across-you = { $name }（你）
across-empty = 还没人打过计等级分的对局。
across-player = 玩家
across-rating = 等级分
across-games = 局数

block-button = 屏蔽
block-named = 屏蔽 { $name }
block-undo = 取消屏蔽
block-done = 你已屏蔽 { $name }。你们不会再匹配到一起，对方也不会收到通知。
blocks-title = 已屏蔽的玩家
blocks-rule = 你不会匹配到已屏蔽的玩家，对方也不会收到通知。你已屏蔽 { $count } 人，上限 { $limit } 人。
refusal-limit-blocks = 你已屏蔽 { $count } 人，达到上限。想腾出名额，请到 `/numeron games` 的**已屏蔽的玩家**里取消屏蔽。
refusal-limit-blocks-web = 你已屏蔽 { $count } 人，达到上限。请先取消屏蔽一位。
refusal-block-gone = 这位玩家已删除自己的数据，我已不知道对方是谁，无法屏蔽。
