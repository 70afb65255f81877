### The help pages and the tutorial.

help = **Numer0n**：抢在对手之前，猜出对方藏起来的数字。
help-start-title = 简介
help-start =
    双方各藏 3 个不重复的数字作为谜底，然后轮流**猜数**。
    • **EAT**：数字对，位置也对。
    • **BITE**：数字对，位置不对。
    谜底是 `253` 时，猜 `123` 会得到 1EAT（数字 3）和 1BITE（数字 2）。
    { help-also-known }
    第一次玩？**教程**只要两分钟。各种玩法都在**主页**（`/numeron play`）。想和朋友对战，请输入 `/numeron challenge`。
help-also-known = 这就是你可能玩过的“猜数字”（1A2B）：EAT 就是 A，BITE 就是 B。
greeting = 你好！来玩一局吗？
help-privacy = 隐私声明：{ $url }
help-rules-title = 规则
help-rules =
    双方各藏 3 个（也可以是 4 个或 5 个）不重复的数字作为谜底，可以用 0 开头。然后轮流**猜数**，推出对方的谜底。
    • **EAT**：数字对，位置也对。
    • **BITE**：数字对，位置不对。
    谜底是 `253` 时，猜 `123` 会得到 1EAT（数字 3）和 1BITE（数字 2）。谁先猜中整个谜底，谁就赢。
help-items-title = 道具
help-items =
    每个道具只能用一次，要在猜数前使用，每回合最多一个。下面以谜底 `739` 为例。
    `/item highlow`：查明每一位是 HIGH（5–9）还是 LOW（0–4）。本例为 HIGH LOW HIGH。
    `/item slash`：查明最大数字与最小数字的差。本例为 6。
    `/item target 3`：查明这个数字在不在、在第几位。本例为第 2 位。
    `/item double`：本回合猜两次。但对手要先选一位，看你那一位的数字。
    `/item shuffle 397`：重排自己的谜底。
    `/item change 1 8`：把自己的第 1 位换成 8。LOW 只能换 LOW，HIGH 只能换 HIGH。对手只知道是第几位，以及它是 HIGH 还是 LOW。
    用 SHUFFLE 和 CHANGE 时，也可以不改谜底。这叫假动作，对手看到的消息完全一样。
help-duels-title = 对战
help-duels =
    `/numeron challenge` 邀请朋友，`/numeron open` 邀请任何人，`/numeron find` 跨服务器匹配对手。通过私信或**输入谜底**设好谜底，再用**猜数**、**笔记**或 `/call` 来猜。超时判负。
    点击**笔记**可以私下标记数字、输入猜测。观众可以点击**观战**。
    先手优势很大，**公平开局**（`fair:true`）可以拉平差距：先手第一回合不能用道具。自选道具时，后手还会多得第四个道具；此时若是 4 位数，先手首回合也能用道具。无道具时，后手有一个追平回合，效果同 `reply:true`。
    用 `best_of` 可以打多局赛。用 `items:draft`（自选道具）则双方各选三个道具。
    `/numeron dare` 摆下擂台：你藏一个谜底，其他人有一天时间来猜。
    `/numeron board` 重新显示对局，`/numeron resign` 认输。
help-solo-title = 单人玩法
help-solo =
    `/numeron play`：你的主页，可以查看进度、进入**训练**（推理小题）。
    `/practice`：和啾啾（简单）、阿空（普通）、阿刃（困难）或夫子（大师）对战。
    `/numeron ladder`：依次击败十二个角色，每个角色都有习惯等你发现。
    `/numeron puzzle`：猜出我的谜底。指定谜题编号，朋友就能玩同一道。
    `/numeron daily`：每天一个谜底，人人相同，过程仅自己可见。玩完还可以补玩往期或设置提醒。
    在人机练习和谜题中，**提示**会先给思路，再给最佳一步。**笔记**里的辅助会划掉不可能的数字。
    这些玩法在和我的私信里也能用，直接发数字就算一次猜测。
help-more-title = 更多
help-more =
    `/numeron review`：看看上一局哪里可以更好，还能从那一步重试。
    `/numeron games`：列出你还没结束的对局。
    `/numeron stats`、`/numeron leaderboard`：战绩和等级分。
    `/numeron preferences`：选择语言，或关闭询问谜底的私信。
    `/numeron forget`：删除你的数据。
    管理员专用：`/numeron abort`、`/numeron settings`、`/numeron reset`。
help-typing-title = 可以输入什么
help-typing =
    需要设定谜底、猜数或为 DOUBLE 选一位时，直接输入数字。
    `/hint` 给出最佳一步，`/board` 显示对局，`/secret` 显示你的谜底。
    `/resign` 认输，`/quit` 或 Ctrl-D 直接离开。
unfinished = 这一局没有玩完。
retry-offer = 输入 `retry` 从你之前的某一步重试，输入 `rematch` 再来一局，或按回车键离开。
rematch-offer = 输入 `rematch` 再来一局，或按回车键离开。

help-events-title = 赛事
help-events =
    `/tournament create` 创建赛事，赛制有淘汰赛、瑞士轮、循环赛、竞技场和电视赛。选手点击**报名**参加。如果没有用 `starts` 设定时间，就用 `/tournament start` 开赛。
    每局都有单独的子区，并会 @ 双方选手。请按时设好谜底，否则按退赛处理。
    `/tournament standings` 查看排名，`/tournament export` 把结果导出为文件。
    主办人专用：`/tournament edit`、`cohost`、`add`、`pause`、`resume`、`result`、`remove` 和 `cancel`。
    `/season standings` 和 `/season history` 查看本服务器的赛季。赛季由管理员开启和结束。

tutorial = 🎓 **教程** { $step }/{ $steps }
tutorial-bite = 我藏了 **3 个不重复的数字**，这就是我的谜底。你来猜，我会告诉你每次猜得有多接近。试试看！
tutorial-bite-learnt = **BITE** 表示数字对、位置不对，也就是猜数字（1A2B）里的 B。所以 1、2、3 里有一个在我的谜底中，只是不在你放的位置。
tutorial-eat = 再换三个数字试试。
tutorial-eat-learnt = **EAT** 表示数字对、位置也对，也就是 1A2B 里的 A。5、6、7 里有一个正好被你放对了。
tutorial-both = 现在从猜过的数字里挑两个，再加一个新的。
tutorial-both-learnt = 一个 EAT 加两个 BITE，正好三个：**我的数字就是 5、2、8**，不过只有一个放对了位置。
tutorial-find = 该你推理了。哪个组合同时符合这三次反馈？
tutorial-missed-learnt = 差一点！再看看 `567`：其中只有 5 在我的谜底中，而且它是 EAT。
tutorial-find-learnt = 🎉 **3 EAT，就是它**！这就叫**猜中**。对战时，抢在对手之前猜中就赢了。
tutorial-highlow = 接下来是六个**道具**。每个只能用一次，要在猜数前使用，每回合最多一个。看看它们能从我的谜底 582 里查出什么。
tutorial-highlow-learnt = 它会显示每一位是大还是小：**H** 是 HIGH（5–9），**L** 是 LOW（0–4）。
tutorial-slash = SLASH 能查出我的数字跨度有多大。
tutorial-slash-learnt = 结果是我的最大数字减去最小数字：8 − 2。
tutorial-target = TARGET 专查一个数字。随便挑一个吧。
tutorial-target-learnt = 只要有这个数字，你连它在第几位都能知道。
tutorial-absent-learnt = 我的谜底里没有这个数字。要是有，你连它在第几位都能知道。
tutorial-double = 你自己的谜底是 **407**。DOUBLE 让你连猜两次，代价是亮出自己的一个数字。
tutorial-double-learnt = 对手会选一位，看你那一位的数字。现在我知道你的 4 了。
tutorial-shuffle = 我猜 `470`，快猜中了！你可以用 SHUFFLE 重排 **407**，也可以只是装装样子。
tutorial-shuffle-learnt = 你的谜底变成了 **{ $own }**，而我只知道你用了 SHUFFLE。
tutorial-kept-learnt = 这就是**假动作**！你的谜底仍是 **{ $own }**，可我看不出它变没变。
tutorial-change = 现在假设你的谜底是 **407**。CHANGE 能换掉一个数字：HIGH 换 HIGH，LOW 换 LOW。它也能用来做假动作。
tutorial-change-learnt = 你的谜底变成了 **{ $own }**，我只知道你动的是第几位，以及那一位是 HIGH。
tutorial-done = 🎓 **玩法就这些，你出师了！**
tutorial-end = 和 🐣 啾啾过过招，试试今天的谜题，或者用 `/numeron challenge` 邀请朋友吧。
