### Training problems and their solutions.

problem-theme-deduce = 唯一的號碼
problem-theme-split = 確保下次猜中
problem-theme-item = 致勝道具
problem-theme-altered = SHUFFLE 或 CHANGE 之後
problem-theme-race = 防禦還是進攻

problem-task-deduce = 只有一組號碼符合這些線索。**是哪一組？**
problem-task-altered = 對手可能在這些線索之間改過謎底，現在只有一組號碼符合。**是哪一組？**
problem-task-split = **找一個號碼來猜，讓每組可能的號碼都得到不同的判定**，這樣下一次就一定猜得中。它本身不必是可能的號碼。
problem-task-narrow = **找一個號碼來猜，不管判定如何，最多只剩 { $most } 組可能的號碼。**它本身不必是可能的號碼。
problem-task-item = 你持有 { $items }。**哪個道具能保證你這回合獲勝？**
problem-task-item-target = 你持有 { $items }。**哪個道具能保證你這回合獲勝？**如果選 TARGET，也要指定數字。
problem-task-race =
    你的謎底是 { $own }。{ $rival ->
        [1] 對手已經推出你的謎底
       *[other] 對手已經知道是哪些數字，還剩 { $rival } 種排列要試
    }，手上沒有道具。現在輪到你，可以先用一個道具，另一個留到之後。**{ $attack } 和 { $defence }，先用哪個勝率比較高？**
problem-answer =
    { $others ->
        [0] 答案是 **{ $answer }**。
       *[other] 其中一個答案是 **{ $answer }**，另外還有 { $others } 個。
    }

flaw-breaks = 如果謎底是 { $number }，盤面上應該是 { $would }，但實際上是 { $clue }。
flaw-shuffle = SHUFFLE 不會換數字，而在它之前的線索已經排除了 { $number } 這種數字組合。
flaw-change = CHANGE 只會把第 { $place } 位換成 { $class } 的數字，原本的謎底不可能因此變成 { $number }。
flaw-confuses = 這樣分不出 { $numbers }，它們都會得到 { $reply }。
flaw-double = 第一次不管猜什麼，都無法區分所有號碼。就算用最好的猜法，{ $numbers } 也都會得到 { $reply }。
flaw-worse = { $item } 的勝率是 { $worse }%，{ $other } 則有 { $better }%。

problem-list = { $first }、{ $next }
problem-list-last = { $first } 和 { $next }
problem-choices = { $first }、{ $next }
problem-choices-last = { $first } 或 { $next }
problem-clauses = { $first }；{ $next }
problem-clauses-last = { $first }；{ $next }
problem-two-clauses = { $first }，{ $next }

fact-length = 謎底有 { $count } 個數字
fact-shared =
    { $call } 得到 { $eat }EAT { $bite }BITE：{ $count ->
        [0] 這些數字都不在謎底裡
       *[other] 其中有 { $count } 個數字在謎底裡
    }
fact-eats =
    { $call } { $count ->
        [0] 沒有 EAT
       *[other] 有 { $count } 個 EAT
    }
fact-bites =
    { $call } { $count ->
        [0] 沒有 BITE
       *[other] 有 { $count } 個 BITE
    }
fact-class-count =
    HIGH&LOW 顯示{ $count ->
        [0] 沒有 { $class }
       *[other] 有 { $count } 個 { $class }
    }（{ $range }）
fact-range-LOW = 0–4
fact-range-HIGH = 5–9
fact-slash = SLASH 顯示最大和最小的數字相差 { $spread }
fact-no-eat = { $digit } 不在第 { $place } 位（{ $call } 沒有 EAT）
fact-in =
    { $digits } { $count ->
        [1] 在謎底裡
       *[other] 都在謎底裡
    }
fact-out =
    { $digits } { $count ->
        [1] 不在謎底裡
       *[other] 都不在謎底裡
    }
fact-digits-are = 謎底的數字是 { $digits }
fact-among = { $digits } 之中恰好有 { $count } 個在謎底裡
fact-at = { $digit } 在第 { $place } 位
fact-not-at = { $digit } 不在第 { $place } 位
fact-place-is = 第 { $place } 位是 { $range }

step-stated = { $item } 顯示：**{ $facts }**。
step-read = { $fact }。
step-known = 已知：{ $facts }。
step-known-supposed = 這時，{ $facts }。
step-so = 所以，**{ $facts }**。
step-then = 那麼，{ $facts }。
step-contradiction = 出現矛盾。
step-group = ({ $digits })
step-compare = 比較 { $first } 與 { $second }：一邊有 { $own }，另一邊有 { $other }，其餘的數字相同。
step-compare-added = 比較 { $larger } 與 { $smaller }：前者只是多了 { $digits }。
step-compare-counts =
    { $lead ->
        [0] 兩邊在謎底裡的數字一樣多。
       *[other] 但 { $higher } 在謎底裡的數字多了 { $lead } 個。
    }
step-eats-differ =
    { $count ->
        [1] 這兩次猜測只有第 { $places } 位不同，差別一定出在這一位。
       *[other] 這兩次猜測只有第 { $places } 位不同，差別一定出在這幾位。
    }
step-eats-equal =
    { $count ->
        [1] 這兩次猜測只有第 { $places } 位不同，如果這一位有 EAT，兩次的 EAT 數就會不一樣。
       *[other] 這兩次猜測只有第 { $places } 位不同，如果這幾位有 EAT，兩次的 EAT 數就會不一樣。
    }
step-too-many = 這樣數字就太多了。
step-too-few = 這樣數字就不夠了。
step-rest =
    { $count ->
        [0] 謎底的數字全都在這裡了。
       *[other] 還有 { $count } 個數字一定在 { $digits } 之外。
    }
step-rest-of-first =
    第一個條件也包含 { $digits }，這部分第二個條件已經算過了。{ $count ->
        [0] 第一個條件的其他數字就沒有名額了。
       *[other] 還有 { $count } 個一定來自第一個條件的其他數字。
    }
step-pair = ({ $low }, { $high })
step-ends = 最小和最大的數字一定是 { $pairs }。
step-too-far-apart = 已知在謎底裡的數字，差距比這還大。
step-ends-are-out =
    最小和最大的數字只能是 { $pairs }，但{ $count ->
        [1] 這一對
       *[other] 每一對都
    }有數字不在謎底裡。
step-eats-found = 它的 EAT 全都找到了。
step-eats-left =
    要湊到這麼多，{ $digits } { $count ->
        [1] 就必須是 EAT
       *[other] 就必須都是 EAT
    }。
step-eats-short = 這樣它能當 EAT 的數字就不夠了。
step-no-bites = 也就是說，它的每個數字不是位置正確，就是不在謎底裡。
step-bites-found = 它的 BITE 全都找到了，其他數字不是位置正確，就是不在謎底裡。
step-places-of =
    這樣 { $digit } 就{ $count ->
        [0] 沒有位置
       *[other] 只剩一個位置
    }可以放。
step-digits-of =
    這樣第 { $place } 位就{ $count ->
        [0] 沒有數字
       *[other] 只剩一個數字
    }可以放。
step-suppose = 假設：{ $fact }。
step-under = ↳ { $step }
step-refuted = 可見假設不成立，**{ $fact }**。
step-list =
    { $count ->
        [1] 符合以上條件的號碼只有 **{ $numbers }**。
       *[other] 符合以上條件的號碼有 **{ $numbers }**。
    }
step-list-before = 所以在 { $item } 之前，謎底是 **{ $number }**。
step-list-unchecked = 根據這些結論還剩 **{ $numbers }**，接著要再和線索核對。
step-rule-out = 如果謎底是 { $number }，盤面上應該是 { $would }，但實際上是 { $clue }。
step-left = 最後剩下 **{ $numbers }**。
step-shuffle = SHUFFLE 之後數字可能是任何順序，先前的線索已經看不出位置。不過，**{ $facts }**。
step-change = CHANGE 最多只換掉第 { $place } 位的數字，所以接下來能確定的只有：**{ $facts }**。

step-reply = ↳ { $reply } 表示是 { $numbers }
step-split =
    猜 **{ $call }**。不管得到哪種判定，都{ $most ->
        [1] 只剩一組號碼
       *[other] 最多剩 { $most } 組號碼
    }：
step-item = 使用 **{ $item }**。每種判定都只剩一組號碼，猜它就對了：
step-double = 使用 **DOUBLE**，先猜 { $call }。每種判定都只剩一組號碼，第二次猜它就對了：
step-attack = 如果用 { $item } 進攻：
step-attack-sure = 每種判定都只剩一組號碼，你當場獲勝：**100%**。
step-attack-or-lose = 你可以猜一次，猜中的機率是 { $hits }/{ $left }；沒猜中就是對手贏。你的勝率是 **{ $chance }%**。
step-attack-or-wait = 你可以猜一次，猜中的機率是 { $hits }/{ $left }；沒猜中也會知道謎底，只有對手搶先猜中（1/{ $rival }）才會輸。你的勝率是 **{ $chance }%**。
step-defend-shuffle = 如果隨機 SHUFFLE，你的謎底會有 { $rival } 種可能的排列。
step-defend-change = 如果隨機 CHANGE { $own } 的第 { $place } 位，連同原本的數字，這一位會有 { $rival } 種可能。
step-defend-outcome = 接著猜 { $call }。到了下回合，靠它的判定加上 { $attack } 就能知道謎底。所以只有你這次沒猜中（{ $misses }/{ $left }），對手又接著猜中（1/{ $rival }）才會輸。你的勝率是 **{ $chance }%**。
step-better = 所以 **{ $item }** 比較好。
