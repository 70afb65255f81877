### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = 本赛季结束后自动开启下个赛季
season-period-weekly = 每周
season-period-monthly = 每月
season-period-quarterly = 每季度

season-followed = 🌱 新赛季 **{ $name }** 开始了！所有人从 0 分起步。
season-ends-weekly = 赛季将于 { $when } 结束，之后每周开启新赛季。
season-ends-monthly = 赛季将于 { $when } 结束，之后每月开启新赛季。
season-ends-quarterly = 赛季将于 { $when } 结束，之后每三个月开启新赛季。
season-series-ended = 新赛季不会自动开启。想开启，请用 `/season start`。
season-series-idle = 最近 { $count } 个赛季都无人参与，不再开启新赛季。管理员可以用 `/season start` 重新开启。

season-places-scoring = 🏅 由管理员或办赛身份组的成员创建、至少 { $count } 人参加的赛事，会计入赛季积分。按参赛的选手或队伍数计分：冠军得该数的 3 倍，亚军 2 倍，季军 1 倍。
season-places-offered = 🏅 赛季期间，只要至少 { $count } 人参赛，前三名就能获得赛季积分。
season-places-earned = 🏅 **{ $name }** 的赛季积分：{ $points }
season-places-too-few = 参赛人数不足 { $count } 人，本场赛事不计赛季积分。
