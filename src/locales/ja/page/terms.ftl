### The form for a new game's options.

page-digits = 桁数
page-digit-count = { $digits }桁
page-items = アイテム
page-items-all = アイテムあり
page-items-draft = 選択制（3つ）
page-items-none = アイテムなし
page-games = 本数
page-best-of = { $games }本勝負
page-clock = 1手の制限時間
page-clock-half_minute = 30秒
page-clock-minute = 1分
page-clock-ten_minutes = 10分
page-clock-day = 1日
page-fair = フェアスタート
page-fair-note = 先攻の有利を小さくします。先攻が最初のターンにアイテムを使えなくなるか、後攻がアイテムやラストターンをもらえます。
page-reply = ラストターン制
page-reply-note = 先攻が当てても、後攻が当て返せば引き分けです。
