### Names of players, levels and rules, and the titles of games.
###
### The player is addressed as 你, and the bot says 我. EAT and BITE are the A and B of 猜数字 (1A2B).
### secret = 谜底, digit = 数字, number = 组合, place = 位, card = 牌, call = 猜测 (as a button 猜数), reply = 反馈
### clue = 线索, possible number = 可能的组合 (counted as 种可能), hit = 猜中, turn = 回合, move = 步, item = 道具
### defence = 防守, bluff = 假动作, draft = 自选道具, fair start = 公平开局, last turn = 追平回合, clock = 限时
### rules = 规则, board = 面板, web board = 网页版, notes = 笔记, seal = 封条
### game = 对局, duel = 对战 (friendly 友谊, slow 慢速, quick 快速), match = 多局赛, opponent = 对手, invitation = 邀请
### challenge = 挑战, practice = 人机练习, level = 难度, puzzle = 谜题, daily puzzle = 每日谜题, archive = 往期
### streak = 连续天数, par = 标准次数, dare = 擂台, attempt = 打擂, search = 匹配, guest = 游客, tie = 平局
### resign = 认输, give up = 放弃, back out = 退出, concede = 整场认输, cancel = 取消, rating = 等级分
### leaderboard = 排行榜, across the bot = 跨服, record = 战绩
### hint = 提示, Assist = 辅助, review = 复盘, grade = 评级, solver = 求解器, coach = 教练, skill = 技术分, retry = 重试
### training = 训练, problem = 题目, answer = 答案, solution = 解析, streak run = 连对挑战, ladder = 闯关
### stage = 关, habit = 习惯
### tournament = 赛事, format = 赛制, cup = 杯赛, host = 主办人, co-host = 协办人, moderator = 管理员, sign-up = 报名
### check-in = 签到, round = 轮, pairing = 对阵, bye = 轮空, walkover = 不战而胜, leave = 退赛, withdrawn = 已退赛
### remove = 移出, standings = 排名, title = 冠军, series = 系列赛, season = 赛季, feed = 播报频道
### bot = 机器人, server = 服务器, thread = 子区, DM = 私信, role = 身份组, Activity = 活动

name-player = 玩家
name-bot = 机器人
name-anyone = 任何人
name-forgotten = 已注销玩家
name-puzzle = 谜题
character-easy = 🐣 啾啾
character-normal = 🦊 阿空
character-hard = 🐺 阿刃
character-master = 🦉 夫子
level-easy = 简单
level-normal = 普通
level-hard = 困难
level-master = 大师
clock-30s = 30 秒
clock-1m = 1 分钟
clock-10m = 10 分钟
clock-1d = 1 天
permission-view = 查看频道
permission-send = 发送消息
permission-send-in-threads = 在子区内发送消息
permission-embed = 嵌入链接
thread-name = Numer0n 对战
title-duel = { $host } vs { $guest }
title-practice = 人机练习：{ $host } vs { $guest } 扮演的 { $who }（{ $level }）
title-puzzle = { $host } 的谜题
title-numbered = { $host } 的 { $number } 号谜题
title-daily = 每日谜题
title-in = { $title }（在 { $channel }）
terms-digits = { $digits } 位数
terms-items-all = 全部道具
terms-items-none = 无道具
terms-items-draft = 自选道具
terms-reply = 后手有追平回合
terms-fair = 公平开局
terms-best-of =
    { $games ->
        [3] 三局两胜
        [5] 五局三胜
        [7] 七局四胜
       *[other] { $games } 局制
    }
terms-clock = 每步 { $clock }

permission-threads = 创建公共子区
permission-attach = 添加附件
permission-roles = 管理身份组

list-separator = 、
sentence-separator = { "" }
labelled = { $label }：{ $value }
