### The words that I recognise when somebody types them.

typed-random = 随机, 随便, 随意, 随机生成
typed-help = 帮助, 规则, 玩法, 说明, 怎么玩
typed-none = 无, 没有, 不设, 不要, 关, 关闭

typed-wait = 后, 以后, 之后, 过, 再过
typed-one = 一
typed-seconds = 秒, 秒钟
typed-minutes = 分钟, 分
typed-hours = 小时, 个小时, 钟头, 个钟头
typed-days = 天, 日
typed-weeks = 周, 星期, 个星期, 礼拜, 个礼拜
typed-months = 个月

typed-today = 今天, 今日, 今
typed-tonight = 今夜
typed-tomorrow = 明天, 明日, 明
typed-day-after-tomorrow = 后天
typed-monday = 周一, 星期一, 礼拜一
typed-tuesday = 周二, 星期二, 礼拜二
typed-wednesday = 周三, 星期三, 礼拜三
typed-thursday = 周四, 星期四, 礼拜四
typed-friday = 周五, 星期五, 礼拜五
typed-saturday = 周六, 星期六, 礼拜六
typed-sunday = 周日, 周天, 星期日, 星期天, 礼拜日, 礼拜天
typed-january = 一月, 元月
typed-february = 二月
typed-march = 三月
typed-april = 四月
typed-may = 五月
typed-june = 六月
typed-july = 七月
typed-august = 八月
typed-september = 九月
typed-october = 十月
typed-november = 十一月
typed-december = 十二月
typed-year-mark = 年
typed-month-mark = 月
typed-day-mark = 日, 号
typed-hour-mark = 点, 点钟, 时
typed-minute-mark = 分
typed-half = 半
typed-morning = 上午, 早上, 早晨, 清晨, 凌晨, 早
typed-afternoon = 下午, 午后, 傍晚
typed-evening = 晚上, 晚间, 晚
typed-night = 夜里, 夜间, 夜晚, 深夜, 半夜
typed-midday = 中午
typed-at = -
typed-filler = 的, 在, 于, 整, 这, 这个, 本, 开始
typed-after-hour = -
typed-ambiguous = -

typed-zones = 北京=Asia/Shanghai, 北京时间=Asia/Shanghai, 中国=Asia/Shanghai, 中国时间=Asia/Shanghai, 中国标准时间=Asia/Shanghai, 东八区=Asia/Shanghai, 上海=Asia/Shanghai, 广州=Asia/Shanghai, 深圳=Asia/Shanghai, 成都=Asia/Shanghai, 香港时间=Asia/Hong_Kong, 台北时间=Asia/Taipei, 新加坡时间=Asia/Singapore, 日本时间=Asia/Tokyo, 东京时间=Asia/Tokyo, 韩国时间=Asia/Seoul, 英国时间=Europe/London, 美东=America/New_York, 美东时间=America/New_York, 美西=America/Los_Angeles, 美西时间=America/Los_Angeles, 纽约=America/New_York, 芝加哥=America/Chicago
