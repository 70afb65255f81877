### Training problems and their solutions.

problem-theme-deduce = 唯一的可能
problem-theme-split = 确保下次猜中
problem-theme-item = 制胜道具
problem-theme-altered = SHUFFLE 或 CHANGE 之后
problem-theme-race = 防守还是进攻

problem-task-deduce = 只有一个组合符合这些线索。**是哪一个？**
problem-task-altered = 对手可能中途改过谜底。现在只有一个组合符合线索。**是哪一个？**
problem-task-split = **找出一个猜测，让每种可能得到的反馈都不一样**，这样下一次必定猜中。这次猜的组合不必符合线索。
problem-task-narrow = **找出一个猜测，无论反馈如何，都最多只剩 { $most } 种可能**。这次猜的组合不必符合线索。
problem-task-item = 你持有 { $items }。**用哪个道具，本回合必胜？**
problem-task-item-target = 你持有 { $items }。**用哪个道具，本回合必胜**？如果选 TARGET，还要指定数字。
problem-task-race =
    你的谜底是 { $own }。{ $rival ->
        [1] 对手已经把它推出来了
       *[other] 对手已知道是哪些数字，还剩 { $rival } 种顺序要试
    }，手里没有道具。现在轮到你，你可以先用一个道具，另一个留到以后。**{ $attack } 和 { $defence }，用哪个胜率更高？**
problem-answer =
    { $others ->
        [0] 答案是 **{ $answer }**。
       *[other] 答案之一是 **{ $answer }**，另外还有 { $others } 个。
    }

flaw-breaks = 如果谜底是 { $number }，这条线索应该是 { $would }，可实际是 { $clue }。
flaw-shuffle = SHUFFLE 不会换数字，而在它之前的线索已经排除了 { $number } 这组数字。
flaw-change = CHANGE 只能把第 { $place } 位换成 { $class } 的数字，不可能把原来的谜底变成 { $number }。
flaw-confuses = 这样分不清 { $numbers }，它们的反馈都是 { $reply }。
flaw-double = 第一次无论猜什么，都无法区分所有可能。即使选最好的猜法，{ $numbers } 的反馈也都是 { $reply }。
flaw-worse = { $item } 的胜率是 { $worse }%，而 { $other } 是 { $better }%。

problem-list = { $first }、{ $next }
problem-list-last = { $first }、{ $next }
problem-choices = { $first }、{ $next }
problem-choices-last = { $first } 或 { $next }
problem-clauses = { $first }；{ $next }
problem-clauses-last = { $first }；{ $next }
problem-two-clauses = { $first }，{ $next }

fact-length = 谜底有 { $count } 个数字
fact-shared =
    { $call } 得到 { $eat }EAT { $bite }BITE，说明其中{ $count ->
        [0] 没有数字在
       *[other] 有 { $count } 个数字在
    }谜底中
fact-eats =
    { $call } { $count ->
        [0] 没有 EAT
       *[other] 有 { $count } 个 EAT
    }
fact-bites =
    { $call } { $count ->
        [0] 没有 BITE
       *[other] 有 { $count } 个 BITE
    }
fact-class-count =
    HIGH&LOW 显示{ $count ->
        [0] 没有 { $class }
       *[other] 有 { $count } 个 { $class }
    }（{ $range }）
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH 显示最大数字比最小数字大 { $spread }
fact-no-eat = { $digit } 不在第 { $place } 位（{ $call } 没有 EAT）
fact-in =
    { $digits } { $count ->
        [1] 在
       *[other] 都在
    }谜底中
fact-out =
    { $digits } { $count ->
        [1] 不在
       *[other] 都不在
    }谜底中
fact-digits-are = 谜底的数字是 { $digits }
fact-among = { $digits } 里恰好有 { $count } 个在谜底中
fact-at = { $digit } 在第 { $place } 位
fact-not-at = { $digit } 不在第 { $place } 位
fact-place-is = 第 { $place } 位的范围是 { $range }

step-stated = { $item } 表明：**{ $facts }**。
step-read = { $fact }。
step-known = 已知：{ $facts }。
step-known-supposed = 此时，{ $facts }。
step-so = 所以，**{ $facts }**。
step-then = 那么，{ $facts }。
step-contradiction = 出现矛盾。
step-group = { $digits }
step-compare = 比较“{ $first }”和“{ $second }”：一个有 { $own }，另一个有 { $other }，其余数字相同。
step-compare-added = 比较“{ $larger }”和“{ $smaller }”：前者只是多了 { $digits }。
step-compare-counts =
    { $lead ->
        [0] 两者含有的谜底数字一样多。
       *[other] 但“{ $higher }”含有的谜底数字多 { $lead } 个。
    }
step-eats-differ =
    两次猜测只有第 { $places } 位不同，差别一定出在{ $count ->
        [1] 这一位
       *[other] 这几位
    }。
step-eats-equal =
    两次猜测只有第 { $places } 位不同，如果{ $count ->
        [1] 这一位
       *[other] 这几位
    }上有 EAT，两次的个数就不会一样。
step-too-many = 这样数字就多了。
step-too-few = 这样数字就不够了。
step-rest =
    { $count ->
        [0] 谜底的数字到这里已经凑齐。
       *[other] 还有 { $count } 个数字一定在 { $digits } 之外。
    }
step-rest-of-first =
    { $digits } 也在前一条线索里，这部分占几个，后一条已经说明。{ $count ->
        [0] 前一条的其余数字就没有名额了。
       *[other] 前一条的其余数字里，一定还有 { $count } 个在谜底中。
    }
step-pair = { $low } 与 { $high }
step-ends = 最小和最大的数字只能是 { $pairs }。
step-too-far-apart = 但已确定在谜底中的数字，差值比这还大。
step-ends-are-out =
    最小和最大的数字只能是 { $pairs }，但{ $count ->
        [1] 这一对里有
       *[other] 每一对里都有
    }已被排除的数字。
step-eats-found = 它的 EAT 已经全部找到。
step-eats-left =
    要凑够 EAT 的个数，{ $digits } 就必须{ $count ->
        [1] 是
       *[other] 都是
    } EAT。
step-eats-short = 这样它就凑不够 EAT 的个数。
step-no-bites = 也就是说，它的每个数字要么位置正确，要么不在谜底中。
step-bites-found = 它的 BITE 已经全部找到，其余数字要么位置正确，要么不在谜底中。
step-places-of =
    这样 { $digit } 就{ $count ->
        [0] 没有位置可放了
       *[other] 只剩一个位置可放
    }。
step-digits-of =
    这样第 { $place } 位就{ $count ->
        [0] 没有数字可填了
       *[other] 只剩一个数字可填
    }。
step-suppose = 假设：{ $fact }。
step-under = ↳ { $step }
step-refuted = 所以假设不成立，**{ $fact }**。
step-list =
    { $count ->
        [1] 符合以上条件的组合只有 **{ $numbers }**。
       *[other] 符合以上条件的组合有 **{ $numbers }**。
    }
step-list-before = 所以在 { $item } 之前，谜底是 **{ $number }**。
step-list-unchecked = 推到这里还剩 **{ $numbers }**，需要再用线索核对。
step-rule-out = 如果谜底是 { $number }，这条线索应该是 { $would }，可实际是 { $clue }。
step-left = 于是只剩 **{ $numbers }**。
step-shuffle = SHUFFLE 之后顺序可能任意变化，之前的线索不能再用来判断位置。但仍然可知：**{ $facts }**。
step-change = CHANGE 最多只换掉了第 { $place } 位。所以从这里起，能确定的只有：**{ $facts }**。

step-reply = ↳ { $reply } 对应 { $numbers }
step-split =
    猜 **{ $call }**。这样每种反馈都{ $most ->
        [1] 只剩一种可能
       *[other] 最多剩 { $most } 种可能
    }：
step-item = 用 **{ $item }**。每种反馈都只剩一种可能，照着猜就行：
step-double = 用 **DOUBLE**，先猜 { $call }。每种反馈都只剩一种可能，第二次照着猜就行：
step-attack = 如果用 { $item } 进攻：
step-attack-sure = 每种反馈都只剩一种可能，你当场就赢：**100%**。
step-attack-or-lose = 你能猜一次，猜中的概率是 { $hits }/{ $left }。没猜中，对手就赢了。你的胜率是 **{ $chance }%**。
step-attack-or-wait = 你能猜一次，猜中的概率是 { $hits }/{ $left }。没猜中也能确定谜底，只有对手抢先猜中（1/{ $rival }），你才会输。你的胜率是 **{ $chance }%**。
step-defend-shuffle = 如果用 SHUFFLE 随机重排，你的谜底会有 { $rival } 种可能的顺序。
step-defend-change = 如果用 CHANGE 随机换掉 { $own } 的第 { $place } 位，算上原来的数字，这一位会有 { $rival } 种可能。
step-defend-outcome = 接着猜 { $call }。到下回合，凭它的反馈加上 { $attack } 就能确定谜底。所以只有当你这次没猜中（{ $misses }/{ $left }），对手又随即猜中（1/{ $rival }），你才会输。你的胜率是 **{ $chance }%**。
step-better = 所以 **{ $item }** 更好。
