### Changing a tournament.

command-tournament-edit = 주최자: 참가자는 그대로 두고 이름, 시작 시각, 방식, 규칙을 바꿔요
option-edit-name = 새 이름
option-edit-format = 대회 방식
option-edit-starts = 새 시작 시각(예: 21:00, 30분 후). ‘없음’이면 직접 시작해요
option-edit-break = 라운드 사이 휴식 시간(예: 5분, 1주, 없음)
option-edit-length = 아레나: 전체 진행 시간(예: 45분)
option-edit-teams = 쉼표로 구분한 팀 이름, 팀 수 또는 ‘없음’

edited = **{ $name }** 설정을 바꿨어요. 참가자는 모두 그대로예요.
edited-by = ✏️ { $by } 님이 **{ $name }** 설정을 바꿨어요.
rescheduled-by = ⏰ { $by } 님이 **{ $name }** 일정을 바꿨어요.
edited-start = 새 시작 시각: { $when }
edited-no-start = 이제 정해진 시각 없이 주최자가 직접 시작해요.
edited-check-in = 지금까지의 체크인은 초기화됐어요. 시작 직전에 체크인하라고 모두 멘션할게요.
edited-next-round = 다음 라운드는 이제 { $when }에 시작해요.
edited-break-over = 휴식이 끝났어요.
edited-name = 이름: { $name }
edited-format = 방식: { $system }
edited-terms = 규칙: { $terms }
edited-rounds = 라운드 수: { $rounds }
edited-no-rounds = 라운드 수: 방식에 따라 자동
edited-length = 진행 시간: { $length }
edited-no-length = 진행 시간: 마지막 라운드가 끝날 때까지
edited-break = 라운드 사이 휴식: { $length }
edited-no-break = 라운드 사이 휴식: 없음
edited-teams = 팀: { $teams }. 누가 어느 팀인지는 모집 글에 나오고, 그 메뉴에서 팀을 옮길 수 있어요.
edited-no-teams = 팀: 없음(개인전)
edited-zone = 입력한 시각을 `{ $zone }` 기준으로 읽었어요.
edited-no-ping = 일정 변경으로 참가자를 벌써 { $count }번 멘션해서, 이번에는 멘션 없이 공지해요.
called-off = 🛑 **{ $name }** 대회가 취소됐어요.

zone-offer = **시간대가 다른가요?** 맞는 시간대를 고르면 시작 시각을 고쳐 드릴게요.
zone-offer-server = { zone-offer } 이 서버의 시간대로도 설정돼요.
start-zones-asia = 다른 시간대: 아시아·오세아니아
start-zones-europe = 다른 시간대: 유럽·아프리카
start-zones-america = 다른 시간대: 아메리카
zone-chosen = 이제 **{ $name }**의 시각은 `{ $zone }` 기준으로 읽어요.
zone-chosen-server = **{ $name }** 대회와 이 서버의 시간대: `{ $zone }`

duration-days = { $count }일
duration-hours = { $count }시간
duration-minutes = { $count }분
duration-seconds = { $count }초
duration-both = { $first } { $second }

refusal-edit-nothing-named = `/tournament edit starts:21:00`처럼 바꿀 내용을 입력하세요.
refusal-edit-nothing-changed = 이미 그렇게 설정돼 있어서 바뀐 것이 없어요.
refusal-edit-fixed = 대회가 시작돼서 시작 시각, 방식, 규칙, 팀은 바꿀 수 없어요. `name`, `break`, `repeat`, 스위스의 `rounds`, 아레나의 `length`는 바꿀 수 있어요.
refusal-edit-start-passed = 이미 지난 시작 시각이에요. `/tournament edit`으로 더 늦은 시각을 정하세요.
refusal-edit-postponed = 체크인을 시작한 뒤로 벌써 { $count }번 미뤘어요. { $minutes }분 이내의 시각을 고르거나 `/tournament start` 또는 `/tournament cancel`을 쓰세요.
refusal-edit-rounds = `rounds`에는 이미 치른 라운드도 들어가고, 같은 상대와 두 번 만날 수는 없어요. { $least }부터 { $most }까지 중에서 고르세요.
refusal-edit-length = `length`는 시작부터 재는데, 아레나가 벌써 { $minutes }분 진행됐어요. 더 길게 정하세요.
refusal-past-without-zone = 이 서버에는 시간대가 없고, 제 시간대로는 이미 지난 시각이에요. 더 늦은 시각을 고르거나 `3시간 후`처럼 입력하세요. 시간대는 관리자가 `/numeron settings`에서 정할 수 있어요.
