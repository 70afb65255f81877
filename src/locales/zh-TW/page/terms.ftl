### The form for a new game's options.

page-digits = 位數
page-digit-count = { $digits } 位數
page-items = 道具
page-items-all = 全部道具
page-items-draft = 自選三個
page-items-none = 無道具
page-games = 系列賽局數
page-best-of =
    { $games ->
        [1] 一局定勝負
        [3] 三戰兩勝
        [5] 五戰三勝
        [7] 七戰四勝
       *[other] { $games } 局制
    }
page-clock = 每步限時
page-clock-half_minute = 30 秒
page-clock-minute = 1 分鐘
page-clock-ten_minutes = 10 分鐘
page-clock-day = 1 天
page-fair = 公平開局
page-fair-note = 抵銷先攻的優勢：第一回合不能用道具，或讓後攻多一個道具或追平回合。
page-reply = 追平回合
page-reply-note = 先攻猜中後，後攻還有機會追平。
