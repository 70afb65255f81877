### The home screen.

button-home = 홈
button-puzzle = 퍼즐
button-open-challenge = 누구에게나 신청
button-own-stats = 전적
home-title = **무엇을 해 볼까요?**
home-welcome = **Numer0n에 오신 걸 환영해요.** 단서로 비밀 숫자를 맞히는 게임이에요. **튜토리얼**은 2분이면 끝나요.
home-daily = 📅 **일일 퍼즐**: { $status }
home-daily-ready = 도전 가능
home-daily-under-way = 진행 중
home-daily-solved = 콜 { $calls }번 만에 성공
home-daily-unsolved = 오늘은 실패
home-streak = 연속 { $streak }일(최고 { $best }일)
home-training-name = 훈련
home-training = 🧩 **훈련**: { $status }
home-training-new = 추리력을 키우는 짧은 문제
home-training-rating = 레이팅 { $rating }
home-training-due = 다시 풀 오답 { $count }개
home-training-start = 훈련하기
home-ladder = 🪜 **{ ladder-name }**: { $status }
home-ladder-new = 저마다 버릇을 숨긴 상대 12명
home-ladder-start = 스테이지 선택
home-achievements = 🏅 **업적**: { $earned }/{ $total }
