### A game's review on the web board.

page-review-of = 복기: { $title }
page-replay = 한 수씩 넘겨 보기
page-previous = 이전 수
page-next = 다음 수
page-move-of = { $step }/{ $count }수
page-before-moves = { review-set-up }
page-worst-choice = { odds-worst-choice }
page-left-to-try = { $name } 님의 남은 후보 { $left }개
page-bluff = 블러핑
page-moves = { review-all-moves }
page-charts = 그래프
page-chance-of = { $name } 님의 승리 확률
page-numbers-left = { chart-title }
page-skill = 실력
page-skill-note = 알던 정보로 얼마나 잘 골랐는지를 뜻하고, 평가 옆 점수의 평균이에요. 늘 단서에 맞게 콜하면 60–70점쯤 나와요.
page-share = 이 게임 공유
page-share-agree = 링크가 있는 모든 사람에게 공개
page-share-private = 모두 동의하기 전에는 플레이어만 볼 수 있어요.
page-share-waiting = 상대도 동의하면 링크가 생겨요.
