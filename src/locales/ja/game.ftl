### A game from its invitation to its last move.
### Fixed phrases such as "to call" are a contract with programs that read the bot's messages: they
### keep their wording, and no other message uses them.

invited = ⚔️ ヌメロンの対戦申し込み：{ $title }
invited-open = ⚔️ { $host } がヌメロンの対戦相手を募集中！
invited-rematch = ⚔️ 先攻と後攻を入れ替えて再戦：{ $title }
invitation = { $guest }、受けて立ちますか？（締め切り：{ $when }）
invitation-open = 誰でも参加できます。（締め切り：{ $when }）
moved-to-thread = 対戦用のスレッドを作りました：{ $channel }
drafting = メニューからアイテムを3つ選んでください。HIGH&LOW と SLASH は同時に選べません。選んだアイテムは、2人とも選び終えると公開されます。
drafting-terminal =
    double・highlow・target・slash・shuffle・change から3つ選んでください。highlow と slash は同時に選べません。
    例：`/draft double target shuffle`
extra-item-rule = フェアスタート：後攻はアイテムをもう1つもらえます。{ $a }・{ $b }・{ $c }・{ $d } のうち、選ばなかった最初のものです。
extra-item-given = フェアスタート：後攻の { $player } に { $item } が追加されます。
drafted = { $player } のアイテム：{ $items }
hand-set = { $items } を選びました。2人とも選び終えたら公開されます。
hand-set-terminal = { $items } を選びました。
hiding = **ナンバーを決めてください**。重複のない{ $digits }桁の数字を DM で送るか、下のボタンを使ってください。
hiding-foreign = **ナンバーを決めてください**。重複のない{ $digits }桁の数字を、下のボタンから入力します。ほかの人には見えません。
hiding-terminal = **ナンバーを決めてください**。重複のない{ $digits }桁の数字か `random` を入力します。ルールは `/help` で見られます。
hiding-here = **ナンバーを決めてください**。重複のない{ $digits }桁の数字をここに送るか、下のボタンを使ってください。
waiting-for = { $player } を待っています。
set-up-ends = 期限（{ $when }）までに2人の準備が終わらないと、ゲームは中止になります。
match-deadline = 期限（{ $when }）までに準備しないと、マッチ全体が負けになります。
secret-request = あなたのナンバーをここに返信してください。**重複のない{ $digits }桁の数字**です。0 から始めてもかまいません。
secret-request-off = -# この DM は `/numeron preferences` で止められます
secret-set = ナンバーを **{ $secret }** に決めました。
secret-set-waiting = 相手もナンバーを決めたら、{ $channel } で対戦が始まります。
secret-set-begun = { $channel } で対戦開始です！
my-secret = あなたのナンバーは **{ $secret }** です。
sealed = 🔒 Bot のナンバーを封印しました：`{ $digest }`
seal-explained = **Bot はズルができません**。最初のコールの前に、自分のナンバーと乱数から作った SHA-256 ハッシュを「封印」として公開するからです。Bot が SHUFFLE や CHANGE を使ったあとは、新しい封印を公開します。ゲームのメッセージには、その先頭の16文字が載っています。
seal-whole =
    ハッシュ全体：`{ $digest }`
    ゲームが終わってからこのボタンを押すと、確かめ方が表示されます。

told-target = TARGET { $digit } → 左から{ $place }桁目
told-target-absent = TARGET { $digit } → なし
told-double = DOUBLE → 左から{ $place }桁目は { $digit }
told-change = CHANGE → 左から{ $place }桁目、{ $class }
noted-target = TARGET { $digit }: { $place }桁目
noted-target-absent = TARGET { $digit }: なし
noted-double = DOUBLE: { $place }桁目は{ $digit }
noted-change = CHANGE: { $place }桁目 { $class }
noted-their-shuffle = 相手のSHUFFLE
noted-their-change = 相手のCHANGE: { $place }桁目 { $class }
advised-pick = 左から{ $place }桁目
advised-change = CHANGE 左から{ $place }桁目を{ $digit }に
advised-change-at = 左から{ $place }桁目の **CHANGE**
advised-bluff = { $best }（ブラフ）
to-call = { $player } のターンです
to-call-twice = { $player } のターンです（2回コールできます）
to-call-fair = { $player } のターンです（フェアスタートのため、このターンはアイテムを使えません）
to-pick = { $player }、{ $other } に公開させる桁を選んでください。
to-pick-terminal = { $player }、{ $other } に公開させる桁を入力してください（左端が 1）。
picking = { $player } が、{ $other } に公開させる桁を選びます。
last-turn = 🚨 **後攻のラストターン！** ここで当てれば引き分けです。
clock-runs-out = ⏱ 制限時間：{ $when }まで
warning = ⏱ { $player }、残り時間がわずかです（期限：{ $when }）。時間切れになると負けです。
warned = ⏱ { $player } の残り時間がわずかになりました。
late = { $text }（遅れて届きました）
redirected = { $channel } に投稿できないため、ゲームはここで続けます。下のボタンを使ってください。
redirected-result = { $channel } に投稿できないため、結果をこちらに送りました。
slowmode = ⚠️ このチャンネルは低速モードのため、コマンドでは制限時間に間に合わないことがあります。ボタンで操作するか、制限時間を長くしてください。
defended = { $item } を使いました。いまのナンバーは **{ $secret }** です。
bluffed = { $item } をブラフで使いました。ナンバーは **{ $secret }** のままです。
resign-confirm = 投了しますか？負けになります。続ける場合は、このメッセージを閉じてください。
leave-confirm = このゲームをやめますか？開始前なので勝敗はつきません。
concede-confirm = ここでやめると、マッチ全体が相手の勝ちになります。続ける場合は、このメッセージを閉じてください。
give-up-confirm = ギブアップして正解を見ますか？続ける場合は、このメッセージを閉じてください。
resign-which = ここで複数のゲームに参加しています。どれをやめますか？
side = { $player } が { $other } のナンバーを推理
side-empty = { $player } はまだコールしていません
side-double = DOUBLE で、{ $other } のナンバーに { $digit } があるとわかりました。
items-left = 残りアイテム：{ $items }
no-items = なし

## A spectator's private view of a duel.

watch = 👀 **観戦中** { $title }
watch-side =
    { $player } { $bar } 残り **{ $count }** 通り{ $backers ->
        [0] {""}
       *[other] {" "}· { $backers }人が勝ちを予想
    }
watch-odds = 勝率：{ $odds }
watch-predict = 勝つのはどっち？このゲームの3回目のコールまで予想できます。
watch-picked = { $player } の勝ちと予想しました。
watch-hush = -# 「残り」は、手がかりに合う候補の数です。対戦者には見えないので、内緒にしてください。
