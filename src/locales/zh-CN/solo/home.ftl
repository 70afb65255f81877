### The home screen.

button-home = 主页
button-puzzle = 谜题
button-open-challenge = 公开挑战
button-own-stats = 战绩
home-title = **想玩点什么？**
home-welcome = **欢迎来到 Numer0n**！在这里，你要靠线索猜出藏起来的数字。**教程**只要两分钟。
home-daily = 📅 **每日谜题**：{ $status }
home-daily-ready = 等你来玩
home-daily-under-way = 进行中
home-daily-solved = { $calls } 次解出
home-daily-unsolved = 今天未解出
home-streak = 连续 { $streak } 天（最长 { $best } 天）
home-training-name = 训练
home-training = 🧩 **训练**：{ $status }
home-training-new = 做小题，练推理
home-training-rating = 等级分 { $rating }
home-training-due = { $count } 道错题待重做
home-training-start = 开始训练
home-ladder = 🪜 **{ ladder-name }**：{ $status }
home-ladder-new = 十二位对手，各有习惯等你发现
home-ladder-start = 选择关卡
home-achievements = 🏅 **成就**：{ $earned }/{ $total }
