### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **サーバー設定** 上のメニューから順に選んでください。選ぶとすぐに反映されます。
panel-events =
    毎週の大会：{ $cup }
    シーズン：{ $season }
panel-cup-changes = -# 大会を変更するには `/tournament edit` を、中止するには `/tournament cancel` を、そのチャンネルで使ってください。

panel-zone = タイムゾーンを選ぶ
panel-zone-chosen = タイムゾーン：{ $zone }
panel-more-zones = その他のタイムゾーン…
panel-zone-lists = サーバーと同じ時刻の都市を選んでください。
panel-back = 戻る
panel-feed = お知らせチャンネルを選ぶ
panel-language = 言語を選ぶ
panel-language-chosen = 言語：{ $language }
panel-no-language = ゲームを始めた人に合わせる
panel-cup = ここで毎週の大会を開く（{ $zone }）
panel-season = シーズンを始める
panel-season-weekly = 1週間ごとのシーズン
panel-season-monthly = 1か月ごとのシーズン
panel-season-quarterly = 3か月ごとのシーズン
# The `#` stands for the season's number.
panel-season-name = 第#期

## Monday is day 1.

panel-cup-day-1 = 毎週月曜 { $time }
panel-cup-day-2 = 毎週火曜 { $time }
panel-cup-day-3 = 毎週水曜 { $time }
panel-cup-day-4 = 毎週木曜 { $time }
panel-cup-day-5 = 毎週金曜 { $time }
panel-cup-day-6 = 毎週土曜 { $time }
panel-cup-day-7 = 毎週日曜 { $time }
panel-cup-name-1 = 月曜杯
panel-cup-name-2 = 火曜杯
panel-cup-name-3 = 水曜杯
panel-cup-name-4 = 木曜杯
panel-cup-name-5 = 金曜杯
panel-cup-name-6 = 土曜杯
panel-cup-name-7 = 日曜杯
