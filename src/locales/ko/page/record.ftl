### A player's record on the web board.

page-record-of = { $name } 님의 전적
page-rating = 이곳의 레이팅
page-streak = 일일 퍼즐 연속
page-mean-calls = { $digits }자리 평균 콜
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = 승
page-winner = 승자
page-drawn = 무
page-lost = 패
page-titles = 우승
page-past-games = { stats-recent }
page-no-games = 아직 끝낸 게임이 없어요. 홈에서 시작해 보세요.
