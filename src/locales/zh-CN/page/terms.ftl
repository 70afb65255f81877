### The form for a new game's options.

page-digits = 位数
page-digit-count = { $digits } 位数
page-items = 道具
page-items-all = 全部道具
page-items-draft = 自选三个
page-items-none = 无道具
page-games = 局数
page-best-of =
    { $games ->
        [3] 三局两胜
        [5] 五局三胜
        [7] 七局四胜
       *[other] { $games } 局制
    }
page-clock = 每步限时
page-clock-half_minute = 30 秒
page-clock-minute = 1 分钟
page-clock-ten_minutes = 10 分钟
page-clock-day = 1 天
page-fair = 公平开局
page-fair-note = 削弱先手优势：先手第一回合不能用道具，或后手多得一个道具或追平回合。
page-reply = 追平回合
page-reply-note = 先手猜中后，后手仍有机会打平。
