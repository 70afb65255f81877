### The list of a player's running games, dares and searches.

command-games = 列出你在所有服务器和聊天中还没结束的对局
my-games-button = 我的对局
my-games-title = **你的对局**
my-games-none = 你没有进行中的对局。点击**主页**开一局吧。
my-games-due = 🔔 **轮到你了**
my-games-invited = 🔔 **有人向你挑战**
my-games-waiting = ⏳ 等待中
my-games-in-dms = 和我的私信
my-games-on-web = 网页版
my-games-open = 打开
my-games-dare = 🎯 你的 { $digits } 位数擂台将于 { $when } 关闭
my-games-dared-back = 🔔 { $maker } 摆擂回敬你 · { $digits } 位数，将于 { $when } 关闭
my-games-dared-back-unnamed = 🔔 **有人摆擂回敬你** · { $digits } 位数，将于 { $when } 关闭
my-games-search = 🔎 你的匹配（{ $terms }）将于 { $when } 结束
