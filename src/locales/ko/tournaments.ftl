### Tournaments and their games. The $round of an arena's game is 0.

system-knockout = 토너먼트
system-swiss = 스위스
system-league = 리그
system-arena = 아레나
system-show = TV 쇼
system-knockout-about = 한 번 지면 탈락해요. 부전승은 레이팅이 높은 순서로 돌아가요.
system-swiss-about = 탈락 없이 라운드마다 승점이 같은 상대와 겨뤄요.
system-league-about = 모든 참가자가 서로 한 번씩 겨뤄요.
system-arena-about = 시간 안에 최대한 많이 대결하고, 언제든 참가할 수 있어요. 이기면 2점, 직전 게임도 이겼다면 4점이에요.
system-show-about = 조별 예선 뒤에 결승을 치러요. 아래에서 아이템 3개를 고르세요. 대회를 통틀어 한 번씩만 쓸 수 있어요.
team-name = #팀
tournament-thread-name = { $name } · { $number }번 테이블

button-join = 참가
button-leave-sign-up = 참가 취소
button-leave-event = 대회 하차
button-check-in = 체크인
button-standings = 순위표
button-best-game = 명승부 복기
menu-team = 팀을 골라 참가하기
menu-show = 아이템 3개를 골라 참가하기
tournament = 🏆 **{ $name }** · { $system } · 주최 { $host }
status-open = 함께하려면 **참가**를 누르세요. 주최자가 `/tournament start`를 입력하면 시작해요.
status-scheduled = { $when }에 시작해요. **참가**를 누르면 시작 직전에 체크인하라고 멘션해 드려요.
status-check-in = { $when }에 시작해요. 지금 **체크인**하지 않으면 명단에서 빠져요.
status-length = { $minutes }분 동안 진행돼요.
status-planned-rounds = 라운드 수: { $rounds }
status-planned-break = 라운드 사이 휴식: { $length }
status-paused = ⏸ 일시 정지 중이에요. 하던 게임은 계속되지만 새 게임은 시작되지 않아요.
status-arena = ▶ 새 대진은 { $when }에 마감돼요.
status-break = ☕ 다음 라운드는 { $when }에 시작해요.
status-round = ▶ { $round }/{ $rounds } 라운드
status-won = 🏁 대회 종료. 우승: { $champion }
status-unwon = 🏁 우승자 없이 끝났어요.
status-off = 취소된 대회예요.
heading-players = 참가자
heading-standings = 순위표
heading-swiss = 순위표: 승점 · 상대 승점 합
heading-swiss-web = { heading-standings }
heading-group = { $group }조
heading-playing = 진행 중
nobody-yet = 아직 없음
withdrawn-mark = 하차
annulled-mark = 초반에 하차해 결과 무효
round-final = 결승
round-semi = 4강
round-quarter = 8강
round-numbered = { $round }라운드
meeting-bye = { $side } 부전승
meeting-match-score = 현재 { $host }–{ $guest }
meeting-walkover = { $winner } 기권승({ $absent } 불참)
meeting-no-show = { $host }, { $guest } 모두 불참해 승점 없음
meeting-opponent-gone = { $side } 게임 없음({ $absent } 하차)

created = **{ $name }** 대회를 열었어요. 이 채널에 모집 글을 올릴게요. 바로 시작하려면 `/tournament start`를 입력하세요.
time-read-as = 입력한 시각을 `{ $zone }` 기준으로 읽었어요: { $when }. 시간대는 관리자가 `/numeron settings`에서 정할 수 있어요.
joined = **{ $name }**에 참가했어요.
joined-team = 내 팀: { $team }
joined-hand = 내 아이템: { $items }
joined-undrafted = 모집 글의 메뉴에서 아이템 3개를 고르세요. 고르지 않으면 랜덤으로 정해져요.
joined-checked-in = ✅ 체크인했어요. 게임이 준비되면 스레드에서 멘션해 드릴게요.
joined-scheduled = 시작 직전에 체크인하라고 멘션해 드릴게요.
joined-waiting = 게임이 준비되면 스레드에서 멘션해 드릴게요.
left-event = **{ $name }** 대회에서 나왔어요.
order-done = 처리했어요. 채널에 공지할게요.
exported = **{ $name }**의 대진 기록이에요. 스프레드시트는 긴 ID를 반올림하니, 이름을 쓰거나 ID 열을 텍스트로 가져오세요.

reminder = ⏰ **{ $name }** 대회가 { $when }에 시작해요. **체크인**을 누르지 않으면 명단에서 빠져요.
began = 🎬 **{ $name }** 시작! 각자의 게임 스레드에서 멘션해 드릴게요.
began-by = 🎬 { $by } 님이 **{ $name }** 대회를 시작했어요! 각자의 게임 스레드에서 멘션해 드릴게요.
began-dropped = 체크인하지 않아 명단에서 빠진 사람: { $players }
round-began = 🔔 **{ $name }**: { $round }
break-began = ☕ **{ $name }** 휴식 시간이에요. 다음 라운드는 { $when }에 시작해요.
paused-by = ⏸ { $by } 님이 **{ $name }** 대회를 일시 정지했어요. 하던 게임은 계속되지만 새 게임은 시작되지 않아요.
resumed-by = ▶ { $by } 님이 **{ $name }** 대회를 재개했어요.
removed-by = 🚪 { $by } 님이 **{ $name }**에서 { $player } 님을 내보냈어요.
ruled-by = ⚖️ { $by } 님이 **{ $name }**의 결과를 정했어요: { $result }
cancelled-by = 🛑 { $by } 님이 **{ $name }** 대회를 취소했어요.
ended-too-few = 🛑 체크인한 사람이 너무 적어 **{ $name }** 대회가 취소됐어요.
ended-abandoned = 🛑 30일 동안 시작되지 않아 **{ $name }** 대회가 취소됐어요.
ended-unwon = 🏁 **{ $name }** 대회가 끝났어요. 우승을 다툴 사람이 남지 않아 우승자는 없어요.
title-taken = 🏆 **{ $name }** 우승은 { $champion }!
title-team = { $team }({ $members })
best-game = ⭐ 명승부: { $host } vs { $guest }
best-game-close =
    { $count ->
        [1] 진 쪽도 후보가 딱 하나 남아 있었어요!
       *[other] 진 쪽은 후보가 { $count }개 남아 있었어요.
    }

tournament-game-round =
    { $round ->
        [0] 🏆 아레나 게임
       *[other] 🏆 대회 { $round }라운드
    }
tournament-game-deadline = 준비하지 않으면 { $when }에 이 게임은 패배로 처리되고 대회에서도 하차해요.
first-paired = 🎬 { $player } 님이 선공이에요.
tournament-game-replayed = 승자를 가려야 하는 대진이라 한 판 더 해요!
tournament-game-left = { $player } 님이 나가서 하차 처리됐어요. { $winner } 님의 기권승이에요.
tournament-game-lapsed = { $absent } 님이 제때 준비하지 않아 하차 처리됐어요. { $winner } 님의 기권승이에요.
tournament-game-lapsed-both = { $host } 님과 { $guest } 님 모두 제때 준비하지 않아 하차 처리됐어요.
conceded-late-withdrawn = { $player } 님이 제때 준비하지 않아 매치 기권으로 처리되고 대회에서도 하차했어요.
tournament-game-aborted = { $title }: 게임이 취소됐어요. 대진의 결과가 아직 나지 않았다면 다시 치러요.
tournament-game-stranded = { $title }: 하루 동안 플레이어에게 메시지를 보내지 못해 둘 다 하차 처리됐어요.
forfeit-confirm = 나갈까요? 상대의 기권승이 되고, 대회에서도 하차해요.
unrated-terms = 이 게임은 레이팅에 반영되지 않아요. 이 서버는 기본 규칙으로 한 대결만 반영해요.

refusal-host-role = 여기서는 관리자와 { $role }만 대회를 열 수 있어요. 그중 한 명에게 요청하세요.
refusal-host-moderators = 여기서는 관리자만 대회를 열 수 있어요. 관리자에게 요청하세요.
refusal-channel-has-tournament = 이 채널에는 이미 대회가 있어요. 끝나기를 기다리거나, `/tournament cancel`로 취소하거나, 다른 채널에서 여세요.
refusal-tournaments = 이 서버에 열린 대회가 벌써 { $count }개예요. 먼저 하나를 끝내거나 취소하세요.
refusal-misfit = { $system } 방식에는 `{ $option }` 옵션을 쓰지 않아요. 옵션을 빼거나 다른 방식을 고르세요.
refusal-no-tournament = 이 채널에는 대회가 없어요. `/tournament create`로 열어 보세요.
refusal-tournament-elsewhere = 이 채널에는 대회가 없어요. { $channel }에 대회가 있으니 거기서 명령어를 쓰세요.
refusal-tournament-over = 이미 끝난 대회예요. `/tournament standings`로 결과를 보거나 `/tournament create`로 새로 여세요.
refusal-not-begun = 대회가 아직 시작되지 않았어요. `/tournament start`로 시작할 수 있어요.
refusal-begun = 대회가 이미 시작돼서 직접 참가할 수 없어요. 주최자가 `/tournament add`로 추가해 줄 수도 있어요.
refusal-running = 대회가 이미 진행 중이에요. 순위표는 `/tournament standings`로 볼 수 있어요.
refusal-paused = 이미 일시 정지된 대회예요. 재개하려면 `/tournament resume`을 입력하세요.
refusal-full = 정원 { $count }명이 다 찼어요. 시작 전에 자리가 나면 다시 시도하세요.
refusal-too-few = 시작하려면 2명 이상이 필요하고, 팀전이라면 서로 다른 팀이어야 해요. 참가자를 더 기다려 주세요.
refusal-not-entered = 이 대회의 참가자가 아니에요. 참가할 수 있는지는 `/tournament standings`에서 확인하세요.
refusal-barred = 이 대회에서 퇴장 처리돼서 다시 참가할 수 없어요. 관전은 할 수 있어요.
refusal-former-entrant = 데이터를 삭제하기 전에 참가했던 대회라 다시 참가할 수 없어요. 관전은 할 수 있어요.
refusal-choices-stand = 대회가 시작된 뒤에는 팀과 아이템을 바꿀 수 없어요.
refusal-event-host = 주최자 { $host } 님, 공동 주최자, 관리자만 할 수 있어요. 그중 한 명에게 요청하세요.
refusal-stranger = { $player } 님은 이 대회의 참가자가 아니에요. 참가자는 `/tournament standings`에 나와요.
refusal-no-pairing = { $player } 님에게는 그런 대진이 없어요. 대진은 `/tournament standings`에 나와요.
refusal-which-round = { $player } 님의 어느 게임인가요? 끝난 게임을 고치려면 `round:{ $finished }`, 진행 중인 게임을 멈추고 결과를 정하려면 `round:{ $running }` 옵션을 붙이세요.
refusal-needs-winner = 승자를 가려야 하는 대진이에요. `draw` 옵션을 빼세요.
refusal-no-threads-here = 대회는 제가 스레드를 만들 수 있는 일반 채팅 채널에서만 열 수 있어요. 그런 채널에서 여세요.
refusal-name = 이름은 1–{ $count }자여야 해요. 다른 이름을 입력하세요.
refusal-teams = 서로 다른 팀 이름 2–{ $count }개를 `청팀, 백팀`처럼 쉼표로 구분해 입력하거나, 팀 수만 입력하세요.
