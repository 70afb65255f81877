### The settings panel.

panel-title = ⚙️ **设置**：请从上到下依次选择，每项选完立即生效。
panel-events =
    每周杯赛：{ $cup }
    赛季：{ $season }
panel-cup-changes = -# 在该频道用 `/tournament edit` 可以修改杯赛，用 `/tournament cancel` 可以停办。

panel-zone = 选择时区
panel-zone-chosen = 时区：{ $zone }
panel-more-zones = 其他时区…
panel-zone-lists = 请选一个时间和你的服务器一致的城市。
panel-back = 返回
panel-feed = 选择播报频道
panel-language = 选择语言
panel-language-chosen = 语言：{ $language }
panel-no-language = 跟随开局者的语言
panel-cup = 在这里开办每周杯赛（{ $zone }）
panel-season = 开启赛季
panel-season-weekly = 每周一个赛季
panel-season-monthly = 每月一个赛季
panel-season-quarterly = 每三个月一个赛季
panel-season-name = 第 # 赛季

panel-cup-day-1 = 每周一 { $time }
panel-cup-day-2 = 每周二 { $time }
panel-cup-day-3 = 每周三 { $time }
panel-cup-day-4 = 每周四 { $time }
panel-cup-day-5 = 每周五 { $time }
panel-cup-day-6 = 每周六 { $time }
panel-cup-day-7 = 每周日 { $time }
panel-cup-name-1 = 周一杯
panel-cup-name-2 = 周二杯
panel-cup-name-3 = 周三杯
panel-cup-name-4 = 周四杯
panel-cup-name-5 = 周五杯
panel-cup-name-6 = 周六杯
panel-cup-name-7 = 周日杯
