### A game from its invitation to its last move.
### Fixed phrases such as "to call" are a contract with programs that read the bot's messages: they
### keep their wording, and no other message uses them.

invited = ⚔️ ヌメロンの挑戦状：{ $title }
invited-open = ⚔️ { $host } がヌメロンの対戦相手を募集中！
invited-rematch = ⚔️ 先攻と後攻を入れ替えて再戦：{ $title }
invitation = { $guest }、受けて立ちますか？（締め切り：{ $when }）
invitation-open = 誰でも参加できます。（締め切り：{ $when }）
moved-to-thread = 対戦用のスレッドを作りました：{ $channel }
drafting = メニューからアイテムを3つ選んでください（2人とも選ぶまで相手には見えません）。HIGH&LOW と SLASH は同時に選べません。
drafting-terminal =
    double・highlow・target・slash・shuffle・change から3つ選んでください。highlow と slash は同時に選べません。
    例：`/draft double target shuffle`
extra-item-rule = フェアスタート：後攻は、{ $a }・{ $b }・{ $c }・{ $d } の順で、選ばなかった最初の1つを追加でもらえます。
extra-item-given = フェアスタート：後攻の { $player } に { $item } が追加されます。
drafted = { $player } のアイテム：{ $items }
hand-set = { $items } を選びました。2人とも選び終えたら公開されます。
hand-set-terminal = { $items } を選びました。
hiding = **ナンバーを決めてください**。重複のない{ $digits }桁を DM で送るか、下のボタンを使ってください。
hiding-foreign = **ナンバーを決めてください**。重複のない{ $digits }桁を下のボタンから入力します（ほかの人には見えません）。
hiding-terminal = **ナンバーを決めてください**。重複のない{ $digits }桁か `random` を入力します。ルールは `/help` で。
hiding-here = **ナンバーを決めてください**。重複のない{ $digits }桁をここに送るか、下のボタンを使ってください。
waiting-for = { $player } を待っています。
set-up-ends = 準備の締め切り：{ $when }
match-deadline = 期限（{ $when }）までに決めないと、マッチの負けになります。
secret-request = あなたのナンバーをここに返信してください。**重複のない{ $digits }桁**で、0 から始めてもOKです。
secret-request-off = -# この DM は `/numeron preferences` で止められます
secret-set = ナンバーを **{ $secret }** に決めました。
secret-set-waiting = 相手も決めたら { $channel } で対戦開始です。
secret-set-begun = { $channel } で対戦開始です！
my-secret = あなたのナンバーは **{ $secret }** です。
sealed = 🔒 Bot のナンバーを封印しました：`{ $digest }`
seal-explained = **Bot は後出しできません。** コールの前に、ナンバーと乱数の SHA-256 ハッシュを公開します（防御アイテムの後も同様）。ゲームのメッセージには先頭の16文字が載っています。
seal-whole =
    ハッシュ全体：`{ $digest }`
    ゲームが終わると、このボタンで確認方法が見られます。

told-target = TARGET { $digit } → 左から{ $place }桁目
told-target-absent = TARGET { $digit } → なし
told-double = DOUBLE → 左から{ $place }桁目は { $digit }
told-change = CHANGE → 左から{ $place }桁目、{ $class }
noted-target = TARGET { $digit }: { $place }桁目
noted-target-absent = TARGET { $digit }: なし
noted-double = DOUBLE: { $place }桁目は{ $digit }
noted-change = CHANGE: { $place }桁目 { $class }
noted-their-shuffle = 相手のSHUFFLE
noted-their-change = 相手のCHANGE: #{ $place } { $class }
advised-pick = 左から{ $place }桁目
advised-change = CHANGE 左から{ $place }桁目を{ $digit }に
advised-change-at = 左から{ $place }桁目の **CHANGE**
advised-bluff = { $best }（ブラフ）
to-call = { $player } のターンです
to-call-twice = { $player } のターンです（2回コール）
to-call-fair = { $player } のターンです（フェアスタート：このターンはアイテムなし）
to-pick = { $player }、{ $other } に公開させる桁を選んでください。
to-pick-terminal = { $player }、{ $other } に公開させる桁を入力してください（左端が 1）。
picking = { $player } が、{ $other } に公開させる桁を選びます。
last-turn = 🚨 **後攻のラストターン！** ここで当てれば引き分けです。
clock-runs-out = ⏱ 制限時間：{ $when }まで
warning = ⏱ { $player }、残り時間わずかです（{ $when }）。時間切れは負けになります。
warned = ⏱ { $player } の残り時間がわずかになりました。
late = { $text }（遅れて届きました）
redirected = { $channel } に投稿できないため、こちらに送りました。このボタンでそのまま続けられます。
redirected-result = { $channel } に投稿できないため、結果をこちらに送りました。
slowmode = ⚠️ このチャンネルの低速モードは制限時間以上の長さで、コマンドの入力が間に合いません。ボタンで操作するか、制限時間を長くしてください。
defended = { $item } を使いました。いまのナンバーは **{ $secret }** です。
bluffed = { $item } をブラフで使いました。ナンバーは **{ $secret }** のままです。
resign-confirm = 投了しますか？負けになります。続ける場合は、このメッセージを閉じてください。
leave-confirm = このゲームをやめますか？開始前なので勝敗はつきません。
concede-confirm = ここでやめると、マッチ全体が相手の勝ちになります。続ける場合は、このメッセージを閉じてください。
give-up-confirm = ギブアップして正解を見ますか？続ける場合は、このメッセージを閉じてください。
resign-which = ここで複数のゲームに参加しています。どれを投了しますか？
side = { $player } が { $other } のナンバーを推理
side-empty = { $player } はまだコールしていません
side-double = DOUBLE で公開された { $digit } は { $other } の数字です。
items-left = 残りアイテム：{ $items }
no-items = なし

## A spectator's private view of a duel.

watch = 👀 **観戦中** { $title }
watch-side =
    { $player } { $bar } 残り **{ $count }** 通り{ $backers ->
        [0] {""}
       *[other] {" "}· 予想 { $backers }人
    }
watch-odds = 勝率：{ $odds }
watch-predict = 勝つのはどっち？ゲームの3コール目が出るまで予想できます。
watch-picked = あなたの予想は { $player } です。
watch-hush = -# 手がかりから残る候補の数です。対戦者には見えないので、内緒でお願いします！
