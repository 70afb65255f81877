### A duel whose players are in different chats, or on the web.

apart-predictions = 🔮 { $total }명 중 { $right }명이 예측에 성공했어요.
button-apart-duel = 대결
refusal-which-board = 여기서 진행 중인 게임이 여러 개예요. 하나를 고른 뒤 그 게임판 아래의 버튼을 이용하세요.
refusal-abort-apart-duel = `/numeron find`로 잡힌 대결은 어느 서버에도 속하지 않아서 중단시킬 수 없어요. 플레이어가 기권할 수는 있어요. 제가 여기에 메시지를 보내지 못하게 하면 대결은 플레이어의 DM에서 이어져요.
