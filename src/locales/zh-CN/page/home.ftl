### The web board's home page and the Activity's lobby.

page-tagline = 抢先一步，猜出对方的数字。
page-about = 猜数字的推理对决：藏好你的谜底，靠每次猜测得到的线索，抢先找出对手的谜底。
page-example = 谜底是 253，猜 123 会得到
page-lesson-link = 第一次玩？2 分钟上手
page-hello = { $name }，准备好了吗？
page-your-games = 你的对局
page-listed-due = 轮到你了
page-listed-waiting = 等待中
page-listed-invited = 有人向你挑战
page-listed-open = 邀请
page-listed-watch = 观战
page-practice = 人机练习
page-practice-note = 和机器人对战。它的谜底贴了封条，无法作弊。
page-practice-start = 开始练习
page-opponent = 对手
page-rival-easy = 啾啾
page-rival-normal = 阿空
page-rival-hard = 阿刃
page-rival-master = 夫子
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = 好友对战
page-friend-note = 发个链接给朋友，有浏览器就能玩。
page-friend-replaces = 你的邀请仍然有效。改用新规则会替换原邀请及其链接。
page-friend-start = 创建邀请
page-dares = { title-dare }
page-dares-note = 藏一个谜底，让朋友们来猜。
page-daily = { title-daily }
page-daily-note = 每天一个谜底，只能玩一局。你几次能猜中？
page-daily-start = 玩今天的谜题
page-daily-under-way =
    { $calls ->
        [0] 已经开始，就等你猜第一次了。
       *[other] 进行中，已猜 { $calls } 次。
    }
page-daily-solved = 今天你用 { $calls } 次解出了谜题。
page-daily-unsolved = 今天的机会已用完。
page-daily-continue = 继续
page-daily-result = 查看结果
page-daily-more = 连续天数和往期
page-to-training = { home-training-name }
page-puzzle = 谜题
page-puzzle-note = 只管猜出谜底。填上编号，朋友就能玩同一道。
page-puzzle-number = 编号（选填）
page-puzzle-start = 开始解谜
page-lesson = { button-tutorial }
page-lesson-note = 边玩边学规则和六个道具
page-record = 你的战绩
page-record-note = 历史对局、复盘和你的数据
page-analysis = 分析
page-analysis-note = 输入线索，查看剩余可能和最佳走法
page-lobby = 本频道
page-lobby-rated = 这里的对战会在频道里公布，并计入本服务器的等级分。
page-lobby-unrated = 这里都是友谊对战，不计等级分。
page-lobby-empty = 还没有其他人加入活动。
page-challenge = 挑战
page-challenge-anyone = 公开挑战
page-playing = 对局中
page-own-terms = 自定义规则
