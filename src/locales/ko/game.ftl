### A game from its invitation to its last move.

invited = ⚔️ Numer0n 대결 신청: { $title }
invited-open = ⚔️ { $host } 님이 Numer0n 상대를 찾고 있어요.
invited-rematch = ⚔️ 선후공을 바꿔서 재대결: { $title }
invitation = { $guest } 님, 수락하시겠어요? 신청은 { $when }에 만료돼요.
invitation-open = 누구나 수락할 수 있어요. 신청은 { $when }에 만료돼요.
moved-to-thread = 대결용 스레드를 열었어요: { $channel }
drafting = 메뉴에서 아이템 3개를 고르세요. HIGH&LOW와 SLASH는 함께 고를 수 없어요. 둘 다 고르고 나면 서로의 아이템이 공개돼요.
drafting-terminal =
    double, highlow, target, slash, shuffle, change 중 3개를 고르세요. highlow와 slash는 함께 고를 수 없어요.
    예: `/draft double target shuffle`
extra-item-rule = 선후공 보정: 후공은 { $a }, { $b }, { $c }, { $d } 중에서 고르지 않은 첫 번째 아이템을 더 받아요.
extra-item-given = 선후공 보정: { $player } 님은 { $item }도 받아요.
drafted = { $player } 님의 아이템: { $items }
hand-set = { $items } 아이템을 골랐어요. 둘 다 고르고 나면 모두 공개돼요.
hand-set-terminal = { $items } 아이템을 골랐어요.
hiding = **비밀 숫자를 정하세요.** 서로 다른 숫자 { $digits }개를 저에게 DM으로 보내거나 아래 버튼을 누르세요.
hiding-foreign = **비밀 숫자를 정하세요.** 아래 버튼으로 서로 다른 숫자 { $digits }개를 정하면 돼요. 다른 사람에게는 보이지 않아요.
hiding-terminal = **비밀 숫자를 정하세요.** 서로 다른 숫자 { $digits }개 또는 `랜덤`을 입력하세요. 규칙은 `/help`에 있어요.
hiding-here = **비밀 숫자를 정하세요.** 서로 다른 숫자 { $digits }개를 여기로 보내거나 아래 버튼을 누르세요.
waiting-for = { $player } 님을 기다리고 있어요.
set-up-ends = 한 명이라도 준비하지 않으면 { $when }에 게임이 취소돼요.
match-deadline = 준비하지 않으면 { $when }에 매치에서 패배해요.
secret-request = 비밀 숫자로 쓸 **서로 다른 숫자 { $digits }개**를 여기로 보내 주세요. 0으로 시작해도 돼요.
secret-request-off = -# 이 DM은 `/numeron preferences`에서 끌 수 있어요.
secret-set = 비밀 숫자를 정했어요: **{ $secret }**
secret-set-waiting = 상대도 비밀 숫자를 정하면 { $channel }에서 게임이 시작돼요.
secret-set-begun = { $channel }에서 게임이 시작됐어요.
my-secret = 내 비밀 숫자: **{ $secret }**
sealed = 🔒 봇의 비밀 숫자를 봉인했어요: `{ $digest }`
seal-explained = **봇은 속임수를 쓸 수 없어요.** 첫 콜 전에 봉인을 보여 주기 때문이에요. 봉인은 비밀 숫자와 무작위 솔트로 만든 SHA-256 해시예요. SHUFFLE이나 CHANGE를 쓸 때마다 새 봉인을 보여 주고, 게임 메시지에는 앞 16자만 나와요.
seal-whole =
    전체 해시: `{ $digest }`
    게임이 끝난 뒤 이 버튼을 누르면 검증 방법이 나와요.

told-target = TARGET { $digit } → { $place }번째 자리
told-target-absent = TARGET { $digit } → 없음
told-double = DOUBLE → { $place }번째 자리는 { $digit }
told-change = CHANGE → { $place }번째 자리, { $class }
noted-target = TARGET { $digit }: { $place }번째
noted-target-absent = TARGET { $digit }: 없음
noted-double = DOUBLE: { $place }번째는 { $digit }
noted-change = CHANGE: { $place }번째 { $class }
noted-their-shuffle = 상대 SHUFFLE
noted-their-change = 상대 CHANGE: #{ $place } { $class }
advised-pick = { $place }번째 자리
advised-change = CHANGE { $place }번째 자리에 { $digit }
advised-change-at = { $place }번째 자리 **CHANGE**
advised-bluff = { $best }(블러핑)
to-call = { $player } 님이 콜할 차례
to-call-twice = { $player } 님이 콜할 차례, 이번 턴은 두 번
to-call-fair = { $player } 님이 콜할 차례. 선후공 보정으로 이번 턴에는 아이템을 쓸 수 없어요.
to-pick = { $player } 님, { $other } 님이 공개할 자리를 고르세요.
to-pick-terminal = { $player } 님, { $other } 님이 공개할 자리를 입력하세요(맨 왼쪽이 1).
picking = { $other } 님이 공개할 자리를 { $player } 님이 골라요.
last-turn = 🚨 **마지막 턴:** 지금 맞히면 비겨요.
clock-runs-out = ⏱ 제한 시간이 { $when }에 끝나요.
warning = ⏱ { $player } 님, 제한 시간이 { $when }에 끝나요. 그 전에 두지 않으면 져요.
warned = ⏱ { $player } 님이 시간에 쫓겼어요.
late = { $text } (전송 지연)
redirected = { $channel }에 메시지를 보낼 수 없어서 여기서 게임을 이어 가요. 아래 버튼을 이용하세요.
redirected-result = { $channel }에 메시지를 보낼 수 없어서 여기로 결과를 알려 드려요.
slowmode = ⚠️ 이 채널은 슬로우 모드라서 명령어를 보내지 못한 채 시간이 끝날 수 있어요. 버튼으로 플레이하거나 제한 시간을 늘리세요.
defended = { $item } 아이템을 썼어요. 새 비밀 숫자: **{ $secret }**
bluffed = { $item } 아이템으로 블러핑했어요. 비밀 숫자는 **{ $secret }** 그대로예요.
resign-confirm = 기권할까요? 패배로 기록돼요. 계속하려면 이 메시지를 닫으세요.
leave-confirm = 게임에서 나갈까요? 아직 시작 전이라 승패는 남지 않아요.
concede-confirm = 지금 나가면 매치 전체가 패배로 처리돼요. 계속하려면 이 메시지를 닫으세요.
give-up-confirm = 포기하고 비밀 숫자를 볼까요? 계속하려면 이 메시지를 닫으세요.
resign-which = 여기서 진행 중인 게임이 여러 개예요. 어느 게임을 끝낼까요?
side = { $player } 님이 추리하는 { $other } 님의 비밀 숫자
side-empty = { $player } 님은 아직 콜하지 않았어요
side-double = DOUBLE로 공개된 { $other } 님의 숫자: { $digit }
items-left = 아이템: { $items }
no-items = 모두 사용

watch = 👀 **관전 중** { $title }
watch-side =
    { $player } { $bar } 후보 **{ $count }**개{ $backers ->
        [0] {""}
       *[other] {" "}· { $backers }명이 승리 예측
    }
watch-odds = 승리 확률: { $odds }
watch-predict = 누가 이길까요? 세 번째 콜이 나오기 전까지 예측할 수 있어요.
watch-picked = { $player } 님의 승리를 예측했어요.
watch-hush = -# 후보는 각 플레이어의 단서에 맞는 조합이에요. 플레이어에게는 보이지 않으니 알려 주지 마세요.
