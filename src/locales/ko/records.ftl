### Records, ratings and the leaderboard.

stats = { $player } 님의 **전적**
stats-empty = { $player } 님은 아직 전적이 없어요. `/practice`로 시작해 보세요.
stats-rating = 레이팅: **{ $points }**, 이 서버 { $rank }위
stats-provisional = 레이팅: **{ $points }**(임시), 이 서버 { $rank }위
stats-duels = 대결: { $tally }
stats-skill = 실력: **{ $skill }**/100(최근 { $games }판)
stats-head-to-head = 상대 전적
stats-friendlies = 친선 대결(두 사람에게만 보여요)
stats-withheld = { $player } 님과는 아직 친선 대결을 한 적이 없어요. 다른 게임의 전적은 봇이 있는 서버에서 볼 수 있어요.
head-to-head =
    { $rival } 님과의 친선 대결: **{ $tally }**
    레이팅에는 반영되지 않고, 이 전적은 두 사람에게만 보여요.
stats-levels = 봇 상대 전적
stats-means = 적중까지 평균 콜 횟수
stats-trend = 추이: `{ $line }` 최근 { $games }판 동안 { $gain }
stats-streak = 🔥 일일 퍼즐 **{ $streak }**일 연속
stats-recent = 최근 게임
past-game-won = 🏆 승 · vs { $rival }
past-game-won-with-help = 승 · vs { $rival }
past-game-lost = 패 · vs { $rival }
past-game-tied = 무 · vs { $rival }
past-game-solved = { $rival }, 콜 { $calls }번 만에 성공
past-game-unsolved = { $rival }, 실패
past-game-retried = 🔁 { $outcome }(다시 두기, 집계 제외)
past-game-hinted = 💡 { $outcome }(힌트 사용, 집계 제외)
stats-mean = { $digits }자리: **{ $calls }**번({ $hits }판)
tally = { $won }승 { $tied }무 { $lost }패
leaderboard = **랭킹**
leaderboard-empty = 아직 레이팅 게임을 한 사람이 없어요. `/numeron challenge`나 `/numeron open`으로 시작해 보세요.
leaderboard-provisional = ? 표시는 최근 게임이 적어 임시로 매긴 레이팅이에요. 임시 레이팅은 맨 뒤 순위에 놓여요.
leaderboard-row = `#{ $rank }` { $player } **{ $points }{ $mark }** · { $games }판
rating-reset = { $player } 님의 이 서버 레이팅을 초기화했어요. 전적은 그대로 남아요.

stats-titles = 우승 { $count }회

progress = 보완할 점
progress-up = 📈 실력이 **오르고 있어요**. 최근 { $games }판은 { $now }점, 그 전 { $games }판은 { $before }점이에요.
progress-down = 📉 실력이 **떨어졌어요**. 최근 { $games }판은 { $now }점, 그 전 { $games }판은 { $before }점이에요.
progress-steady = 실력이 **꾸준해요**. 최근 { $games }판은 { $now }점, 그 전 { $games }판은 { $before }점이에요.
progress-too-few = { $games }판 더 하면 실력 추이를 볼 수 있어요.
progress-mistake = 🎯 요즘 가장 잦은 실수({ $total }번 중 { $count }번): **{ $kind }**
progress-no-mistake = ✨ 최근 게임에는 아쉬운 선택이 없었어요.
progress-train = 집중 훈련
progress-legend = 게임별 실력과 { $games }판 평균
progress-oldest = 이전
progress-newest = 최근
mistake-clues = 앞선 단서 놓치기
mistake-altered-clues = SHUFFLE이나 CHANGE 뒤에 헷갈리기
mistake-splitting = 얻는 정보가 적은 콜
mistake-items = 공격 아이템의 선택이나 타이밍
mistake-defence = 방어 아이템의 선택이나 타이밍
