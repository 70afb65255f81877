### The ladder.

ladder-name = 도장 깨기
ladder-heading = 🪜 **도장 깨기** · { $summary }
ladder-summary = { $won }/{ $stages } 스테이지 클리어 · ★ { $stars }/{ $most }
ladder-stage = 스테이지 { $number }: { $who }
ladder-title = 스테이지 { $number }: { $host } vs { $guest }({ $who })
ladder-title-web = 스테이지 { $number }: { $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }:** { $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **버릇:** { $habit }
ladder-you-first = 내가 선공
ladder-bot-first = { $who } 선공
ladder-first = 이 스테이지는 { $player } 님이 선공이에요.
ladder-your-items = 내 아이템: { $items }
ladder-star-rule = ★ 이기기 ★ 콜 { $par }번 안에 이기기 ★ 단서에 어긋나는 콜 1번 이하. 힌트나 도우미를 쓰면 별을 받을 수 없어요.
ladder-stars = 클리어, 별 3개 중 { $count }개
ladder-locked = 잠김
ladder-play = 시작
ladder-next = 다음 스테이지
ladder-again = 다시 도전
ladder-pick = 다른 스테이지 선택
ladder-won = **스테이지 { $number } 클리어: { $stars }**
ladder-missed-careful = ☆ 단서에 어긋나는 콜을 { $count }번 했어요. 이 별은 1번 이하여야 받을 수 있어요.
ladder-missed-quick = ☆ 콜을 { $calls }번 했어요. 이 별은 { $par }번 이하여야 받을 수 있어요.
ladder-missed-all = ☆ 별을 받으려면 힌트와 도우미 없이 이기세요.
ladder-completed = 🏆 마지막 스테이지였어요. 도장 깨기 완료!
refusal-stage-locked = 아직 열리지 않은 스테이지예요. 다음 스테이지는 `/numeron ladder`에서 확인하세요.
refusal-stage-locked-web = 아직 열리지 않은 스테이지예요. 앞 스테이지부터 클리어하세요.

stage-1-name = 🐹 하무
stage-1-topic = EAT와 BITE
stage-1-lesson = 숫자도 자리도 맞으면 EAT, 숫자는 맞지만 자리가 다르면 BITE예요.
stage-1-rumour = 몸집이 작은 하무는 작은 것만 좋아한대요.
stage-1-habit = 하무는 0부터 4까지만 숨겨요. 5부터 9까지는 빼고 콜하세요.
stage-1-hello = 제 숫자는 볼주머니에 쏙 들어가요!
stage-1-won = 이겼다! 해바라기씨 주는 거예요?
stage-1-lost = 찍! 제 볼주머니 들여다봤죠!

stage-2-name = 🐰 미미
stage-2-topic = HIGH&LOW
stage-2-lesson = 각 자리가 5–9인지 0–4인지 알려 줘요. 쓴 턴에도 콜할 수 있어요.
stage-2-rumour = 미미는 오르막으로만 뛴대요.
stage-2-habit = 미미의 숫자는 258처럼 늘 오른쪽으로 갈수록 커져요. 숫자만 찾으면 순서는 저절로 나와요.
stage-2-hello = 깡충깡충, 더 높이!
stage-2-won = 언덕 꼭대기에 제가 먼저 도착!
stage-2-lost = 어머! 꼭대기에서 기다리고 있었네요.

stage-3-name = 🐢 카메
stage-3-topic = SLASH
stage-3-lesson = 가장 큰 숫자에서 가장 작은 숫자를 뺀 값을 알려 줘요. 2가 나오면 4, 5, 6처럼 연속된 세 숫자예요.
stage-3-rumour = 카메는 아무 값어치도 없는 건 질색이래요.
stage-3-habit = 카메는 0을 숨기지 않아요. 0은 빼고 콜하세요. SLASH가 8이면 1과 9가 있다는 뜻이에요.
stage-3-hello = 서두를 것 없지. 헛된 걸음은 하나도 없단다.
stage-3-won = 느려도 꾸준하면 이기는 법이란다.
stage-3-lost = 아이고, 젊은이라 빠르구먼.

stage-4-name = 🐞 텐
stage-4-topic = TARGET
stage-4-lesson = 숫자 하나를 골라 있는지, 있다면 어느 자리인지 알아내요.
stage-4-rumour = 텐의 행운의 숫자는 무당벌레 등에 있는 점의 개수래요.
stage-4-habit = 텐의 비밀 숫자에는 늘 7이 있어요. 7에 TARGET을 쓰면 자리를 알 수 있어요.
stage-4-hello = 오늘은 운이 좋을 것 같아요. 늘 그렇지만요!
stage-4-won = 역시 저는 행운아예요!
stage-4-lost = 제 행운의 숫자, 티 났나요?

stage-5-name = 🐱 타마
stage-5-topic = 후공
stage-5-lesson = 콜이 한 번 늦으니 모든 단서를 활용하세요. 상대의 콜도 단서가 될 수 있어요.
stage-5-rumour = 타마는 늘 자기 장난감부터 갖고 논대요.
stage-5-habit = 타마의 첫 콜은 자기 비밀 숫자의 순서만 바꾼 거예요. 그러면 후보는 5개뿐이에요.
stage-5-hello = 고양이가 먼저다냥. 그게 규칙이다냥.
stage-5-won = 당연한 결과다냥. 이제 밥을 내놓아라냥.
stage-5-lost = 봐준 거다냥. 졸려서 그랬다냥.

stage-6-name = 🦀 카니
stage-6-topic = DOUBLE
stage-6-lesson = 한 턴에 두 번 콜하는 대신 내 숫자 하나를 보여 줘요. 후보가 몇 개 안 남을 때까지 아껴 두세요.
stage-6-rumour = 카니의 양쪽 집게는 무게를 합치면 늘 똑같대요.
stage-6-habit = 카니의 숫자는 247처럼 양 끝을 더하면 늘 9예요. 하나를 찾으면 다른 하나도 알 수 있어요.
stage-6-hello = 집게도 둘, 콜도 둘. 싹둑싹둑!
stage-6-won = 이번 판은 내 거야. 싹둑싹둑!
stage-6-lost = 양쪽 집게를 다 잡혀 버렸네.

stage-7-name = 🐗 우리보
stage-7-topic = SHUFFLE
stage-7-lesson = 비밀 숫자의 순서를 바꾸면 상대는 자리를 다시 찾아야 해요.
stage-7-rumour = 우리보는 뭘 아껴 본 적이 없대요.
stage-7-habit = 우리보는 아이템이 바닥날 때까지 턴마다 써요. 우리보가 거의 맞힐 때까지 기다렸다가 SHUFFLE을 쓰면, 아이템으로 알아낸 자리 정보가 쓸모없어져요.
stage-7-hello = 돌격! 있는 거 전부, 지금 당장!
stage-7-won = 정면 돌파다!
stage-7-lost = 멈출 수가 없었어…

stage-8-name = 🦝 폰타
stage-8-topic = 블러핑
stage-8-lesson = SHUFFLE과 CHANGE는 쓰고도 비밀 숫자를 그대로 둘 수 있어요. 게임이 끝날 때까지 아무도 몰라요.
stage-8-rumour = 폰타의 둔갑술은 유명하지만, 성공하는 걸 본 사람은 없대요.
stage-8-habit = 폰타의 SHUFFLE은 아무것도 바꾸지 않아요. 무시하고 앞선 단서를 그대로 믿으세요.
stage-8-hello = 잘 봐. 난 뭐로든 둔갑할 수 있다고!
stage-8-won = 내가 이겼지롱! 둥둥!
stage-8-lost = 꼬리가 삐져나와 있었어?

stage-9-name = 🦎 레온
stage-9-topic = CHANGE
stage-9-lesson = 내 숫자 하나를 LOW(0–4)는 LOW로, HIGH(5–9)는 HIGH로 바꿔요. 상대는 어느 자리인지와 HIGH인지 LOW인지를 알게 돼요.
stage-9-rumour = 레온은 색을 바꿀 때 늘 선반 맨 앞의 색을 고른대요.
stage-9-habit = 레온은 CHANGE를 쓸 때 비밀 숫자에 없던 LOW나 HIGH 중 가장 작은 숫자를 골라요. 0이나 5부터 확인하세요.
stage-9-hello = 보일 때 실컷 봐 둬.
stage-9-won = 내게는 승리의 색이 제일 잘 어울려.
stage-9-lost = 내 색을 어떻게 알았지?

stage-10-name = 🐘 조우
stage-10-topic = 4자리
stage-10-lesson = 이제 후보가 5,040개예요. 숫자부터 찾고, 그다음에 순서를 맞추세요.
stage-10-rumour = 조우네 무리는 늘 가장 큰 코끼리가 앞장선대요.
stage-10-habit = 조우의 숫자는 8305처럼 늘 첫 자리가 가장 커요. 가장 큰 숫자를 맨 앞에 두고 콜하세요.
stage-10-hello = 다리도 넷, 숫자도 넷. 나는 무엇도 잊지 않소.
stage-10-won = 오늘의 승리는 영원히 잊지 않겠소.
stage-10-lost = 오늘 일은 기억해 두겠소.

stage-11-name = 🐯 토라
stage-11-topic = 아이템 6종
stage-11-lesson = 한 턴에 하나씩 쓸 수 있어요. HIGH&LOW, SLASH, TARGET은 초반에 쓰고, 상대가 좁혀 오면 방어하고, DOUBLE로 마무리하세요.
stage-11-rumour = 토라는 궁지에 몰리면 휙 뒤돌아선대요.
stage-11-habit = 토라의 SHUFFLE은 123을 321로 만들듯 늘 순서를 뒤집어요. 앞선 단서를 거꾸로 읽으세요.
stage-11-hello = 가진 걸 다 꺼내라. 나도 그럴 테니.
stage-11-won = 너는 망설였다. 그게 나와의 차이다.
stage-11-lost = 꼬리를 밟혔군.

stage-12-name = { character-master }
stage-12-topic = 핸디캡
stage-12-lesson = 센세이가 선공이고, 아이템도 6개 대 4개예요. 뒤처졌을 때는 승부수를 던지세요.
stage-12-rumour = 센세이는 이번 수업에서 이웃을 멀리하기로 맹세했대요.
stage-12-habit = 여기서 센세이는 4와 5처럼 1 차이 나는 숫자를 함께 숨기지 않아요. 숫자 하나를 찾으면 그 바로 위아래 숫자는 지워도 돼요.
stage-12-hello = 먼 길을 올라왔구먼. 이제 마지막 가르침일세.
stage-12-won = 마지막 계단이 가장 높은 법이지. 다시 오게.
stage-12-lost = 더 가르칠 것이 없네. 하산하게.
