### A player's preferences, and deleting their data.

option-secret_dm = 비밀 숫자를 DM으로도 물어볼지 여부
option-name-secret_dm = secret_dm
button-secret_dm-off = DM 끄기
button-secret_dm-on = DM 켜기
preferences-secret_dm-on = 서버 게임에서 비밀 숫자가 필요하면 채널과 함께 **DM으로도** 물어봐요. 대회 게임은 스레드에서만 물어봐요.
preferences-secret_dm-off = 비밀 숫자를 묻는 **DM을 보내지 않아요**. 채널에서 **비밀 숫자 입력**을 누르세요. 저에게 먼저 DM으로 보내도 돼요.
option-own-language = 나에게 보여 줄 언어
preferences-language-auto = 언어: **Discord와 동일**
preferences-language-chosen = 언어: **{ $language }**
preferences-language-menu = 언어를 고르세요
preferences-language-menu-auto = Discord와 동일
forget-confirm =
    진행 중인 게임은 기권하고 참가 중인 대회에서도 빠져요. 모든 서버의 레이팅, 우승 기록, 연속 기록, 개인 설정, 혼자 한 게임이 삭제돼요. 상대의 전적은 내 이름만 빠진 채 남아요.
    되돌릴 수 없어요. 데이터를 남겨 두려면 이 메시지를 닫으세요.
forgotten = 데이터를 삭제했어요. Discord에 이미 올라간 메시지는 그대로 남아요.
