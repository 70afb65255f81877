### The end of a game. The fixed phrases "wins" and "Draw" keep their wording, and no other
### message of the chat uses them.

won-hit = 🏆 { $winner } の勝ち！
won-resignation = 🏆 { $winner } の勝ち！（{ $loser } が投了）
won-timeout = 🏆 { $winner } の勝ち！（{ $loser } の時間切れ）
drawn = 🤝 引き分け
solved = 🏆 { $player }、{ $calls }コールでクリア！
out-of-calls = { $player } は{ $calls }コールを使い切りました。ここで終了です。
gave-up = { $player } がギブアップしました。
declined = { $guest } は { $host } の申し込みを断りました。
withdrawn = { $host } が申し込みを取り下げました。
left = { $player } が開始前にゲームをやめました。勝敗はつきません。
conceded = { $player } がマッチを投了しました。
conceded-late = { $player } は期限までに準備しなかったため、マッチの負けになります。
expired = { $title }：期限を過ぎたため中止しました。勝敗はつきません。
aborted = { $title }：モデレーターが中止しました。勝敗はつきません。
vanished = チャンネルがなくなったため、勝敗なしで終了しました。
stranded = { $title }：丸1日プレイヤーに連絡できなかったため中止しました。勝敗はつきません。
secrets = ナンバー：{ $host } { $first } · { $guest } { $second }
secret-was = 正解は { $secret } でした。
secret-altered = **{ $end }**（最初は { $start }）
story-defence = 🔀 { $player } の { $item } で、{ $from } は { $to } に変わっていました。
story-bluff = 🎭 { $player } の { $item } は**ブラフ**！{ $from } のままでした。
story-left =
    { $count ->
        [1] 😮 { $player } は残り1通りまで絞っていました！
       *[other] { $player } の候補は残り **{ $count }** 通りでした。
    }
story-predictions =
    { $right ->
        [0] 🔮 番狂わせ！予想した{ $total }人は全員はずれでした。
       *[other] 🔮 予想的中（{ $total }人中{ $right }人）：{ $names }
    }
match-won = 👑 **{ $winner } がマッチを制しました！** { $score }
match-goes-on = { $score } · 次のゲームへ！
match-off = マッチは勝者なしで終了します。{ $score }
score =
    スコア：{ $host } **{ $wins }** { $guest }{ $ties ->
        [0] {""}
       *[other] （引き分け{ $ties }回）
    }
ratings = レート：{ $changes }
unrated = このゲームではレートは変わりません。同じ相手とのレート戦は、24時間に{ $games }戦までです。
hinted = このゲームではヒントを使いました。
openings = Bot がズルをしていないか確かめる

## Text that is drawn in pictures.

picture-player = プレイヤー{ $number }
picture-winner = ★ 勝者 ★
picture-tied = 引き分け
picture-left = 残り{ $count }通り
picture-bluff = { $item } はブラフ！
odds-title = 勝率
odds-move = 手
odds-worst-choice = 見直したい一手
chart-title = 残りの候補
chart-turn = ターン
chart-hit = 的中

picture-points = 勝ち点 { $points }
picture-field = { $system } · { $count }人
