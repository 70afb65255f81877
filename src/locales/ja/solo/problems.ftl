### Training problems and their solutions.

problem-theme-deduce = 残る1つを当てる
problem-theme-split = 次で必ず当てる一手
problem-theme-item = 勝ちを決めるアイテム
problem-theme-altered = SHUFFLE・CHANGE のあと
problem-theme-race = 守るか攻めるか

problem-task-deduce = 手がかりに合うナンバーは1つだけです。**どれでしょう？**
problem-task-altered = 相手は途中でナンバーを変えたかもしれません。それでも、いまのナンバーは1つに決まります。**どれでしょう？**
problem-task-split = **残りの候補をすべて見分けられるコールは？** 候補ごとに判定が違えば、次のコールで必ず当てられます。候補にないナンバーでもかまいません。
problem-task-narrow = **どんな判定でも、候補が{ $most }通り以下になるコールは？** 候補にないナンバーでもかまいません。
problem-task-item = 使えるアイテムは { $items } です。**このターンで確実に勝てるのはどれ？**
problem-task-item-target = 使えるアイテムは { $items } です。**このターンで確実に勝てるのはどれ？** TARGET なら数字も答えてください。
problem-task-race =
    あなたのナンバーは { $own } です。{ $rival ->
        [1] 相手はそれをすでに見抜いています
       *[other] 相手は使われている数字を見抜き、並びを{ $rival }通りに絞っています
    }。相手にアイテムはなく、いまはあなたのターンです。アイテムをいま1つ使い、もう1つはあとに残せます。**いま使って勝率が高いのは、{ $attack } と { $defence } のどちら？**
problem-answer =
    { $others ->
        [0] 正解は **{ $answer }** です。
       *[other] 正解の1つは **{ $answer }** です（ほかに{ $others }通り）。
    }

## Why an attempt is wrong

flaw-breaks = ナンバーが { $number } なら { $would } になるはずですが、実際は { $clue } です。
flaw-shuffle = SHUFFLE では、使われている数字は変わりません。{ $number } の数字は、SHUFFLE の前の手がかりと合いません。
flaw-change = CHANGE で変わるのは{ $place }桁目だけで、新しい数字も { $class } です。元のナンバーから { $number } にはなりません。
flaw-confuses = それでは { $numbers } を見分けられません。どれも { $reply } になります。
flaw-double = 1回目のコールで全部を見分けることはできません。最善のコールでも、{ $numbers } はどれも { $reply } になります。
flaw-worse = { $item } の勝率は { $worse }%、{ $other } は { $better }% です。

## Lists. A message ending in -last joins the last part.

problem-list = { $first }・{ $next }
problem-list-last = { $first }・{ $next }
problem-choices = { $first } か { $next }
problem-choices-last = { $first } か { $next }
problem-clauses = { $first }、{ $next }
problem-clauses-last = { $first }、{ $next }
problem-two-clauses = { $first }、{ $next }

## Facts. Each is a clause. A digit is "in" if the secret has it anywhere, and "out" otherwise.

fact-length = ナンバーの数字は全部で{ $count }つ
fact-shared =
    { $call } は { $eat }EAT { $bite }BITE なので、{ $count ->
        [0] どの数字もナンバーにない
       *[other] このうち{ $count }つがナンバーにある
    }
fact-eats =
    { $call } の EAT は{ $count ->
        [0] ゼロ
       *[other] { $count }つ
    }
fact-bites =
    { $call } の BITE は{ $count ->
        [0] ゼロ
       *[other] { $count }つ
    }
fact-class-count =
    HIGH&LOW より、{ $class }（{ $range }）の数字は{ $count ->
        [0] ない
       *[other] { $count }つ
    }
fact-range-LOW = 0〜4
fact-range-HIGH = 5〜9
fact-slash = SLASH より、最大と最小の差は { $spread }
fact-no-eat = { $digit } は{ $place }桁目ではない（{ $call } が 0EAT）
fact-in =
    { $digits } は{ $count ->
        [1] 含まれる
        [2] 両方とも含まれる
       *[other] すべて含まれる
    }
fact-out =
    { $digits } は{ $count ->
        [1] 含まれない
       *[other] いずれも含まれない
    }
fact-digits-are = 使われている数字は { $digits }
fact-among = { $digits } のうち、ちょうど{ $count }つが含まれる
fact-at = { $place }桁目は { $digit }
fact-not-at = { $digit } は{ $place }桁目ではない
fact-place-is = { $place }桁目は { $range }

## The sentences of a step

step-stated = { $item } より、**{ $facts }**。
step-read = { $fact }。
step-known = すでに「{ $facts }」とわかっている。
step-known-supposed = この仮定では、{ $facts }。
step-so = よって、**{ $facts }**。
step-then = すると、{ $facts }。
step-contradiction = これは矛盾。
step-group = 「{ $digits }」の組
step-compare = { $first } と { $second } を比べると、違いは { $own } と { $other } だけ。
step-compare-added = { $larger } は、{ $smaller } に { $digits } を加えたもの。
step-compare-counts =
    { $lead ->
        [0] ナンバーに含まれる個数は、どちらも同じ。
       *[other] ナンバーに含まれる個数は、{ $higher } のほうが{ $lead }つ多い。
    }
step-eats-differ = 2つのコールで違うのは{ $places }桁目の{ $count }か所だけなので、EAT の差はそこから生まれる。
step-eats-equal = 2つのコールで違うのは{ $places }桁目の{ $count }か所だけで、そこが EAT なら数に差が出るはず。
step-too-many = これでは多すぎる。
step-too-few = これでは足りない。
step-rest =
    { $count ->
        [0] これでナンバーの数字はすべて埋まる。
       *[other] { $digits } 以外の数字から、あと{ $count }つ必要。
    }
step-rest-of-first =
    1つ目の条件には、2つ目で数えた { $digits } も入っている。{ $count ->
        [0] その分を引くと、1つ目のほかの数字の分は残らない
       *[other] その分を引くと、1つ目のほかの数字から、あと{ $count }つ必要
    }。
step-pair = ({ $low }, { $high })
step-ends = 最小と最大の組は { $pairs } に限られる。
step-too-far-apart = 含まれる数字どうしの差が、それより大きい。
step-ends-are-out = 最小と最大の組は { $pairs } の{ $count }通りしかないが、それだと含まれないはずの数字が入ってしまう。
step-eats-found = EAT はこれで全部。
step-eats-left = EAT がその数になるには、{ $digits } の{ $count }つが EAT でなければならない。
step-eats-short = EAT になれる数字が足りない。
step-no-bites = コールの各数字は、その桁にあるか、どこにもないかのどちらか。
step-bites-found = BITE はこれで全部なので、コールのほかの数字は、その桁にあるか、どこにもないかのどちらか。
step-places-of =
    { $digit } を置ける桁は{ $count ->
        [0] ない
       *[other] 1つだけ
    }。
step-digits-of =
    { $place }桁目に置ける数字は{ $count ->
        [0] ない
       *[other] 1つだけ
    }。
step-suppose = 「{ $fact }」と仮定する。
step-under = ↳ { $step }
step-refuted = したがって実際は、**{ $fact }**。
step-list =
    { $count ->
        [1] ここまでに合うナンバーは **{ $numbers }** だけ。
       *[other] ここまでに合うナンバーは **{ $numbers }**。
    }
step-list-before = つまり、{ $item } の前のナンバーは **{ $number }**。
step-list-unchecked = ここまでの結論で残るのは **{ $numbers }**。これを手がかりと照らし合わせる。
step-rule-out = { $number } なら { $would } になるはずだが、実際は { $clue }。
step-left = 残るのは **{ $numbers }**。
step-shuffle = SHUFFLE で並びが変わったかもしれないので、それより前の手がかりから桁はわからない。いまも言えるのは「**{ $facts }**」。
step-change = CHANGE で変わった可能性があるのは{ $place }桁目だけ。いまも言えるのは「**{ $facts }**」。

## The choice at the end

step-reply = ↳ { $reply } なら { $numbers }
step-split = **{ $call }** をコールすると、どの判定でも候補は{ $most ->
        [1] 1つに決まる
       *[other] { $most }通り以下になる
    }。
step-item = **{ $item }** を使えば、どの判定でも候補が1つに決まるので、それをコールすればよい。
step-double = **DOUBLE** を使い、まず { $call } をコールする。どの判定でも候補が1つに決まるので、2回目で当たる。
step-attack = { $item } で攻める場合：
step-attack-sure = どの判定でも候補が1つに決まるので、このターンで勝てる。勝率は **100%**。
step-attack-or-lose = コールは1回なので、当たるのは{ $left }通り中{ $hits }通り。外せば相手の勝ち。勝率は **{ $chance }%**。
step-attack-or-wait = コールは1回なので、当たるのは{ $left }通り中{ $hits }通り。外してもナンバーはわかるので、負けるのは相手が先に当てた場合（確率 1/{ $rival }）だけ。勝率は **{ $chance }%**。
step-defend-shuffle = ランダムに SHUFFLE して守ると、相手から見た並びは{ $rival }通りになる。
step-defend-change = { $own } の{ $place }桁目をランダムに CHANGE して守ると、そこに入る数字は元の数字を含めて{ $rival }通りになる。
step-defend-outcome = 続けて { $call } をコールする。次のターンには、その判定と { $attack } でナンバーがわかる。負けるのは、このコールを外し（確率 { $misses }/{ $left }）、さらに相手が当てた（確率 1/{ $rival }）場合だけ。勝率は **{ $chance }%**。
step-better = よって **{ $item }** のほうがよい。
