### Seasons that roll over, and season points for places in tournaments.

option-season-repeat = 시즌이 끝나면 다음 시즌을 자동으로 시작해요
season-period-weekly = 매주
season-period-monthly = 매달
season-period-quarterly = 3개월마다

season-followed = 🌱 새 시즌 **{ $name }** 시작! 모두 0점에서 출발해요.
season-ends-weekly = { $when }에 끝나고, 그 뒤로 매주 새 시즌이 시작돼요.
season-ends-monthly = { $when }에 끝나고, 그 뒤로 매달 새 시즌이 시작돼요.
season-ends-quarterly = { $when }에 끝나고, 그 뒤로 3개월마다 새 시즌이 시작돼요.
season-series-ended = 다음 시즌은 자동으로 시작되지 않아요. 새로 열려면 `/season start`를 입력하세요.
season-series-idle = 최근 { $count }개 시즌 동안 아무도 플레이하지 않아 새 시즌을 시작하지 않아요. 관리자가 `/season start`로 열 수 있어요.

season-places-scoring = 🏅 관리자나 주최자 역할이 있는 사람이 연 대회에 { $count }명 이상 참가하면 시즌 승점이 걸려요. 우승은 참가자 수(팀전은 팀 수)의 3배, 준우승은 2배, 3위는 1배만큼 받아요.
season-places-offered = 🏅 시즌 중에 { $count }명 이상 참가하면 3위까지 시즌 승점을 받아요.
season-places-earned = 🏅 **{ $name }** 승점: { $points }
season-places-too-few = 참가자가 { $count }명보다 적어서 이 대회에는 시즌 승점이 없어요.
