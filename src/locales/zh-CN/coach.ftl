### Hints, and the review of a finished game.

hint-remaining =
    { $count ->
        [1] 只剩 **1** 种可能。
       *[other] 还剩 **{ $count }** 种可能。
    }
hint-best = 最佳一步：{ $best }
hint-absent = 已排除：`{ $digits }`
hint-present = 一定在谜底中：`{ $digits }`
hint-probe = 这个组合不可能是谜底，但它的反馈对后面的猜测最有帮助。
hint-defend = 我只剩 { $theirs } 种可能了，先守住你的谜底吧。
nudge-open = 💡 现在还没有线索，随便猜一个就好。
nudge-sure = 💡 按现有线索，每一位都只剩一个数字。一位一位推推看。
nudge-fit = 💡 猜一个符合所有线索的组合，说不定就中了。
nudge-probe = 💡 先别急着猜中。用一个不可能是谜底的组合试探，收获会更多。
nudge-ask = 💡 你有个道具能查出不少信息，而且用完照样能猜。
nudge-strike = 💡 现在亮出一个数字换连猜两次，很划算。
nudge-defend = 💡 看看我的猜测，我只剩 { $theirs } 种可能了。
nudge-pick = 💡 选你最没把握的那一位。
hint-marked = 你用了提示，本局不计入战绩。
hint-marked-terminal = 本局已标记为使用过提示。

review = **复盘** · { $title }
review-versus = { $host } vs { $guest }
review-worst = 🎯 **你最该反思的一步**是第 { $number } 步：{ $played }。{ $why }
review-worst-terminal = **你最该反思的一步**是第 { $number } 步：{ $played }。{ $why }
review-worst-of = 🎯 **最该反思的一步**是第 { $number } 步：{ $player } 的 { $played }。{ $why }
review-sound = ✨ **打得漂亮**。你的每个选择都是最佳或接近最佳。
review-sound-terminal = **打得漂亮**。你的每个选择都是最佳或接近最佳。
review-sound-of = ✨ { $player } 的每个选择都是最佳或接近最佳。
review-bold-hit = ✨ **险招奏效**。你唯一值得商榷的选择，恰好就是猜中的那一次。
review-bold-hit-terminal = **险招奏效**。你唯一值得商榷的选择，恰好就是猜中的那一次。
review-bold-hit-of = ✨ { $player } 唯一值得商榷的选择，恰好就是猜中的那一次。
review-no-choice = ✨ **没有遗憾**。这一局你的每一步怎么选都一样。
review-no-choice-terminal = **没有遗憾**。这一局你的每一步怎么选都一样。
review-no-choice-of = ✨ 这一局 { $player } 的每一步怎么选都一样。
review-brief = { $player }：技术分 **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] 运气不错
        [bad] 运气欠佳
       *[even] 运气平平
    }
review-all-moves = 每步详解
review-retry-from = 从第 { $number } 步重试
review-lesson = 💡 **下次记住**：{ $lesson }
review-lesson-terminal = **下次记住**：{ $lesson }
review-lesson-for = 💡 **给 { $player } 的建议**：{ $lesson }
review-summary = { $player }：技术分 **{ $skill }**/100（基于 { $count } 次有效选择），{ $luck }。
review-unjudged = { $player }：没有有效选择，不评技术分；{ $luck }。
review-luck =
    { $luck ->
        [good] 运气不错，少猜了 { $swing } 次
        [bad] 运气欠佳，多猜了 { $swing } 次
       *[even] 运气平平
    }
review-luck-duel =
    { $luck ->
        [good] 好运让胜率提高了 { $swing } 个百分点
        [bad] 霉运让胜率降低了 { $swing } 个百分点
       *[even] 运气平平
    }
review-key = -# 技术分衡量你在已知信息下选得有多好，是各步评级旁分数的平均值。每次都猜符合线索的组合，大约能得 60 到 70 分。运气衡量反馈对你有多大帮助。
review-key-duel = -# 技术分衡量你在已知信息下选得有多好，是各步评级旁分数的平均值。每次都猜符合线索的组合，大约能得 60 到 70 分。百分比是双方都按大师水平发挥时的胜率。
review-set-up = 开局之前
review-draft-sound = { $hand } 这套道具选得不错。
review-draft-weak = { $hand } 这套道具偏弱。换成 **{ $best }**，胜率会高 { $lead } 个百分点。
review-hideout =
    面对 { $items }，`{ $secret }` { $cover ->
        [good] 藏得很好，胜率比平均高约 { $lead } 个百分点。
        [bad] 很容易暴露，胜率比平均低约 { $lead } 个百分点。
       *[even] 算是中规中矩的谜底。
    }
review-hideout-counts = { $verdict }对手得到反馈后还剩 { $left } 种可能，换成一般的谜底则剩 { $usual } 种。
review-pick = 应对 DOUBLE，选了第 { $place } 位，看到 { $digit }
review-moves = 逐步分析
review-attack = { $before } → { $after } 种可能
review-defence = 对手：{ $before } → { $after } 种可能
review-hit = 从 { $before } 种可能中猜中
review-answer =
    { $luck ->
        [good] 走运
       *[bad] 不走运
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ 无需取舍
grade-best = ★ 最佳
grade-good = ✓ 不错
grade-loose = △ 欠妥
grade-missed = ◇ 错失良机
grade-mistake = ✗ 失误
grade-points = { $grade }（{ $points }）
source-call = 第 { $number } 次猜测
source-double = DOUBLE 亮出的数字
source-together = { $others }、{ $last }，合起来看
why-sure = 当时只剩 { $best } 这一种可能。
why-idle = 这一步的反馈早已知道，没带来新线索。{ $best } 更好。
why-ruled-out = 之前的线索（{ $source }）已经排除了数字 { $digit }。{ $best } 更好。
why-contradicts = 这个组合不符合之前的线索（{ $source }），不可能猜中。{ $best } 更好。
why-worst = 最坏情况下，这一步会剩 { $was } 种可能，而 { $best } 只剩 { $then } 种。
why-mean = 这一步平均会剩 { $was } 种可能，而 { $best } 只剩 { $then } 种。
why-likelier = 这一步猜中的概率是 { $was }%，而 { $best } 有 { $then }%。
why-unasked = 先用 { $best }，平均能把 { $was } 种可能缩减到 { $then } 种，还不占猜测次数。
why-wasted = 这个道具此时平均能把 { $was } 种可能缩减到 { $then } 种，留到后面作用更大。{ $best } 更好。
why-strike = 只剩 { $left } 种可能，正是用 { $best } 连猜两次的时候。
why-hasty = 还剩 { $left } 种可能，为连猜两次亮出一个数字不划算。{ $best } 更好。
why-cornered = 对手只剩 { $left } 种可能，该用 { $best } 防守了。
why-timid = 对手还剩 { $left } 种可能，防守为时过早。{ $best } 更好。
why-blur =
    这一步之后对手{ $was ->
        [1] 仍然只剩一种可能
       *[other] 还剩 { $was } 种可能
    }，换成 { $best }，则有 { $then } 种。
why-chance = 换成 { $best }，胜率会高 { $lead } 个百分点。
why-sooner = 平均来看，{ $best } 能更快找出谜底。
moral-clues = 每次猜之前，先核对它是否符合已有线索。排除掉的数字可以在**笔记**里标出来。
moral-clues-terminal = 每次猜之前，先核对它是否符合已有线索。
moral-splitting = 尽量选这样的一步：不同的反馈能把剩余可能均匀地分成小组。这样无论反馈如何，都能排除一大批。
moral-hitting = 两种猜法得到的信息差不多时，选更可能猜中的那个。
moral-asking = HIGH&LOW、SLASH 和 TARGET 不占猜测次数。一局没几个回合，每次猜之前，先看看它们能不能帮上忙。
moral-saving-items = 每个道具只能用一次，要留到能查出更多信息的回合。
moral-doubling = 连猜两次有望猜中，或者对手快要猜中时，就该用 DOUBLE。
moral-saving-double = DOUBLE 会让对手看到你的一个数字。等到连猜两次就有望猜中，或者对手快要猜中时再用。
moral-defending = 留意对手的进度，赶在被猜中之前用 SHUFFLE 或 CHANGE。道具留着不用，就帮不了你。
moral-saving-defences = 对手知道得少时，SHUFFLE 和 CHANGE 作用不大。等对手只剩几种可能时再用。
moral-choosing-defences = 选防守道具和 CHANGE 的位置时，要让对手剩下的可能尽量多。
moral-looking-ahead = 几种走法看起来差不多时，多想一步：走完之后还能怎么走。
moral-hiding = 选一个不容易被对手道具查出底细的谜底。
moral-drafting = 道具搭配不同，胜率也有高低。
moral-with-detail = { $moral }{ $detail }
hiding-advice = 面对 { $items }，建议{ $rule }。
hiding-one-class = 全选 HIGH 或全选 LOW 的数字
hiding-even-mix = 选 { $count } 个 HIGH 和 { $count } 个 LOW 的数字
hiding-mix = 选 { $fewer } 个 HIGH 和 { $more } 个 LOW 的数字（反过来也行）
hiding-spread = 让最大和最小的数字相差 { $spread }
hiding-spreads = 让最大和最小的数字相差 { $least } 到 { $most }
hiding-both = { $mix }，并{ $spread }
drafting-advice = 在这套规则下，可以试试 { $best }。
retry = 🔁 { $player } 从第 { $number } 步重试。线索不变，但我从符合线索的组合里重新选了谜底。
retry-terminal = 你将从第 { $number } 步重试。线索不变，但我从符合线索的组合里重新选了谜底。
retried = 本局是重试，不计入战绩。
