### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = 這個賽季結束時，自動開啟下一個賽季
season-period-weekly = 每週
season-period-monthly = 每月
season-period-quarterly = 每三個月

season-followed = 🌱 新賽季 **{ $name }** 開始了！大家都從 0 點起算。
season-ends-weekly = 賽季將於 { $when } 結束，之後每週換新賽季。
season-ends-monthly = 賽季將於 { $when } 結束，之後每月換新賽季。
season-ends-quarterly = 賽季將於 { $when } 結束，之後每三個月換新賽季。
season-series-ended = 之後不會自動開啟新賽季。想開啟，請用 `/season start`。
season-series-idle = 最近 { $count } 個賽季都沒有人玩，所以不再開啟新賽季。管理員可以用 `/season start` 開啟。

season-places-scoring = 🏅 由管理員或有主辦身分組的人舉辦、至少 { $count } 人參加的比賽，會給賽季點數。冠軍得到參賽人數（或隊數）3 倍的點數，亞軍 2 倍，季軍 1 倍。
season-places-offered = 🏅 賽季期間，只要至少有 { $count } 人參加，前三名就能得到賽季點數。
season-places-earned = 🏅 **{ $name }** 的賽季點數：{ $points }
season-places-too-few = 參賽者不到 { $count } 人，這場比賽不給賽季點數。
