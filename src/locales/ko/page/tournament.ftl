### A tournament's page.

page-bracket = 대진표
page-round = 라운드
page-bye = 부전승
page-walkover = 기권승
page-live = 실시간 관전
page-player = 플레이어
page-points = 승점
page-won-tied-lost = 승–무–패
page-tie-break = 타이브레이크
page-tie-break-note = 타이브레이크는 만난 상대들의 승점 합이에요.
page-withdrawn = { withdrawn-mark }
page-entrants = 참가자 { $count }명
