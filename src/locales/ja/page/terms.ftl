### The form for a new game's options.

page-digits = 桁数
page-digit-count = { $digits }桁
page-items = アイテム
page-items-all = アイテムあり
page-items-draft = 3つ選択
page-items-none = アイテムなし
page-games = 何本勝負
page-best-of = { $games }本勝負
page-clock = 1手の持ち時間
page-clock-half_minute = 30秒
page-clock-minute = 1分
page-clock-ten_minutes = 10分
page-clock-day = 1日
page-fair = フェアスタート
page-fair-note = 先攻の有利を、初手のアイテム禁止や、後攻への追加アイテム・ラストターンで調整します。
page-reply = 後攻ラストターン制
page-reply-note = 先攻が当てても、後攻が当て返せば引き分けです。
