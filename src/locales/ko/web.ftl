### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = 게임판 열기
button-launch = Discord에서 열기
link-seat = 🃏 **웹 게임판에서 플레이하세요.** 내 계정으로 로그인되는 링크이니 다른 사람에게 알려 주지 마세요. { $minutes }분 안에 한 번만 쓸 수 있어요.
link-watch = 👀 **이 게임을 실시간으로 관전하세요.** 비밀 숫자는 보이지 않으니 누구에게나 링크를 공유해도 돼요.
link-event = 📺 **이 대회를 실시간으로 관전하세요.** 링크를 누구에게나 공유하거나 방송에 띄워도 돼요.
refusal-no-web = 이 봇의 웹 게임판은 꺼져 있어요. 게임은 이 채팅에서 계속돼요.
refusal-link-expired = 게임이 끝나고 10분이 지나 만료된 링크예요. 플레이어에게 복기 링크를 요청하세요.
refusal-unshared = 이미 끝났고 플레이어가 공유하지 않은 게임이에요. 복기 화면에서 공유해 달라고 요청하세요.
refusal-withheld = 플레이어가 대결이나 일일 퍼즐을 끝내야 볼 수 있는 복기예요. 나중에 다시 시도하세요.

web-sign-in = 로그인되어 있지 않아요. 홈에서 로그인하세요.
web-no-guests = 여기서는 게스트로 플레이할 수 없어요. Discord의 게임 아래에서 **게임판 열기**를 누르세요.
web-too-many-guests = 같은 네트워크에서 새 게스트가 너무 많이 들어왔어요. 몇 분 뒤에 다시 시도하세요.
web-too-many-tabs = 게임판이 너무 많이 열려 있어요. 탭을 몇 개 닫아 주세요.
web-name = 이름은 보이는 문자로 1–24자여야 해요.
web-link-spent = 이미 사용했거나 만료된 링크예요. 새 링크를 받으세요.
web-unverified = Discord에서 본인 확인을 받지 못했어요. 활동을 닫았다가 다시 여세요.
web-discord-unreachable = 지금 Discord가 응답하지 않아요. 잠시 후 다시 시도하세요.
web-cannot-post = 봇이 이 채널에 메시지를 보낼 수 없어 대결을 시작할 수 없어요. 관리자에게 요청하거나 다른 채널에서 하세요.
web-no-such-page = 없는 페이지이거나 열 권한이 없어요. 링크가 잘리지 않았는지 확인하세요.
web-no-such-game = 없는 페이지이거나 열 권한이 없어요. 링크가 잘리지 않았는지 확인하세요. Discord 게임이라면 거기서 **게임판 열기**를 누르세요.
web-malformed = 요청을 읽지 못했어요. 페이지를 새로고침하고 다시 시도하세요.
web-too-many-clues = 단서는 30개까지만 분석할 수 있어요. 뒤로 가서 몇 개를 지우세요.
web-rematch-in-chat = 끝난 지 좀 된 게임이에요. 재대결은 Discord에서 신청하세요.
refusal-not-your-game-web = 그 게임의 플레이어가 아니에요. 홈에서 직접 시작해 보세요.
refusal-stale-web = 그사이 게임이 진행돼서 반영되지 않았어요. 게임판을 확인하고 다시 시도하세요.
refusal-predictions-closed-web = 세 번째 콜이 나와 예측이 마감됐어요. 남은 승부를 즐겨 주세요!
refusal-nobody-else-web = 그 사람은 이제 여기에 없어요. 다른 사람을 고르거나 누구에게나 신청하세요.
refusal-self-web = 자신에게는 대결을 신청할 수 없어요. 친구를 고르거나 연습을 해 보세요.
refusal-busy-web = 여기서는 이미 대결이 진행 중이에요. 관전하거나 끝나기를 기다리세요.
refusal-already-playing-web = 여기서 이미 게임 중이에요. 홈에서 그 게임부터 끝내세요.
refusal-already-inviting-web = 여기에 보낸 대결 신청이 아직 남아 있어요. 답을 기다리거나 취소하세요.
refusal-not-invited-web = 다른 사람에게 보낸 대결 신청이에요. 홈에서 직접 신청해 보세요.
refusal-opponent-gone-web = 상대가 데이터를 삭제했어요. 홈에서 새 게임을 시작하세요.
refusal-daily-used-web = 오늘의 퍼즐은 이미 했어요. 내일 다시 오거나 지금 다른 퍼즐을 풀어 보세요.
refusal-no-hint-here-web = 대결, 도전장, 일일 퍼즐에는 힌트가 없어요. 연습이나 퍼즐에서 써 보세요.
refusal-during-duel-web = 대결 중에는 쓸 수 없어요. 홈에서 대결부터 끝내세요.
refusal-during-daily-web = 일일 퍼즐을 푸는 중에는 쓸 수 없어요. 홈에서 퍼즐부터 끝내세요.
refusal-nothing-to-review-web = 한 수도 두지 않고 끝난 게임이라 복기할 내용이 없어요.
refusal-repeated-web = 같은 요청이 여러 번 와서 한 번만 처리했어요.
refusal-fault-web = 죄송해요. 제 쪽에서 문제가 생겼어요. 페이지를 새로고침하고 다시 시도해 주세요.
refusal-still-drafting-web = 아직 아이템을 고르는 중이에요. 아이템을 고르거나 상대를 기다리세요.
refusal-still-hiding-web = 둘 다 비밀 숫자를 정해야 시작돼요. 비밀 숫자를 정하거나 상대를 기다리세요.
refusal-hand-set-web = 아이템은 이미 골랐어요. 상대도 고르면 게임이 이어져요.
refusal-secret-set-web = 비밀 숫자는 이미 정했어요. 내 카드에서 볼 수 있어요.
refusal-game-over-web = 이미 끝난 게임이에요. 홈에서 새로 시작하세요.
refusal-must-pick-web = 상대가 DOUBLE을 썼어요. 상대가 공개할 카드를 고르세요.
refusal-nothing-to-pick-web = 지금은 자리를 고를 때가 아니에요. 누구 차례인지는 게임판에 나와요.

title-practice-web = { $host } vs { $guest }({ $level })
name-player-web = 플레이어
won-hit-web = { $winner } 님이 비밀 숫자를 맞혔어요.
won-resignation-web = { $loser } 님이 기권했어요.
won-timeout-web = { $loser } 님의 시간이 다 됐어요.
drawn-web = 게임이 무승부로 끝났어요.
vanished-web = 채널이 사라졌거나 봇이 들어갈 수 없어서 게임이 결과 없이 끝났어요.
solved-web =
    { $calls ->
        [1] { $player } 님이 첫 콜에 맞혔어요.
       *[other] { $player } 님이 콜 { $calls }번 만에 맞혔어요.
    }
seal-explained-web = **봇은 속임수를 쓸 수 없어요.** 첫 콜 전에 봉인을 보여 주기 때문이에요. 봉인은 비밀 숫자와 무작위 솔트로 만든 SHA-256 해시예요. SHUFFLE이나 CHANGE를 쓸 때마다 새 봉인을 보여 줘요.
review-luck-web =
    { $luck ->
        [good] 운이 좋아서 콜을 { $swing }번 아꼈어요
        [bad] 운이 나빠서 콜이 { $swing }번 늘었어요
       *[even] 운은 보통이었어요
    }
review-luck-duel-web =
    { $luck ->
        [good] 운이 좋아서 승리 확률이 { $swing }%p 올랐어요
        [bad] 운이 나빠서 승리 확률이 { $swing }%p 떨어졌어요
       *[even] 운은 보통이었어요
    }
status-open-web = Discord에서 참가자를 모집 중이에요. 주최자가 시작하면 진행돼요.
status-scheduled-web = Discord에서 참가자를 모집 중이에요. { $when }에 시작해요.
status-check-in-web = Discord에서 체크인을 받고 있어요. { $when }에 시작해요.
system-show-about-web = 조별 예선 뒤에 결승을 치러요. 아이템은 대회를 통틀어 한 번씩만 쓸 수 있어요.

web-needs-javascript = 이 게임에는 JavaScript가 필요해요. 브라우저 설정에서 켜 주세요.
