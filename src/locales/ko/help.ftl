### The help pages and the tutorial.

help = **Numer0n**: 상대보다 먼저 상대의 비밀 숫자를 맞히세요.
help-start-title = 소개
help-start =
    각자 서로 다른 숫자 3개를 숨기고, 번갈아 상대의 숫자를 추리해요. 추리한 숫자를 부르는 것이 **콜**이에요.
    • **EAT**: 숫자도 자리도 맞아요.
    • **BITE**: 숫자는 맞지만 자리가 달라요.
    비밀 숫자가 `253`일 때 `123`을 콜하면 1EAT(3) 1BITE(2)예요.
    { help-also-known }
    처음이라면 2분짜리 **튜토리얼**부터 해 보세요. 모든 모드는 **홈**(`/numeron play`)에 있어요. 친구와 하려면 `/numeron challenge`를 입력하세요.
help-also-known = 숫자야구를 떠올리면 쉬워요. EAT는 스트라이크, BITE는 볼이에요.
greeting = 안녕하세요! 한 판 하실래요?
help-privacy = 개인정보 처리방침: { $url }
help-rules-title = 규칙
help-rules =
    각자 서로 다른 숫자 3개(또는 4개, 5개)를 숨겨요. 0으로 시작해도 돼요. 그리고 번갈아 상대의 비밀 숫자를 추리해 불러요. 이것이 **콜**이에요.
    • **EAT**: 숫자도 자리도 맞아요.
    • **BITE**: 숫자는 맞지만 자리가 달라요.
    비밀 숫자가 `253`일 때 `123`을 콜하면 1EAT(3) 1BITE(2)예요. 비밀 숫자를 먼저 정확히 맞히는 쪽이 이겨요.
help-items-title = 아이템
help-items =
    아이템은 콜하기 전에 써요. 종류마다 한 번씩, 한 턴에 하나만 쓸 수 있어요. 비밀 숫자가 `739`일 때를 예로 들게요.
    `/item highlow`: 각 자리가 HIGH(5–9)인지 LOW(0–4)인지 알아내요. 여기서는 HIGH LOW HIGH예요.
    `/item slash`: 가장 큰 숫자에서 가장 작은 숫자를 뺀 값을 알아내요. 여기서는 6이에요.
    `/item target 3`: 그 숫자가 있는지, 있다면 어느 자리인지 알아내요. 여기서는 2번째 자리예요.
    `/item double`: 이번 턴에 두 번 콜해요. 그 전에 상대가 자리를 하나 골라 내 숫자를 봐요.
    `/item shuffle 397`: 내 비밀 숫자의 순서를 바꿔요.
    `/item change 1 8`: 내 1번째 자리를 8로 바꿔요. LOW는 LOW로, HIGH는 HIGH로만 바꿀 수 있고, 상대는 어느 자리인지와 HIGH인지 LOW인지만 알게 돼요.
    SHUFFLE과 CHANGE는 쓰고도 비밀 숫자를 그대로 둘 수 있어요. 이것이 블러핑이고, 상대에게는 똑같은 메시지가 보여요.
help-duels-title = 대결
help-duels =
    `/numeron challenge`는 친구에게, `/numeron open`은 누구에게나 대결을 신청해요. `/numeron find`는 다른 서버에서도 상대를 찾아 줘요. DM이나 **비밀 숫자 입력**으로 비밀 숫자를 정한 뒤 **콜**, **메모**, `/call`로 콜하세요. 제한 시간을 넘기면 져요.
    나만 보는 **메모**에서는 숫자에 표시를 하고 콜도 입력할 수 있어요. 구경하려면 **관전**을 누르세요.
    선공은 크게 유리해요. **선후공 보정**(`fair:true`)을 켜면 선공은 첫 턴에 아이템을 쓸 수 없어요. 드래프트에서는 후공이 네 번째 아이템도 받고, 이때 4자리 게임이면 선공의 제한은 없어져요. 아이템이 없는 게임에서는 `reply:true`처럼 후공이 비길 수 있는 마지막 턴을 받아요.
    `best_of`로 여러 판의 매치를 할 수 있어요. 아이템 드래프트(`items:draft`)에서는 각자 아이템 3개를 골라요.
    `/numeron dare`로 비밀 숫자를 숨겨 도전장을 내면 다른 사람들이 하루 동안 도전해요.
    게임판을 다시 띄우려면 `/numeron board`, 기권하려면 `/numeron resign`을 입력하세요.
help-solo-title = 혼자 하기
help-solo =
    `/numeron play`: 내 진행 상황과 **훈련**(짧은 문제)이 있는 홈 화면이에요.
    `/practice`: 피요(쉬움), 콘(보통), 진(어려움), 센세이(마스터)와 대결해요.
    `/numeron ladder`: 캐릭터 12명을 차례로 꺾는 도장 깨기예요. 저마다 숨은 버릇이 있어요.
    `/numeron puzzle`: 제 비밀 숫자를 맞혀 보세요. 퍼즐 번호를 정하면 친구도 같은 퍼즐을 풀 수 있어요.
    `/numeron daily`: 하루에 하나, 모두가 같은 비밀 숫자를 각자 풀어요. 끝나면 지난 퍼즐을 풀거나 알림을 설정할 수 있어요.
    연습과 퍼즐에서 **힌트**를 누르면 조언을, 이어서 최선의 수를 볼 수 있어요. **메모**의 도우미는 불가능한 숫자를 지워 줘요.
    모두 저와의 DM에서도 할 수 있고, DM에서는 숫자만 보내도 콜이 돼요.
help-more-title = 기타
help-more =
    `/numeron review`: 지난 게임에서 아쉬웠던 수를 복기하고 다시 둬 봐요.
    `/numeron games`: 진행 중인 내 게임을 모아 봐요.
    `/numeron stats`, `/numeron leaderboard`: 전적과 레이팅을 봐요.
    `/numeron preferences`: 언어를 고르거나, 비밀 숫자를 묻는 DM을 꺼요.
    `/numeron forget`: 내 데이터를 삭제해요.
    관리자용: `/numeron abort`, `/numeron settings`, `/numeron reset`
help-typing-title = 입력 방법
help-typing =
    비밀 숫자, 콜, DOUBLE로 볼 자리를 물으면 숫자를 입력하세요.
    `/hint`는 최선의 수, `/board`는 게임판, `/secret`은 내 비밀 숫자를 보여 줘요.
    기권은 `/resign`, 그냥 종료하려면 `/quit` 또는 Ctrl-D예요.
unfinished = 게임을 끝내지 않고 종료했어요.
retry-offer = 앞선 수부터 다시 두려면 `retry`, 한 판 더 하려면 `rematch`를 입력하세요. Enter를 누르면 종료해요.
rematch-offer = 한 판 더 하려면 `rematch`를 입력하세요. Enter를 누르면 종료해요.

help-events-title = 대회
help-events =
    `/tournament create`로 토너먼트, 스위스, 리그, 아레나, TV 쇼 방식의 대회를 열어요. 플레이어들이 **참가**를 누르면 `/tournament start`로 시작하세요. `starts`로 시각을 정했다면 자동으로 시작돼요.
    게임마다 스레드를 열고 플레이어를 멘션해요. 제때 비밀 숫자를 정하지 않으면 하차 처리돼요.
    `/tournament standings`로 순위표를 보고, `/tournament export`로 결과를 파일로 받을 수 있어요.
    주최자용: `/tournament edit`, `cohost`, `add`, `pause`, `resume`, `result`, `remove`, `cancel`
    서버의 시즌은 `/season standings`와 `/season history`로 볼 수 있어요. 시즌은 관리자가 열고 끝내요.

tutorial = 🎓 **튜토리얼** { $step }/{ $steps }
tutorial-bite = 제가 **서로 다른 숫자 3개**를 숨겼어요. 숫자를 불러서 콜하면 얼마나 가까운지 알려 드릴게요. 한번 해 보세요!
tutorial-bite-learnt = **BITE**는 숫자는 맞지만 자리가 다르다는 뜻이에요. 숫자야구의 볼이죠. 1, 2, 3 중 하나가 제 비밀 숫자에 있지만 그 자리는 아니에요.
tutorial-eat = 이번에는 다른 숫자 3개로 해 보세요.
tutorial-eat-learnt = **EAT**는 숫자도 자리도 맞다는 뜻이에요. 숫자야구의 스트라이크죠. 5, 6, 7 중 하나가 바로 그 자리에 있어요.
tutorial-both = 이번에는 앞에서 부른 숫자 2개에 새 숫자 하나를 섞어 보세요.
tutorial-both-learnt = EAT 하나에 BITE 둘, 합쳐서 셋이에요. **제 숫자는 5, 2, 8**이고 그중 하나만 제자리에 있어요.
tutorial-find = 이제 추리해 보세요. 세 판정에 모두 맞는 숫자는 무엇일까요?
tutorial-missed-learnt = 아까워요! `567`을 다시 보세요. 그중 제 숫자는 5뿐이고, 판정은 EAT였어요.
tutorial-find-learnt = 🎉 **3 EAT, 맞혔어요!** 이것이 **적중**이에요. 대결에서는 상대보다 먼저 적중하면 이겨요.
tutorial-highlow = 다음은 여섯 가지 **아이템**이에요. 콜하기 전에 종류마다 한 번씩, 한 턴에 하나만 쓸 수 있어요. 제 비밀 숫자 582에 써 보세요.
tutorial-highlow-learnt = 각 자리가 **H**IGH(5–9)인지 **L**OW(0–4)인지 알려 줘요.
tutorial-slash = SLASH로는 제 숫자들이 얼마나 벌어져 있는지 알 수 있어요.
tutorial-slash-learnt = 가장 큰 숫자에서 가장 작은 숫자를 뺀 값, 즉 8 − 2예요.
tutorial-target = TARGET은 숫자 하나를 콕 집어 물어봐요. 아무거나 골라 보세요.
tutorial-target-learnt = 그 숫자가 있으면 자리까지 알 수 있어요.
tutorial-absent-learnt = 그 숫자는 제 비밀 숫자에 없어요. 있었다면 자리까지 알 수 있었을 거예요.
tutorial-double = 이제 **407**을 숨겼다고 해 볼게요. DOUBLE을 쓰면 두 번 연달아 콜하는 대신 숫자 하나를 보여 줘야 해요.
tutorial-double-learnt = 상대가 자리를 골라 그 숫자를 봐요. 이제 저는 4를 알아냈어요.
tutorial-shuffle = 제 콜은 `470`, 거의 다 왔어요! SHUFFLE로 **407**의 순서를 바꾸거나 바꾸는 척해 보세요.
tutorial-shuffle-learnt = 비밀 숫자는 이제 **{ $own }**! 저는 SHUFFLE을 썼다는 것만 알 수 있어요.
tutorial-kept-learnt = 이것이 **블러핑**이에요! 비밀 숫자는 **{ $own }** 그대로지만, 저는 바뀌었는지 알 수 없어요.
tutorial-change = 이번 단계도 비밀 숫자 **407**로 시작할게요. CHANGE는 숫자 하나를 HIGH는 HIGH로, LOW는 LOW로 바꿔요. 블러핑도 할 수 있어요.
tutorial-change-learnt = 비밀 숫자는 이제 **{ $own }**! 저는 어느 자리인지와 그 숫자가 HIGH라는 것만 알 수 있어요.
tutorial-done = 🎓 **규칙은 이게 전부예요!**
tutorial-end = 🐣 피요와 대결하거나 오늘의 퍼즐을 풀어 보세요. `/numeron challenge`로 친구를 불러도 좋아요.
