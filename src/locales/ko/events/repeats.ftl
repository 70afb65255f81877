### Tournaments that repeat, and the announcement of what is coming.

option-repeat = 대회가 끝나면 하루 또는 일주일 뒤의 다음 대회를 열어요
option-name-repeat = repeat
choice-repeat-daily = 매일(daily)
choice-repeat-weekly = 매주(weekly)
choice-repeat-off = 끄기(off)
option-edit-repeat = 반복 주기(이번 대회의 시작 시각 기준)

button-run-again = 다시 열기
button-join-next = 다음 대회 참가
status-repeats-daily = 🔁 매일 열리는 대회예요. 이번 대회가 끝나면 다음 모집이 시작돼요.
status-repeats-weekly = 🔁 매주 열리는 대회예요. 이번 대회가 끝나면 다음 모집이 시작돼요.
series-scheduled-daily = 🔁 매일 이 시각에 열려요. 한 대회를 옮기거나 늦게 시작해도 나머지 일정은 그대로예요.
series-scheduled-weekly = 🔁 매주 이 요일, 이 시각에 열려요. 한 대회를 옮기거나 늦게 시작해도 나머지 일정은 그대로예요.
series-unscheduled-daily = 🔁 이번 대회를 시작하는 시각에 맞춰 매일 열려요.
series-unscheduled-weekly = 🔁 이번 대회를 시작하는 요일과 시각에 맞춰 매주 열려요.
series-ends = 정기 대회는 `/tournament edit repeat:off`나 `/tournament cancel`을 쓰거나, { $count }번 연속으로 참가자가 없으면 중단돼요.
edited-repeat-daily = 🔁 이번 대회의 시작 시각을 기준으로 매일 열려요.
edited-repeat-weekly = 🔁 이번 대회의 시작 시각을 기준으로 매주 열려요.
edited-no-repeat = 더는 반복하지 않아서 이번 대회가 마지막이에요.
edited-only-this-daily = 🔁 이번 대회만 옮겼어요. 이후 대회도 옮기려면 `/tournament edit repeat:daily`를 입력하세요.
edited-only-this-weekly = 🔁 이번 대회만 옮겼어요. 이후 대회도 옮기려면 `/tournament edit repeat:weekly`를 입력하세요.
series-next = 🔁 다음 대회는 **{ $name }**, { $when }에 시작해요.
series-stopped = 🔁 정기 대회도 중단돼서 다음 대회는 열리지 않아요.
series-stopped-unjoined = 🔁 최근 { $count }번의 대회에 참가자가 없어서 정기 대회를 중단해요.
series-stopped-host-forgotten = 🔁 주최자가 데이터를 삭제해서 정기 대회를 중단해요.
series-stopped-host-not-allowed = 🔁 서버에서 대회를 열 수 있는 사람이 바뀌어서 정기 대회를 중단해요.
series-resume = 정기 대회를 이어 가려면 **다시 열기**를 누르세요.
again-opened = **{ $name }** 대회를 열고 주최자가 됐어요. 이 채널에 모집 글을 올릴게요.
again-scheduled = { $when }에 시작해요. 바로 시작하려면 `/tournament start`를 입력하세요.
again-unscheduled = `/tournament start`를 입력하면 시작해요.
refusal-already-run-again = 이미 다시 연 대회예요. 이 채널의 최신 대회는 `/tournament standings`로 볼 수 있어요.

upcoming-sign-up = 📣 **{ $name }** 참가자 모집 · { $system } · 주최 { $host }
upcoming-moved = 🕒 **{ $name }**의 시작 시각이 바뀌었어요.
upcoming-off = 🛑 **{ $name }** 대회가 취소됐어요.
upcoming-scheduled = { $channel }에서 { $when }에 시작해요.
upcoming-unscheduled = 주최자가 시작하는 대로 { $channel }에서 진행돼요.
upcoming-begun = { $channel }에서 시작됐어요.
home-event = 🏆 **다음 대회**: { $name }
home-event-entered = 🏆 **다음 대회**: { $name } · ✅ 참가 중
refusal-join-in-its-channel = 대회 채널이 모두에게 공개된 곳이 아닐 수 있어 여기서는 참가할 수 없어요. { $channel }에서 **참가**를 누르세요.
