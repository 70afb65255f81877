### The end of a game.

won-hit = 🏆 { $winner } 님 승리!
won-resignation = 🏆 { $winner } 님 승리! { $loser } 님이 기권했어요.
won-timeout = 🏆 { $winner } 님 승리! { $loser } 님의 시간이 다 됐어요.
drawn = 🤝 무승부
solved = 🏆 { $player } 님, 콜 { $calls }번 만에 성공!
out-of-calls = { $player } 님이 콜 { $calls }번을 모두 써서 퍼즐이 끝났어요.
gave-up = { $player } 님이 퍼즐을 포기했어요.
declined = { $guest } 님이 { $host } 님의 대결 신청을 거절했어요.
withdrawn = { $host } 님이 대결 신청을 취소했어요.
left = { $player } 님이 시작 전에 나갔어요. 승패는 남지 않아요.
conceded = { $player } 님이 매치를 기권했어요.
conceded-late = { $player } 님이 제때 준비하지 않아 매치 기권으로 처리됐어요.
expired = { $title }: 시간이 지나 게임이 취소됐어요. 승패는 남지 않아요.
aborted = { $title }: 관리자가 게임을 결과 없이 끝냈어요.
vanished = 채널이 사라져서 게임이 결과 없이 끝났어요.
stranded = { $title }: 하루 동안 플레이어에게 메시지를 보내지 못해 게임이 취소됐어요. 승패는 남지 않아요.
secrets = 비밀 숫자: { $host } { $first } · { $guest } { $second }
secret-was = 비밀 숫자: { $secret }
secret-altered = **{ $end }**(처음에는 { $start })
story-defence = 🔀 { $player } 님의 { $item }: { $from } → { $to }
story-bluff = 🎭 { $player } 님의 { $item }, 사실은 **블러핑**! { $from } 그대로였어요.
story-left =
    { $count ->
        [1] 😮 { $player } 님은 후보가 딱 하나 남아 있었어요!
       *[other] { $player } 님은 후보가 **{ $count }**개 남아 있었어요.
    }
story-predictions =
    { $right ->
        [0] 🔮 이변이에요! { $total }명 중 아무도 예측하지 못했어요.
       *[other] 🔮 { $total }명 중 { $right }명 예측 성공: { $names }
    }
match-won = 👑 **{ $winner } 님이 매치를 가져갔어요!** { $score }
match-goes-on = { $score } · 다음 게임으로 이어져요.
match-off = 매치가 승자 없이 끝났어요. { $score }
score =
    스코어: { $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] , { $ties }무
    }
ratings = 레이팅: { $changes }
unrated = 이 게임은 레이팅에 반영되지 않아요. 같은 상대와는 24시간에 { $games }판까지만 반영돼요.
hinted = 힌트를 쓴 게임이에요.
openings = 봇이 속이지 않았는지 확인하기

picture-player = 플레이어 { $number }
picture-winner = ★ 승리 ★
picture-tied = 무승부
picture-left =
    { $count ->
        [1] 남은 후보 단 1개
       *[other] 남은 후보 { $count }개
    }
picture-bluff = { $item } 블러핑!
odds-title = 승리 확률
odds-move = 수순
odds-worst-choice = 돌아볼 한 수
chart-title = 남은 후보
chart-turn = 턴
chart-hit = 적중

picture-points = 승점 { $points }
picture-field = { $system } · { $count }명
