### Players who come late, or not at all.

status-latecomers = 지금도 **참가**할 수 있어요.
status-latecomers-web = 지금도 Discord에서 참가할 수 있어요.
joined-next-round = 다음 라운드부터 함께해요. 게임이 준비되면 스레드에서 멘션해 드릴게요.
added-by = 🚪 { $by } 님이 **{ $name }**에 { $player } 님을 추가했어요.
paired-late = 🔀 **{ $name }**: 늦게 합류한 { $latecomer } 님이 이번 라운드에서 { $opponent } 님과 겨뤄요.

began-dropped-join = 지금이라도 **참가**를 누르면 합류할 수 있어요.
began-dropped-ask = 지금 와 있다면 1라운드가 끝나기 전에 주최자에게 `/tournament add`로 추가해 달라고 하세요.
not-checked-in = 체크인 안 함: { $players }
players-and-more = { $players } 외 { $count }명

began-fewer-rounds = 참가자가 적어서 예정된 { $promised }라운드 중 { $rounds }라운드면 모두가 서로 만나요. 더 참가하는 사람이 없으면 그때 대회가 끝나요.
ended-early-too-few = 겨룰 상대가 남지 않아 예정된 { $promised }라운드 중 { $rounds }라운드로 끝났어요.
ended-early-no-pairing = 더 진행하면 같은 대진이나 두 번째 부전승이 생겨서, 예정된 { $promised }라운드 중 { $rounds }라운드로 끝났어요.

set-up-warning-draft = ⏱ { $players } 위에서 아이템을 고르세요. 고르지 않으면 { $when }에 패배로 처리돼요.
set-up-warning-secret = ⏱ { $players } 위에서 비밀 숫자를 정하세요. 정하지 않으면 { $when }에 패배로 처리돼요.
set-up-warned = ⏱ 준비 알림을 보냈어요: { $players }

decider = ⚔️ **최종 결정전이에요.** 먼저 맞히는 쪽이 이기고, 후공의 마지막 턴은 없어요.
decider-level = 최종 결정전에서 아무도 맞히지 못해, 후공인 { $winner } 님이 이 대진을 가져가요.

refusal-second-half = 스위스 대회가 후반에 접어들어 직접 참가할 수 없어요. 주최자가 `/tournament add`로 추가해 줄 수도 있어요.
refusal-arena-time-up = 아레나 시간이 끝나 남은 게임만 진행 중이에요. 각 스레드에서 관전할 수 있어요.
refusal-not-a-member = 봇이거나 이 서버에 없는 사람이에요. 멤버 목록에서 사람을 고르세요.
refusal-add-already-in = { $player } 님은 이미 참가 중이에요. 참가자는 `/tournament standings`에 나와요.
refusal-add-left = { $player } 님은 스스로 대회에서 나가서 추가할 수 없어요. 참가를 받는 동안 본인이 **참가**를 누르면 돼요.
refusal-add-removed = { $player } 님은 이 대회에서 퇴장 처리돼서 돌아올 수 없어요. 다음 대회에는 참가할 수 있어요.
refusal-add-knockout = 대진표에 { $player } 님이 들어갈 자리가 없어요. 토너먼트에는 1라운드 중에, 부전승인 사람의 상대로만 들어갈 수 있어요. 기권승을 되돌리려면 `/tournament result`를 쓰세요.
refusal-add-league = { $player } 님은 이제 모두와 겨룰 수 없어요. 리그는 1라운드 중에만 새 참가자를 받으니 다음 대회를 권해 주세요.
refusal-add-show = 조 편성이 끝나서 { $player } 님을 추가할 수 없어요. 다음 대회를 권해 주세요.
refusal-add-no-game-left = 이 대회에는 { $player } 님이 할 게임이 남아 있지 않아요. 다음 대회를 권해 주세요.
