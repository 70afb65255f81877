### A player's preferences, and deleting their data.

option-secret_dm = 是否同时私信询问你的谜底
option-name-secret_dm = secret_dm
button-secret_dm-off = 关闭私信
button-secret_dm-on = 开启私信
preferences-secret_dm-on = 服务器里的对局需要你设定谜底时，我除了在频道里问，还会**私信**问你。赛事对局只在它的子区里问。
preferences-secret_dm-off = 我**不会私信**询问你的谜底。你可以在频道里点击**输入谜底**，也仍然可以私信发给我。
option-own-language = 我对你使用的语言
preferences-language-auto = 语言：**跟随 Discord**
preferences-language-chosen = 语言：**{ $language }**
preferences-language-menu = 选择你的语言
preferences-language-menu-auto = 跟随 Discord
forget-confirm =
    你进行中的对局将全部认输，你也会退出所有赛事。你在所有服务器的等级分、冠军头衔、连续天数、偏好设置和单人对局都会被删除。对手的战绩会保留，但不再显示你的名字。
    此操作无法撤销。想保留数据，忽略这条消息即可。
forgotten = 你的数据已删除。已经发在 Discord 上的消息仍会保留。
