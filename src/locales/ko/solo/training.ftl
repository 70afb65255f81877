### Training. The words of the problems themselves are in another file.

command-train = 내 수준에 맞는 짧은 문제를 나만 보이게 풀어요
option-theme = 한 가지 유형만 훈련해요
option-name-theme = theme

training-title = 훈련 · { $theme }
training-title-run = 서바이벌 { $number }번 문제 · { $theme }
training-mixed = 모든 유형
training-run = 서바이벌
training-mode = 훈련 유형 고르기
training-small-print = -# { $text }
training-unrated = 첫 답을 내면 나만 보는 레이팅이 생겨요
training-rating = 레이팅 { $rating } · { $solved }문제 해결
training-due = 다시 풀 오답 { $count }개
training-best-run = 서바이벌 최고 { $best }문제
training-from-game = { $when }에 한 게임에서 실수했던 장면이에요. 레이팅에는 반영되지 않아요.
training-from-miss = { $when }에 틀렸던 문제예요. 레이팅에는 반영되지 않아요.
training-run-rules = 한 번 틀릴 때까지 문제가 점점 어려워져요. 레이팅에는 반영되지 않아요.

training-right = ✅ **{ $attempt }, 정답이에요.**
training-wrong = ❌ **{ $attempt }, 오답이에요.**
training-given-up = **풀이를 봤으니** 오답으로 처리돼요.
training-solution = 풀이
training-rating-change = 레이팅: { $rating }({ $change })
training-mistake-cleared = 실수를 바로잡았으니 이 문제는 다시 나오지 않아요.
training-returns = 이 문제는 { $days }일 뒤에 다시 나와요.
training-run-on = { $score }문제 연속 정답이에요. 최고 기록은 { $best }문제예요.
training-run-over = 서바이벌이 끝났어요. **{ $score }**문제를 연속으로 맞혔고, 최고 기록은 { $best }문제예요.
training-share = Numer0n 서바이벌: { $score }문제 연속 정답(최고 { $best })

button-answer = 답 입력
button-give-up-problem = 풀이 보기
button-new-run = 새 서바이벌
button-try-run = 서바이벌 도전
training-form = 답 입력
training-form-number = 서로 다른 숫자 { $digits }개
training-form-option = 고른 답(버튼에 적힌 그대로)

training-type-number = 답을 입력하세요. 포기하려면 `solution`, 종료하려면 `quit`을 입력하세요.
training-type-option = 다음 중 하나를 입력하세요(포기는 `solution`, 종료는 `quit`): { $options }
training-type-next = Enter를 누르면 다음 문제가 나와요. 종료하려면 `quit`을 입력하세요.

refusal-training-answered = 이미 답한 문제라서 반영되지 않았어요. 지금 풀 문제는 `/numeron train`에 있어요.
refusal-training-answered-web = 이미 답한 문제라서 반영되지 않았어요.
refusal-training-option = 보기에 없는 답이라서 반영되지 않았어요. 보기 중에서 고르세요.
refusal-training-target = TARGET은 `target 3`처럼 숫자와 함께 입력하세요. 방금 답은 반영되지 않았어요.
refusal-training-shared = 이미 공유한 서바이벌 기록이에요. `/numeron train`에서 새로 도전할 수 있어요.
refusal-training-old-run = 내 가장 최근 서바이벌 기록만 공유할 수 있어요. `/numeron train`에서 새로 도전할 수 있어요.
