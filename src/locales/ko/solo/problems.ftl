### Training problems and their solutions.

problem-theme-deduce = 하나 남은 후보
problem-theme-split = 다음 콜을 확실하게
problem-theme-item = 필승 아이템
problem-theme-altered = SHUFFLE·CHANGE 이후
problem-theme-race = 방어냐 공격이냐

problem-task-deduce = 이 단서에 맞는 조합은 하나뿐이에요. **무엇일까요?**
problem-task-altered = 도중에 상대가 비밀 숫자를 바꿨을 수도 있어요. 지금 가능한 조합은 하나뿐이에요. **무엇일까요?**
problem-task-split = 다음 콜에 반드시 적중하도록 **후보마다 판정이 다르게 나오는 콜을 찾으세요.** 후보가 아닌 숫자여도 돼요.
problem-task-narrow = 어떤 판정이 나와도 **후보가 { $most }개 이하로 남는 콜을 찾으세요.** 후보가 아닌 숫자여도 돼요.
problem-task-item = 내 아이템: { $items }. **어느 것을 쓰면 이번 턴에 반드시 이길까요?**
problem-task-item-target = 내 아이템: { $items }. **어느 것을 쓰면 이번 턴에 반드시 이길까요?** TARGET이라면 숫자도 고르세요.
problem-task-race =
    내 비밀 숫자: { $own }. { $rival ->
        [1] 상대는 이미 답을 알아냈고
       *[other] 상대는 숫자를 다 찾아 순서 { $rival }가지만 남겨 뒀고
    }, 아이템은 없어요. 지금은 내 차례예요. 아이템 하나를 지금 쓰고, 다른 하나는 나중에 쓸 수 있어요. **{ $attack }, { $defence } 중 어느 쪽이 이길 확률이 높을까요?**
problem-answer =
    { $others ->
        [0] 정답: **{ $answer }**
       *[other] 정답: **{ $answer }** 외 { $others }개
    }

flaw-breaks = 비밀 숫자가 { $number }일 때는 { $would } 판정이 나와야 하는데, 실제로는 { $clue } 판정이 나왔어요.
flaw-shuffle = SHUFFLE은 순서만 바꾸는데, { $number }의 숫자 구성은 그 전의 단서에 맞지 않아요.
flaw-change = CHANGE는 { $place }번째 자리만 { $class } 숫자로 바꿔요. 원래 비밀 숫자에서 { $number } 조합은 나올 수 없어요.
flaw-confuses = 그걸로는 후보({ $numbers })를 구별할 수 없어요. 모두 { $reply } 판정이 나와요.
flaw-double = 첫 콜로 모든 후보를 구별할 방법이 없어요. 가장 좋은 콜을 해도 { $numbers } 모두 { $reply } 판정이 나와요.
flaw-worse = { $item }의 승리 확률은 { $worse }%, { $other }의 승리 확률은 { $better }%예요.

problem-list = { $first }, { $next }
problem-list-last = { $first }, { $next }
problem-choices = { $first }, { $next }
problem-choices-last = { $first } 또는 { $next }
problem-clauses = { $first } / { $next }
problem-clauses-last = { $first } / { $next }
problem-two-clauses = { $first } / { $next }

# A fact that is read from the board is a sentence. Any other is a terse note, which needs no particle
# after a digit, and fits every step below.
fact-length = 비밀 숫자는 { $count }자리예요
fact-shared =
    { $call }의 판정은 { $eat }EAT { $bite }BITE이니, { $count ->
        [0] 이 숫자들은 비밀 숫자에 없어요
       *[other] 이 중 { $count }개가 비밀 숫자에 있어요
    }
fact-eats =
    { $call }에는 { $count ->
        [0] EAT가 없어요
       *[other] EAT가 { $count }개 있어요
    }
fact-bites =
    { $call }에는 { $count ->
        [0] BITE가 없어요
       *[other] BITE가 { $count }개 있어요
    }
fact-class-count =
    HIGH&LOW를 보면 { $class }({ $range }) 숫자가 { $count ->
        [0] 없어요
       *[other] { $count }개예요
    }
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH를 보면 가장 큰 숫자가 가장 작은 숫자보다 { $spread }만큼 커요
fact-no-eat = { $place }번째 자리는 { $digit } 아님({ $call }에 EAT 없음)
fact-in =
    { $digits } { $count ->
        [1] 있음
       *[other] 모두 있음
    }
fact-out =
    { $digits } { $count ->
        [1] 없음
       *[other] 모두 없음
    }
fact-digits-are = 숫자 구성은 { $digits }
fact-among = { $digits } 중 정확히 { $count }개 있음
fact-at = { $place }번째 자리는 { $digit }
fact-not-at = { $place }번째 자리는 { $digit } 아님
fact-place-is = { $place }번째 자리는 { $range }

step-stated = { $item }에 따르면 **{ $facts }**.
step-read = { $fact }.
step-known = 이미 아는 사실: { $facts }.
step-known-supposed = 지금까지의 조건: { $facts }.
step-so = 따라서 **{ $facts }**.
step-then = 그렇다면 { $facts }.
step-contradiction = 모순이에요.
step-group = 묶음({ $digits })
step-compare = { $first }, { $second }의 숫자를 비교해 보세요. 한쪽에만 있는 숫자는 { $own }이고, 다른 쪽에만 있는 숫자는 { $other }이며, 나머지는 같아요.
step-compare-added = { $larger }에는 { $smaller }의 숫자가 모두 있고, 거기에 { $digits }만 더 있어요.
step-compare-counts =
    { $lead ->
        [0] 맞은 숫자의 개수는 양쪽이 같아요.
       *[other] 그런데 맞은 숫자는 { $higher } 쪽이 { $lead }개 더 많아요.
    }
step-eats-differ =
    두 콜은 { $count ->
        [1] { $places }번째 자리만
       *[other] { $places }번째 자리들만
    } 다르니, 차이는 거기서 생긴 거예요.
step-eats-equal =
    두 콜은 { $count ->
        [1] { $places }번째 자리만
       *[other] { $places }번째 자리들만
    } 다른데, 거기에 EAT가 있었다면 개수가 달랐을 거예요.
step-too-many = 그러면 숫자가 너무 많아요.
step-too-few = 그러면 숫자가 모자라요.
step-rest =
    { $count ->
        [0] 이것으로 비밀 숫자가 다 채워져요.
       *[other] 나머지 { $count }개는 { $digits } 이외의 숫자예요.
    }
step-rest-of-first =
    두 번째 사실에서 센 숫자({ $digits })는 첫 번째 사실에도 들어 있어요. { $count ->
        [0] 그러니 첫 번째의 나머지 숫자 중에는 맞는 것이 없어요.
       *[other] 그러니 첫 번째의 나머지 숫자 중에 { $count }개가 더 있어요.
    }
step-pair = ({ $low }, { $high })
step-ends = 가장 작은 숫자와 가장 큰 숫자의 짝은 { $pairs }뿐이에요.
step-too-far-apart = 이미 있다고 밝혀진 숫자들은 그보다 더 벌어져 있어요.
step-ends-are-out =
    가장 작은 숫자와 가장 큰 숫자의 짝은 { $pairs }뿐인데, { $count ->
        [1] 그 짝에는
       *[other] 어느 짝에나
    } 이미 제외된 숫자가 들어 있어요.
step-eats-found = 이 콜의 EAT는 그게 전부예요.
step-eats-left =
    EAT 개수를 채울 수 있는 숫자는 { $count ->
        [1] { $digits }뿐이에요
       *[other] { $digits }, 이 { $count }개뿐이에요
    }.
step-eats-short = 그러면 이 콜에서 EAT가 될 숫자가 모자라요.
step-no-bites = 즉, 이 콜의 숫자는 부른 그 자리에 있거나 아예 없어요.
step-bites-found = 이 콜의 BITE는 그게 전부이니, 나머지 숫자는 부른 그 자리에 있거나 아예 없어요.
step-places-of =
    그러면 숫자 { $digit }에 맞는 자리는 { $count ->
        [0] 없어요
       *[other] 하나뿐이에요
    }.
step-digits-of =
    그러면 { $place }번째 자리에 들어갈 숫자가 { $count ->
        [0] 없어요
       *[other] 하나뿐이에요
    }.
step-suppose = 이렇게 가정해 볼게요: { $fact }.
step-under = ↳ { $step }
step-refuted = 따라서 실제로는 **{ $fact }**.
step-list =
    { $count ->
        [1] 이 모두에 맞는 조합은 **{ $numbers }**뿐이에요.
       *[other] 이 모두에 맞는 조합은 **{ $numbers }**, 이렇게 { $count }개예요.
    }
step-list-before = 따라서 { $item } 이전의 비밀 숫자는 **{ $number }**.
step-list-unchecked = 여기까지 남은 조합은 **{ $numbers }**. 이제 단서에 맞는지 확인해야 해요.
step-rule-out = 비밀 숫자가 { $number }일 때는 { $would } 판정이 나와야 하는데, 실제로는 { $clue } 판정이 나왔어요.
step-left = 그러면 **{ $numbers }**만 남아요.
step-shuffle = SHUFFLE로 순서가 바뀌었을 수 있어서 앞선 단서로는 자리를 알 수 없어요. 그래도 확실한 사실: **{ $facts }**.
step-change = CHANGE로 바뀌었을 수 있는 건 { $place }번째 자리뿐이에요. 이제부터 확실한 사실: **{ $facts }**.

step-reply = ↳ { $reply }일 때: { $numbers }
step-split =
    이제 **{ $call }** 콜을 하면 어떤 판정이 나와도 후보가 { $most ->
        [1] 하나만 남아요
       *[other] { $most }개 이하로 남아요
    }.
step-item = **{ $item }** 아이템을 쓰세요. 어떤 판정이 나와도 후보가 하나만 남으니 그걸 콜하면 돼요.
step-double = **DOUBLE**을 쓰고 { $call }부터 콜하세요. 어떤 판정이 나와도 후보가 하나만 남으니 두 번째 콜로 맞히면 돼요.
step-attack = { $item } 아이템으로 공격하는 경우:
step-attack-sure = 어떤 판정이 나와도 후보가 하나만 남아서 바로 이겨요. 승리 확률은 **100%**예요.
step-attack-or-lose = 이번 콜이 적중할 확률은 { $hits }/{ $left }이고, 빗나가면 상대가 이겨요. 승리 확률은 **{ $chance }%**예요.
step-attack-or-wait = 이번 콜이 적중할 확률은 { $hits }/{ $left }이고, 빗나가도 답은 알게 되니 상대가 먼저 맞힐 때(1/{ $rival })만 져요. 승리 확률은 **{ $chance }%**예요.
step-defend-shuffle = 무작위로 SHUFFLE하면 내 비밀 숫자의 순서는 { $rival }가지 중 하나가 돼요.
step-defend-change = { $own }의 { $place }번째 자리를 무작위로 CHANGE하면, 그 자리는 원래 숫자를 포함해 { $rival }가지 중 하나가 돼요.
step-defend-outcome = 이어서 { $call } 콜을 해요. 그 판정에 다음 턴의 { $attack }까지 더하면 답을 알 수 있어요. 그러니 지금 빗나가고({ $misses }/{ $left }) 곧바로 상대가 맞힐 때(1/{ $rival })만 져요. 승리 확률은 **{ $chance }%**예요.
step-better = 따라서 **{ $item }** 쪽이 나아요.
