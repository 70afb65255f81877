### The words that I recognise when somebody types them. They are never shown.

typed-random = 隨機, 隨便, 亂數, 都可以
typed-help = 說明, 規則, 玩法, 幫助, 怎麼玩
typed-none = 無, 沒有, 不要, 不用, 不設定, 未定, 關, 關閉

typed-wait = 後, 之後, 以後, 過後, 過, 再過
typed-one = 一
typed-seconds = 秒, 秒鐘
typed-minutes = 分, 分鐘, m, min, mins
typed-hours = 小時, 個小時, 鐘頭, 個鐘頭, h, hr, hrs
typed-days = 天, 日
typed-weeks = 週, 周, 星期, 個星期, 禮拜, 個禮拜
typed-months = 個月

typed-today = 今天, 今日, 本日, 今
typed-tonight = 今夜
typed-tomorrow = 明天, 明日, 明
typed-day-after-tomorrow = 後天
typed-monday = 週一, 周一, 星期一, 禮拜一
typed-tuesday = 週二, 周二, 星期二, 禮拜二
typed-wednesday = 週三, 周三, 星期三, 禮拜三
typed-thursday = 週四, 周四, 星期四, 禮拜四
typed-friday = 週五, 周五, 星期五, 禮拜五
typed-saturday = 週六, 周六, 星期六, 禮拜六
typed-sunday = 週日, 周日, 星期日, 星期天, 禮拜日, 禮拜天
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
typed-day-mark = 日, 號
typed-hour-mark = 點, 點鐘, 時
typed-minute-mark = 分
typed-half = 半
typed-morning = 早上, 上午, 早晨, 清晨, 凌晨, 早
typed-afternoon = 下午, 午後, 傍晚
typed-evening = 晚上, 晚間, 晚
typed-night = 夜晚, 夜間, 夜裡, 深夜
typed-midday = 中午, 正午
typed-at = -
typed-filler = 的, 在, 於, 從, 整, 起, 開始
typed-after-hour = -
typed-ambiguous = -

typed-zones = 台灣=Asia/Taipei, 臺灣=Asia/Taipei, 台北=Asia/Taipei, 臺北=Asia/Taipei, 台灣時間=Asia/Taipei, 臺灣時間=Asia/Taipei, 台北時間=Asia/Taipei, 臺北時間=Asia/Taipei, 新北=Asia/Taipei, 桃園=Asia/Taipei, 新竹=Asia/Taipei, 台中=Asia/Taipei, 臺中=Asia/Taipei, 台南=Asia/Taipei, 臺南=Asia/Taipei, 高雄=Asia/Taipei, 香港時間=Asia/Hong_Kong, 韓國=Asia/Seoul, 馬來西亞=Asia/Kuala_Lumpur, 英國=Europe/London, 倫敦=Europe/London, 美東=America/New_York, 美東時間=America/New_York, 紐約=America/New_York, 丹佛=America/Denver, 美西=America/Los_Angeles, 美西時間=America/Los_Angeles, 舊金山=America/Los_Angeles
