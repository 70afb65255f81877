### Hints, and the review of a finished game.

## The two steps of a hint: a nudge, and then the best move.

hint-remaining = 候補は残り **{ $count }** 通りです。
hint-best = 最善手：{ $best }
hint-absent = 入っていない数字：`{ $digits }`
hint-present = 必ず入っている数字：`{ $digits }`
hint-probe = このナンバーは当たりませんが、その判定が次のコールにいちばん役立ちます。
hint-defend = Bot の候補は残り { $theirs } 通りです。当てられる前に、まず守りましょう。
nudge-open = 💡 まだ手がかりはありません。好きなナンバーをコールしましょう。
nudge-sure = 💡 手がかりだけで全部の桁が決まります。1つずつ見直してみましょう。
nudge-fit = 💡 すべての手がかりに合うナンバーをコールしましょう。当たるかもしれません。
nudge-probe = 💡 まだ当てにいかないでおきましょう。候補にないナンバーをコールしたほうが、多くのことがわかります。
nudge-ask = 💡 候補を大きく絞れるアイテムがあります。使ったあとでもコールできます。
nudge-strike = 💡 いまなら、自分の数字を1つ見せてでも、2回続けてコールする価値があります。
nudge-defend = 💡 Bot のコールを見てみましょう。Bot の候補は残り { $theirs } 通りです。
nudge-pick = 💡 手がかりがいちばん少ない桁を選びましょう。
hint-marked = ヒントを使ったので、このゲームは戦績に入りません。
hint-marked-terminal = このゲームは「ヒントあり」になります。

## The review of a finished game.

review = **振り返り** · { $title }
review-versus = { $host } vs { $guest }
review-worst = 🎯 **見直したい一手**は{ $number }手目の { $played }。{ $why }
review-worst-terminal = **見直したい一手**は{ $number }手目の { $played }。{ $why }
review-worst-of = 🎯 **見直したい一手**は{ $number }手目、{ $player } の { $played }。{ $why }
review-sound = ✨ **お見事です。** どの手も最善か、それに近い手でした。
review-sound-terminal = **お見事です。** どの手も最善か、それに近い手でした。
review-sound-of = ✨ { $player } の手は、どれも最善かそれに近い手でした。
review-bold-hit = ✨ **思い切った手が当たりました。** 最善から離れた手は、的中した最後のコールだけです。
review-bold-hit-terminal = **思い切った手が当たりました。** 最善から離れた手は、的中した最後のコールだけです。
review-bold-hit-of = ✨ { $player } の手で最善から離れていたのは、的中した最後のコールだけです。
review-no-choice = ✨ **見直す手はありません。** 選び方で差がつく場面はありませんでした。
review-no-choice-terminal = **見直す手はありません。** 選び方で差がつく場面はありませんでした。
review-no-choice-of = ✨ { $player } には、選び方で差がつく場面がありませんでした。
review-brief = { $player }：実力 **{ $skill }** · { $luck }
review-brief-luck =
    { $luck ->
        [good] 運がよかった
        [bad] 運が悪かった
       *[even] 運はふつう
    }
review-all-moves = すべての手を見る
review-retry-from = { $number }手目からやり直す
review-lesson = 💡 **次へのアドバイス：** { $lesson }
review-lesson-terminal = **次へのアドバイス：** { $lesson }
review-lesson-for = 💡 **{ $player } へのアドバイス：** { $lesson }
review-summary = { $player }：実力 **{ $skill }**/100（採点対象は{ $count }手）。{ $luck }。
review-unjudged = { $player }：差がつく場面がなかったため、実力は採点していません。{ $luck }。
review-luck =
    { $luck ->
        [good] 運がよく、{ $swing } コール少なく済みました
        [bad] 運が悪く、{ $swing } コール多くかかりました
       *[even] 運はふつうでした
    }
review-luck-duel =
    { $luck ->
        [good] 運がよく、勝率が { $swing } ポイント上がりました
        [bad] 運が悪く、勝率が { $swing } ポイント下がりました
       *[even] 運はふつうでした
    }
review-key = -# 「実力」は、その時点の手がかりでどれだけよい手を選べたかを表します。各手の点数の平均で、毎回候補の中からコールすると60〜70点ほどです。「運」は、判定にどれだけ恵まれたかを表します。
review-key-duel = -# 「実力」は、その時点の手がかりでどれだけよい手を選べたかを表します。各手の点数の平均で、毎回候補の中からコールすると60〜70点ほどです。% は、そこから2人とも名人の強さで続けた場合の勝率です。
review-set-up = 対戦前の選択
review-draft-sound = { $hand } はよい組み合わせです。
review-draft-weak = { $hand } は弱い組み合わせです。**{ $best }** なら勝率が { $lead } ポイント上がります。
review-hideout =
    `{ $secret }` は、相手の { $items } に対して{ $cover ->
        [good] 見つかりにくいナンバーでした。勝率は平均より約 { $lead } ポイント高くなります。
        [bad] 見つかりやすいナンバーでした。勝率は平均より約 { $lead } ポイント低くなります。
       *[even] 平均的なナンバーでした。
    }
review-hideout-counts = { $verdict }アイテムを使われると、候補は { $left } 通りになります（ふつうは { $usual } 通り）。
review-pick = 相手の DOUBLE で左から{ $place }桁目を選び、{ $digit } と判明
review-moves = 1手ずつ見る
review-attack = 候補 { $before } → { $after }
review-defence = 相手の候補 { $before } → { $after }
review-hit = 候補 { $before } 通りから的中
review-answer =
    { $luck ->
        [good] ラッキー
       *[bad] アンラッキー
    }
odds = { $first } { $host }% : { $guest }% { $second }
odds-terminal = { $first } { $host }%
grade-forced = ○ 迷う余地なし
grade-best = ★ 最善手
grade-good = ✓ 好手
grade-loose = △ やや損
grade-missed = ◇ 好機を逃す
grade-mistake = ✗ 悪手
grade-points = { $grade }（{ $points }点）
source-call = { $number }回目のコール
source-double = DOUBLE で公開された数字
source-together = { $others }と{ $last }の組み合わせ
why-sure = 残る候補は { $best } だけでした。
why-idle = 判定が初めからわかっている手なので、手がかりが増えません。{ $best } のほうがよい手でした。
why-ruled-out = { $digit } が入っていないことは、{ $source }でわかっていました。{ $best } のほうがよい手でした。
why-contradicts = { $source }と矛盾するので、当たることはありません。{ $best } のほうがよい手でした。
why-worst = この手では候補が最大 { $was } 通り残りますが、{ $best } なら最大 { $then } 通りです。
why-mean = この手では候補が平均 { $was } 通り残りますが、{ $best } なら平均 { $then } 通りです。
why-likelier = この手が当たる確率は { $was }%、{ $best } なら { $then }% でした。
why-unasked = 先に { $best } を使えば、コールする前に候補を { $was } 通りから平均 { $then } 通りに絞れました。
why-wasted = このアイテムで候補は { $was } 通りから平均 { $then } 通りになりますが、あとで使えばもっと役立ちました。{ $best } のほうがよい手でした。
why-strike = 候補は残り { $left } 通りでした。{ $best } で2回続けてコールし、当てにいく場面です。
why-hasty = 候補が { $left } 通りのときに、数字を1つ見せてまで2回コールする価値はありません。{ $best } のほうがよい手でした。
why-cornered = 相手の候補は残り { $left } 通りでした。{ $best } で守る場面です。
why-timid = 相手の候補はまだ { $left } 通りあり、守るには早すぎました。{ $best } のほうがよい手でした。
why-blur = この手では相手の候補が { $was } 通りですが、{ $best } なら { $then } 通りに増えます。
why-chance = { $best } なら、勝率が { $lead } ポイント高くなりました。
why-sooner = { $best } のほうが、平均して早く当てられます。
moral-clues = コールの前に、これまでの手がかりと合うか確かめましょう。入っていない数字には、「メモ」で印をつけられます。
moral-clues-terminal = コールの前に、これまでの手がかりと合うか確かめましょう。
moral-splitting = 候補を細かく均等に分ける手を選びましょう。そうすれば、どの判定が返っても候補が大きく減ります。
moral-hitting = 同じくらい絞り込めるなら、当たる確率の高いコールを選びましょう。
moral-asking = HIGH&LOW・SLASH・TARGET は、使ったターンにもコールできます。勝負はすぐにつくので、コールの前に毎回、役立つものがないか考えましょう。
moral-saving-items = アイテムは1回しか使えません。もっと役に立つターンまで取っておきましょう。
moral-doubling = 2回のコールで決められそうなときや、相手に当てられそうなときは、迷わず DOUBLE を使いましょう。
moral-saving-double = DOUBLE を使うと自分の数字を1つ見せることになります。2回のコールで決められそうなときか、相手に当てられそうなときまで取っておきましょう。
moral-defending = 相手がどこまで絞っているかを見て、当てられる前に SHUFFLE か CHANGE を使いましょう。残したまま負けては、もったいないです。
moral-saving-defences = 相手がまだ絞れていないうちは、SHUFFLE や CHANGE はあまり効きません。相手の候補が少なくなるまで取っておきましょう。
moral-choosing-defences = 守るときは、相手の候補がいちばん多くなるアイテムを選びましょう。CHANGE では、替える桁も同じ考え方で選びます。
moral-looking-ahead = どの手も同じに見えるときは、その次に何ができるかで比べましょう。
moral-hiding = 相手のアイテムで絞られにくいナンバーを選びましょう。
moral-drafting = アイテムの組み合わせで勝率は変わります。
moral-with-detail = { $moral }{ $detail }
hiding-advice = { $items } に対しては、{ $rule }のがおすすめです。
hiding-one-class = HIGH だけか LOW だけでそろえる
hiding-even-mix = HIGH と LOW を{ $count }つずつ入れる
hiding-mix = HIGH と LOW の一方を{ $fewer }つ、もう一方を{ $more }つ入れる
hiding-spread = 最大と最小の数字の差を { $spread } にする
hiding-spreads = 最大と最小の数字の差を { $least }〜{ $most } にする
hiding-both = { $mix }ようにして、{ $spread }
drafting-advice = このルールでは { $best } がおすすめです。
retry = 🔁 { $player } が{ $number }手目からやり直します。手がかりはそのままで、Bot のナンバーはそれに合う候補から選び直しました。
retry-terminal = { $number }手目からやり直します。手がかりはそのままで、Bot のナンバーはそれに合う候補から選び直しました。
retried = やり直しのゲームなので、戦績には入りません。
