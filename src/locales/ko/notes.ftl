### The notepad. A $place of 0 stands for the whole secret.

notes = 📝 **메모** · { $title }
notes-own-turn = 내 차례예요.
notes-their-turn = 상대 차례예요. 다음 콜을 미리 준비할 수 있어요.
notes-pick = 상대가 DOUBLE을 썼어요. 게임 메시지에서 자리를 고르세요.
notes-over = 게임이 끝났어요.
notes-call = 내 콜: **`{ $slots }`**
notes-repeated = ⚠️ 이미 했던 콜이에요: `{ $clue }`
notes-assist-paused = 진행 중인 대결, 도전장, 일일 퍼즐을 끝내야 도우미를 쓸 수 있어요.
notes-row =
    { $place ->
        [0] 전체
       *[other] #{ $place }
    }
notes-key = `O` 있음 · `x` 없음
notes-key-assist = `O` 있음 · `x` 없음 · `-` 불가능
pen-call = 숫자 키: 콜 입력
pen-in =
    { $place ->
        [0] 숫자 키: 있음 표시
       *[other] 숫자 키: { $place }번째 자리에 있음 표시
    }
pen-out =
    { $place ->
        [0] 숫자 키: 없음 표시
       *[other] 숫자 키: { $place }번째 자리에 없음 표시
    }
