### The settings panel. A menu's prompt has at most 150 characters, and a choice 100.

panel-title = ⚙️ **設定**：請由上往下逐一選擇，選了就會立刻生效。
panel-events =
    每週盃賽：{ $cup }
    賽季：{ $season }
panel-cup-changes = -# 在該頻道用 `/tournament edit` 可以修改盃賽，用 `/tournament cancel` 可以停辦。

panel-zone = 選擇時區
panel-zone-chosen = 時區：{ $zone }
panel-more-zones = 其他時區…
panel-zone-lists = 請選一個和你的伺服器時間相同的城市。
panel-back = 返回
panel-feed = 選擇動態頻道
panel-language = 選擇語言
panel-language-chosen = 語言：{ $language }
panel-no-language = 依開局者的語言
panel-cup = 在這裡舉辦每週盃賽（{ $zone }）
panel-season = 開啟賽季
panel-season-weekly = 每週換新賽季
panel-season-monthly = 每月換新賽季
panel-season-quarterly = 每三個月換新賽季
panel-season-name = 第 # 賽季

panel-cup-day-1 = 每週一 { $time }
panel-cup-day-2 = 每週二 { $time }
panel-cup-day-3 = 每週三 { $time }
panel-cup-day-4 = 每週四 { $time }
panel-cup-day-5 = 每週五 { $time }
panel-cup-day-6 = 每週六 { $time }
panel-cup-day-7 = 每週日 { $time }
panel-cup-name-1 = 週一盃
panel-cup-name-2 = 週二盃
panel-cup-name-3 = 週三盃
panel-cup-name-4 = 週四盃
panel-cup-name-5 = 週五盃
panel-cup-name-6 = 週六盃
panel-cup-name-7 = 週日盃
