### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [1] 후보가 딱 **1**개 남았어요.
       *[other] 후보가 **{ $count }**개 남았어요.
    }
hint-best = 최선의 수: { $best }
hint-absent = 없는 숫자: `{ $digits }`
hint-present = 확실히 있는 숫자: `{ $digits }`
hint-probe = 적중할 수는 없는 콜이지만, 그 판정이 다음 콜에 가장 도움이 돼요.
hint-defend = 저는 후보가 { $theirs }개밖에 안 남았어요. 방어부터 하세요.
nudge-open = 💡 아직 단서가 없으니 아무 숫자나 콜해 보세요.
nudge-sure = 💡 단서만으로 모든 자리가 정해져요. 한 자리씩 따져 보세요.
nudge-fit = 💡 모든 단서에 맞는 숫자를 콜하세요. 적중할지도 몰라요.
nudge-probe = 💡 아직 적중을 노리지 마세요. 후보가 아닌 숫자를 콜하면 더 많이 알 수 있어요.
nudge-ask = 💡 지금 쓰면 많은 걸 알 수 있는 아이템이 있어요. 쓰고 나서도 콜할 수 있어요.
nudge-strike = 💡 지금은 숫자 하나를 보여 주더라도 두 번 연달아 콜할 만해요.
nudge-defend = 💡 제 콜을 보세요. 저는 후보가 { $theirs }개밖에 안 남았어요.
nudge-pick = 💡 가장 감이 안 오는 자리를 고르세요.
hint-marked = 힌트를 써서 이 게임은 전적에 들어가지 않아요.
hint-marked-terminal = 힌트를 쓴 게임으로 표시돼요.

review = **복기** · { $title }
review-versus = { $host } vs { $guest }
review-worst = 🎯 **돌아볼 한 수**: { $number }수째 { $played }. { $why }
review-worst-terminal = **돌아볼 한 수**: { $number }수째 { $played }. { $why }
review-worst-of = 🎯 **돌아볼 한 수**: { $number }수째, { $player } 님의 { $played }. { $why }
review-sound = ✨ **잘 뒀어요.** 모든 선택이 최선이거나 최선에 가까웠어요.
review-sound-terminal = **잘 뒀어요.** 모든 선택이 최선이거나 최선에 가까웠어요.
review-sound-of = ✨ { $player } 님의 선택은 모두 최선이거나 최선에 가까웠어요.
review-bold-hit = ✨ **승부수가 통했어요.** 유일한 무리수였던 콜이 그대로 적중했어요.
review-bold-hit-terminal = **승부수가 통했어요.** 유일한 무리수였던 콜이 그대로 적중했어요.
review-bold-hit-of = ✨ { $player } 님의 유일한 무리수였던 콜이 그대로 적중했어요.
review-no-choice = ✨ **아쉬울 게 없어요.** 좋은 수와 나쁜 수가 갈리는 순간이 없었어요.
review-no-choice-terminal = **아쉬울 게 없어요.** 좋은 수와 나쁜 수가 갈리는 순간이 없었어요.
review-no-choice-of = ✨ { $player } 님에게는 좋은 수와 나쁜 수가 갈리는 순간이 없었어요.
review-brief = { $player }: 실력 **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] 운 좋음
        [bad] 운 나쁨
       *[even] 운 보통
    }
review-all-moves = 전체 수순
review-retry-from = { $number }수째부터 다시 두기
review-lesson = 💡 **다음에는 이렇게:** { $lesson }
review-lesson-terminal = **다음에는 이렇게:** { $lesson }
review-lesson-for = 💡 **{ $player } 님을 위한 조언:** { $lesson }
review-summary = { $player }: 실력 **{ $skill }**/100(중요한 선택 { $count }번 기준). { $luck }.
review-unjudged = { $player }: 중요한 선택이 없어서 실력 점수도 없어요. { $luck }.
review-luck =
    { $luck ->
        [good] 운이 좋아서 콜을 { $swing }번 아꼈어요
        [bad] 운이 나빠서 콜이 { $swing }번 늘었어요
       *[even] 운은 보통이었어요
    }
review-luck-duel =
    { $luck ->
        [good] 운이 좋아서 승리 확률이 { $swing }%p 올랐어요
        [bad] 운이 나빠서 승리 확률이 { $swing }%p 떨어졌어요
       *[even] 운은 보통이었어요
    }
review-key = -# 실력은 그때 알던 정보로 얼마나 잘 골랐는지를 뜻하고, 평가 옆 점수의 평균이에요. 늘 단서에 맞는 숫자를 콜하면 60–70점쯤 나와요. 운은 판정이 얼마나 도움이 됐는지를 뜻해요.
review-key-duel = -# 실력은 그때 알던 정보로 얼마나 잘 골랐는지를 뜻하고, 평가 옆 점수의 평균이에요. 늘 단서에 맞는 숫자를 콜하면 60–70점쯤 나와요. 퍼센트는 양쪽 모두 마스터 수준으로 둘 때의 승리 확률이에요.
review-set-up = 첫 수를 두기 전
review-draft-sound = { $hand } 구성은 좋은 드래프트예요.
review-draft-weak = { $hand } 구성은 아쉬운 드래프트예요. **{ $best }** 구성이면 승리 확률이 { $lead }%p 높아요.
review-hideout =
    `{ $secret }`: { $cover ->
        [good] { $items }에 잘 들키지 않는 비밀 숫자였어요. 승리 확률이 평균보다 약 { $lead }%p 높아요.
        [bad] { $items }에 들키기 쉬운 비밀 숫자였어요. 승리 확률이 평균보다 약 { $lead }%p 낮아요.
       *[even] { $items } 상대로는 무난한 비밀 숫자였어요.
    }
review-hideout-counts = { $verdict } 판정 후 남는 후보는 { $left }개이고, 보통은 { $usual }개예요.
review-pick = DOUBLE에서 { $place }번째 자리를 골라 { $digit } 확인
review-moves = 한 수씩 보기
review-attack = 후보 { $before } → { $after }
review-defence = 상대 후보 { $before } → { $after }
review-hit = 후보 { $before }개 중 적중
review-answer =
    { $luck ->
        [good] 행운
       *[bad] 불운
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ 차이 없음
grade-best = ★ 최선
grade-good = ✓ 좋은 수
grade-loose = △ 느슨한 수
grade-missed = ◇ 놓친 기회
grade-mistake = ✗ 실수
grade-points = { $grade }({ $points })
source-call =
    { $number ->
        [1] 첫 번째 콜
        [2] 두 번째 콜
        [3] 세 번째 콜
        [4] 네 번째 콜
        [5] 다섯 번째 콜
        [6] 여섯 번째 콜
       *[other] { $number }번째 콜
    }
source-double = DOUBLE로 공개된 숫자
source-together = { $others }, { $last }의 단서를 합친 결과
why-sure = 남은 후보는 { $best }뿐이었어요.
why-idle = 판정이 뻔한 수라서 새 단서를 얻지 못했어요. { $best } 쪽이 나았어요.
why-ruled-out = { $source }에서 이미 제외된 숫자({ $digit })를 썼어요. { $best } 쪽이 나았어요.
why-contradicts = { $source }에 어긋나서 적중할 수 없는 콜이었어요. { $best } 쪽이 나았어요.
why-worst = 최악의 경우 후보가 { $was }개 남는데, { $best } 쪽은 { $then }개예요.
why-mean = 후보가 평균 { $was }개 남는데, { $best } 쪽은 { $then }개예요.
why-likelier = 적중 확률이 { $was }%였는데, { $best } 쪽은 { $then }%였어요.
why-unasked = { $best }부터 썼다면 콜을 쓰지 않고도 후보를 { $was }개에서 평균 { $then }개로 줄일 수 있었어요.
why-wasted = 이 아이템은 후보를 { $was }개에서 평균 { $then }개로 줄이는데, 나중에 쓰면 더 도움이 됐을 거예요. { $best } 쪽이 나았어요.
why-strike = 후보가 { $left }개 남았으니 { $best } 아이템으로 두 번 콜할 때였어요.
why-hasty = 후보가 { $left }개인 상황에서는 숫자를 보여 주면서까지 두 번 콜할 가치가 없었어요. { $best } 쪽이 나았어요.
why-cornered = 상대의 후보가 { $left }개뿐이라 { $best } 아이템으로 방어할 때였어요.
why-timid = 상대의 후보가 아직 { $left }개라 방어하기에는 일렀어요. { $best } 쪽이 나았어요.
why-blur =
    상대의 후보가 { $was ->
        [1] 그대로 1개인데
       *[other] { $was }개가 되는데
    }, { $best } 쪽은 { $then }개가 돼요.
why-chance = { $best } 쪽이 승리 확률이 { $lead }%p 높았어요.
why-sooner = { $best } 쪽이 평균적으로 더 빨리 맞혀요.
moral-clues = 콜하기 전에 앞선 단서에 맞는지 확인하세요. 제외된 숫자는 **메모**에 표시해 둘 수 있어요.
moral-clues-terminal = 콜하기 전에 앞선 단서에 맞는지 확인하세요.
moral-splitting = 후보를 작은 묶음으로 고르게 나누는 수를 두세요. 그러면 어떤 판정이 나와도 후보가 크게 줄어요.
moral-hitting = 얻는 정보가 비슷하다면 적중 확률이 더 높은 콜을 고르세요.
moral-asking = 게임은 금방 끝나니 HIGH&LOW, SLASH, TARGET을 아끼지 마세요. 쓴 턴에도 콜할 수 있어요. 콜하기 전에 쓸 만한지 살펴보세요.
moral-saving-items = 아이템은 한 번씩만 쓸 수 있어요. 더 많이 알아낼 수 있는 턴까지 아껴 두세요.
moral-doubling = 콜 두 번으로 맞힐 만하거나 상대가 곧 맞힐 것 같으면 바로 DOUBLE을 쓰세요.
moral-saving-double = DOUBLE을 쓰면 내 숫자 하나가 드러나요. 콜 두 번으로 맞힐 만하거나 상대가 곧 맞힐 것 같을 때까지 아껴 두세요.
moral-defending = 상대가 얼마나 좁혔는지 살피고, 맞히기 전에 SHUFFLE이나 CHANGE를 쓰세요. 아끼기만 한 아이템은 소용이 없어요.
moral-saving-defences = 상대가 아는 게 적을 때는 SHUFFLE과 CHANGE도 효과가 적어요. 상대의 후보가 몇 개 안 남을 때까지 아껴 두세요.
moral-choosing-defences = 방어 아이템과 CHANGE할 자리는 상대의 후보가 가장 많아지는 쪽으로 고르세요.
moral-looking-ahead = 비슷해 보이는 수가 여럿이면 그다음에 무엇을 할 수 있을지 생각해 보세요.
moral-hiding = 상대의 아이템에 잘 드러나지 않는 비밀 숫자를 고르세요.
moral-drafting = 아이템 구성에 따라 승률이 달라져요.
moral-with-detail = { $moral } { $detail }
# Each clause ends in a verb stem, to which hiding-advice adds 는 and hiding-both adds 고.
hiding-advice = { $items } 상대로는 { $rule }는 게 좋아요.
hiding-one-class = HIGH만 쓰거나 LOW만 쓰
hiding-even-mix = HIGH { $count }개와 LOW { $count }개를 섞
hiding-mix = HIGH { $fewer }개와 LOW { $more }개로, 또는 그 반대로 섞
hiding-spread = 가장 큰 숫자와 가장 작은 숫자가 { $spread }만큼 차이 나게 하
hiding-spreads = 가장 큰 숫자와 가장 작은 숫자가 { $least }–{ $most }만큼 차이 나게 하
hiding-both = { $mix }고, { $spread }
drafting-advice = 이 규칙에서는 { $best } 구성을 써 보세요.
retry = 🔁 { $player } 님이 { $number }수째부터 다시 둬요. 단서는 그대로지만, 제 비밀 숫자는 단서에 맞는 후보 중에서 새로 골랐어요.
retry-terminal = { $number }수째부터 다시 둬요. 단서는 그대로지만, 제 비밀 숫자는 단서에 맞는 후보 중에서 새로 골랐어요.
retried = 다시 둔 게임이라 전적에 들어가지 않아요.
