### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [1] 只剩 **1** 組可能的號碼。
       *[other] 還有 **{ $count }** 組可能的號碼。
    }
hint-best = 最佳解：{ $best }
hint-absent = 已排除：`{ $digits }`
hint-present = 一定在謎底裡：`{ $digits }`
hint-probe = 這個號碼不可能是謎底，但它的判定對接下來最有幫助。
hint-defend = 我只剩 { $theirs } 組可能的號碼了，先守住你的謎底吧。
nudge-open = 💡 現在還沒有任何線索，隨便猜一個吧。
nudge-sure = 💡 照你的線索，每一位都只剩一個數字。一位一位檢查看看。
nudge-fit = 💡 猜一個符合所有線索的號碼，說不定就中了。
nudge-probe = 💡 先別急著猜中。猜一個不可能是謎底的號碼，反而能知道更多。
nudge-ask = 💡 你有個道具能問出很多情報，而且用完照樣可以猜。
nudge-strike = 💡 現在就算要亮出一個數字，也值得連猜兩次。
nudge-defend = 💡 看看我猜過的號碼，我只剩 { $theirs } 組可能了。
nudge-pick = 💡 選你最沒把握的位置。
hint-marked = 你用了提示，這局不列入戰績。
hint-marked-terminal = 這局已註記為用過提示。

review = **覆盤** · { $title }
review-versus = { $host } vs { $guest }
review-worst = 🎯 **你最該檢討的一步**是第 { $number } 步：{ $played }。{ $why }
review-worst-terminal = **你最該檢討的一步**是第 { $number } 步：{ $played }。{ $why }
review-worst-of = 🎯 **最該檢討的一步**是第 { $number } 步：{ $player } 的 { $played }。{ $why }
review-sound = ✨ **打得漂亮。**你的每個選擇都是最佳解，或相去不遠。
review-sound-terminal = **打得漂亮。**你的每個選擇都是最佳解，或相去不遠。
review-sound-of = ✨ { $player } 的每個選擇都是最佳解，或相去不遠。
review-bold-hit = ✨ **你賭對了。**唯一有疑問的選擇，正是猜中的那一步。
review-bold-hit-terminal = **你賭對了。**唯一有疑問的選擇，正是猜中的那一步。
review-bold-hit-of = ✨ { $player } 唯一有疑問的選擇，正是猜中的那一步。
review-no-choice = ✨ **沒什麼好後悔的。**這局你沒遇到有好壞之分的選擇。
review-no-choice-terminal = **沒什麼好後悔的。**這局你沒遇到有好壞之分的選擇。
review-no-choice-of = ✨ 這局 { $player } 沒遇到有好壞之分的選擇。
review-brief = { $player }：技術分 **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] 運氣好
        [bad] 運氣差
       *[even] 運氣普通
    }
review-all-moves = 看每一步
review-retry-from = 從第 { $number } 步重來
review-lesson = 💡 **給下次的建議**：{ $lesson }
review-lesson-terminal = **給下次的建議**：{ $lesson }
review-lesson-for = 💡 **給 { $player } 的建議**：{ $lesson }
review-summary = { $player }：技術分 **{ $skill }**/100（依 { $count } 次有好壞之分的選擇計算），{ $luck }。
review-unjudged = { $player }：沒遇到有好壞之分的選擇，所以沒有技術分；{ $luck }。
review-luck =
    { $luck ->
        [good] 運氣好，少猜了 { $swing } 次
        [bad] 運氣差，多猜了 { $swing } 次
       *[even] 運氣普通
    }
review-luck-duel =
    { $luck ->
        [good] 運氣好，勝率提高了 { $swing } 個百分點
        [bad] 運氣差，勝率降低了 { $swing } 個百分點
       *[even] 運氣普通
    }
review-key = -# 技術分是看你依當下的線索選得多好，也就是各步評價旁分數的平均。每次都猜符合線索的號碼，大約是 60 到 70 分。運氣是看判定對你多有利。
review-key-duel = -# 技術分是看你依當下的線索選得多好，也就是各步評價旁分數的平均。每次都猜符合線索的號碼，大約是 60 到 70 分。百分比是雙方都有大師水準時的勝率。
review-set-up = 第一步之前
review-draft-sound = { $hand } 是不錯的道具組合。
review-draft-weak = { $hand } 這個組合偏弱。改選 **{ $best }**，勝率會高 { $lead } 個百分點。
review-hideout =
    `{ $secret }` { $cover ->
        [good] 很難被 { $items } 看穿，勝率比平均高約 { $lead } 個百分點。
        [bad] 很容易被 { $items } 看穿，勝率比平均低約 { $lead } 個百分點。
       *[even] 面對 { $items } 算是普通的謎底。
    }
review-hideout-counts = { $verdict }對手用過道具後會剩 { $left } 組可能的號碼，一般的謎底則是 { $usual } 組。
review-pick = 回應 DOUBLE，選了第 { $place } 位，看到 { $digit }
review-moves = 逐步分析
review-attack = { $before } → { $after } 組
review-defence = 對手：{ $before } → { $after } 組
review-hit = 從 { $before } 組中猜中
review-answer =
    { $luck ->
        [good] 走運
       *[bad] 不走運
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ 怎麼選都一樣
grade-best = ★ 最佳
grade-good = ✓ 不錯
grade-loose = △ 稍欠精準
grade-missed = ◇ 錯失良機
grade-mistake = ✗ 失誤
grade-points = { $grade }（{ $points }）
source-call = 第 { $number } 次猜測
source-double = DOUBLE 亮出的數字
source-together = { $others }、{ $last }，合起來看
why-sure = 當時只剩 { $best } 有可能。
why-idle = 判定早就可以預料，這一步沒帶來新線索。更好的選擇是 { $best }。
why-ruled-out = 先前的線索（{ $source }）已經排除了 { $digit }。更好的選擇是 { $best }。
why-contradicts = 這個號碼不符合先前的線索（{ $source }），不可能猜中。更好的選擇是 { $best }。
why-worst = 這一步最差會剩 { $was } 組可能的號碼，{ $best } 則是 { $then } 組。
why-mean = 這一步平均會剩 { $was } 組可能的號碼，{ $best } 則是 { $then } 組。
why-likelier = 這一步猜中的機率是 { $was }%，{ $best } 則有 { $then }%。
why-unasked = 先用 { $best }，可能的號碼平均能從 { $was } 組減到 { $then } 組，而且不佔猜測次數。
why-wasted = 這個道具平均把可能的號碼從 { $was } 組減到 { $then } 組，留到後面會更有用。更好的選擇是 { $best }。
why-strike = 當時剩 { $left } 組可能的號碼，正是用 { $best } 連猜兩次的時機。
why-hasty = 當時剩 { $left } 組可能的號碼，不值得為了猜兩次而亮出數字。更好的選擇是 { $best }。
why-cornered = 對手只剩 { $left } 組可能的號碼，該防禦了。更好的選擇是 { $best }。
why-timid = 對手還有 { $left } 組可能的號碼，防禦得太早了。更好的選擇是 { $best }。
why-blur =
    { $was ->
        [1] 這一步之後，對手還是只剩那一組號碼
       *[other] 這一步讓對手剩 { $was } 組號碼
    }；改用 { $best }，就能讓對手剩 { $then } 組。
why-chance = 改選 { $best }，勝率會高 { $lead } 個百分點。
why-sooner = 平均來說，{ $best } 能更快找出謎底。
moral-clues = 每次猜之前，先確認號碼符合先前的線索。已經排除的數字，可以在**筆記**裡做記號。
moral-clues-terminal = 每次猜之前，先確認號碼符合先前的線索。
moral-splitting = 選擇能把可能的號碼分得又細又平均的一步，這樣不管判定如何，都能排除很多組。
moral-hitting = 兩個號碼能問出的情報差不多時，選比較可能猜中的那個。
moral-asking = HIGH&LOW、SLASH 和 TARGET 不佔猜測次數，而一局很快就結束。每次猜之前，先想想有沒有哪個派得上用場。
moral-saving-items = 每個道具只能用一次，留到能問出更多情報的回合再用。
moral-doubling = 一旦猜兩次就有機會猜中，或是對手快猜中了，就該用 DOUBLE。
moral-saving-double = DOUBLE 會讓對手看到你的一個數字。等到猜兩次就有機會猜中，或是對手快猜中時再用。
moral-defending = 留意對手的進度，趕在被猜中之前用 SHUFFLE 或 CHANGE。道具留著不用，就幫不上忙。
moral-saving-defences = 對手知道得還不多時，SHUFFLE 和 CHANGE 的效果有限。等對手沒剩幾組可能的號碼再用。
moral-choosing-defences = 挑選防禦道具和 CHANGE 的位置時，要讓對手剩下的號碼越多越好。
moral-looking-ahead = 幾種選擇看起來一樣好時，想想各自的下一步能怎麼走。
moral-hiding = 選一個不容易被對手的道具看穿的謎底。
moral-drafting = 有些道具組合就是比較容易贏。
moral-with-detail = { $moral }{ $detail }
hiding-advice = 面對 { $items }，建議{ $rule }。
hiding-one-class = 全選 HIGH 或全選 LOW 的數字
hiding-even-mix = 選 { $count } 個 HIGH 和 { $count } 個 LOW
hiding-mix = 選 { $fewer } 個 HIGH 和 { $more } 個 LOW（反過來也行）
hiding-spread = 讓最大和最小的數字相差 { $spread }
hiding-spreads = 讓最大和最小的數字相差 { $least } 到 { $most }
hiding-both = { $mix }，並{ $spread }
drafting-advice = 在這種規則下，試試 { $best }。
retry = 🔁 { $player } 從第 { $number } 步重來。線索不變，但我從符合線索的號碼裡重選了謎底。
retry-terminal = 你從第 { $number } 步重來。線索不變，但我從符合線索的號碼裡重選了謎底。
retried = 這局是重來的，不列入戰績。
