### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = 최신 대회가 아닐 때, 이 채널의 이전 대회 이름
button-confirm-result = 확인
button-undo-result = 되돌리기

result-set = 처리했어요. **{ $name }**, { $result }
result-was = 이전 결과: { $result }
result-undone = 결과를 되돌렸어요.
result-restored = 이 결과가 다시 적용돼요: { $result }
result-replayed = 이 대진은 다시 치러요: { $result }
result-confirm = ⚠️ 지금 진행 중인 게임이에요: { $pairing }
result-confirm-win = **확인**을 누르면 게임을 멈추고 { $winner } 님의 승리로 처리해요.
result-confirm-draw = **확인**을 누르면 게임을 멈추고 무승부로 처리해요.
result-confirm-earlier = 지난 라운드의 게임을 말한 거라면 `round:{ $round }` 옵션을 붙여 다시 입력하세요.

result-undone-by = ↩️ { $by } 님이 **{ $name }**의 결과 하나를 되돌렸어요.
result-awarded = ⚖️ { $by } 님이 이 게임을 { $winner } 님의 승리로 처리했어요.
result-awarded-draw = ⚖️ { $by } 님이 이 게임을 무승부로 처리했어요.
result-pairing-dropped = ⚖️ { $by } 님이 앞선 결과를 바꿔서 { $host } 님과 { $guest } 님의 대진을 새로 짜요. 새 게임이 잡히면 멘션해 드릴게요.
tournament-game-overruled = { $title }: 결과가 정해지거나 바뀌어서 게임을 중단했어요.
podium-corrected = ⚖️ 결과가 정정되어 앞선 공지를 이 내용으로 대신해요.
tournament-goes-on = ⚖️ **{ $name }** 대회는 아직 끝나지 않았어요. 남은 대진을 치를 때까지 우승자는 미정이에요.
season-champion-corrected = ⚖️ 대회 결과가 정정되어 앞선 공지를 이 내용으로 대신해요.

refusal-result-called-off = 취소된 대회라 결과를 바꿀 수 없어요. `/tournament create`로 새로 열 수 있어요.
refusal-result-unknown-name = 이 채널에는 그런 이름의 대회가 없었어요. 우승 공지에 적힌 그대로 입력하거나, 최신 대회라면 `name`을 비워 두세요.
refusal-result-unchanged = { $round }라운드 게임은 이미 그 결과라서 바뀐 것이 없어요. 다른 게임이라면 `round`를 붙이세요.
refusal-result-unconfirmed = 지금 진행 중인 게임이에요. 멈추려면 `/tournament result`를 입력하고 **확인**을 누르세요.
refusal-result-stale-confirm = 더는 진행 중인 게임이 아니라서 아무것도 바꾸지 않았어요. `/tournament standings`를 확인하고, 필요하면 `/tournament result`를 다시 쓰세요.
refusal-result-stale-undo = 그사이 되돌려졌거나 바뀐 결과예요. 지금 바꾸려면 `/tournament result`를 쓰세요.
refusal-result-next-game = 그 결과에 따른 다음 게임이 이미 시작돼서 바꿀 수 없어요. 다음에는 `/tournament pause`로 다음 라운드를 늦추세요.
refusal-result-later-round = 결과를 바꾸려면 대진을 다시 치러야 하는데, 다음 라운드가 이미 시작됐어요. 다음에는 `/tournament pause`로 다음 라운드를 늦추세요.
refusal-result-bracket-final = 끝난 지 하루가 넘은 대회라 대진표를 바꿀 수 없어요. 대진표는 `/tournament standings`로 볼 수 있어요.
refusal-result-cannot-go-on = 그렇게 바꾸면 치러야 할 대진이 생기는데, 끝난 지 하루가 넘었거나 이 채널에 새 대회가 있어서 이어 갈 수 없어요. 마지막 게임들의 결과는 `/tournament result`로 바꿀 수 있어요.
