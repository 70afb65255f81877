### Records, ratings and the leaderboard.

stats = { $player } の**戦績**
stats-empty = { $player } の戦績はまだありません。`/practice` で始められます。
stats-rating = レート：**{ $points }**（サーバー内{ $rank }位）
stats-provisional = レート：**{ $points }**（暫定、サーバー内{ $rank }位）
stats-duels = 対人戦：{ $tally }
stats-skill = 実力：**{ $skill }**/100（直近{ $games }戦）
stats-head-to-head = 相手別の成績
stats-friendlies = フレンド戦（対戦した2人にだけ表示）
stats-withheld = { $player } とのフレンド戦はまだありません。そのほかの戦績は、Bot がいるサーバーで見られます。
head-to-head =
    { $rival } とのフレンド戦：**{ $tally }**
    レートには影響せず、この成績は2人にだけ表示されます。
stats-levels = Bot 戦
stats-means = 的中までの平均コール数
stats-trend = レートの推移：`{ $line }` 直近{ $games }戦で { $gain }
stats-streak = 🔥 今日のヌメロン：**{ $streak }**日連続クリア
stats-recent = 最近のゲーム
past-game-won = 🏆 { $rival } に勝利
past-game-won-with-help = { $rival } に勝利
past-game-lost = { $rival } に敗北
past-game-tied = { $rival } と引き分け
past-game-solved = { $rival }：{ $calls }コールでクリア
past-game-unsolved = { $rival }：未クリア
past-game-retried = 🔁 { $outcome }（やり直し・戦績対象外）
past-game-hinted = 💡 { $outcome }（ヒントあり・戦績対象外）
stats-mean = { $digits }桁：**{ $calls }**（{ $hits }戦）
tally = { $won }勝 { $lost }敗 { $tied }引き分け
leaderboard = **ランキング**
leaderboard-empty = まだレート戦をした人がいません。`/numeron challenge` か `/numeron open` で始めましょう。
leaderboard-provisional = 「?」は、最近の対戦が少ない人の暫定レートです。順位は、ほかの人より下になります。
leaderboard-row = `{ $rank }位` { $player } **{ $points }{ $mark }** · { $games }戦
rating-reset = このサーバーでの { $player } のレートをリセットしました。対戦の記録は残ります。

stats-titles = 優勝：{ $count }回

## What to work on, which only the record's own player sees.

progress = これからの課題
progress-up = 📈 実力は**上り調子**です。直近{ $games }戦は { $now }、その前の{ $games }戦は { $before } でした。
progress-down = 📉 実力は**下がり気味**です。直近{ $games }戦は { $now }、その前の{ $games }戦は { $before } でした。
progress-steady = 実力は**安定**しています。直近{ $games }戦は { $now }、その前の{ $games }戦は { $before } でした。
progress-too-few = あと{ $games }戦で、実力の傾向がわかります。
progress-mistake = 🎯 最近いちばん多いミス（{ $total }回中{ $count }回）：**{ $kind }**
progress-no-mistake = ✨ 最近のゲームに、目立つミスはありません。
progress-train = ここを鍛える
progress-legend = ゲームごとの実力と、{ $games }戦の平均
progress-oldest = 以前
progress-newest = 最新
mistake-clues = 手がかりの見落とし
mistake-altered-clues = SHUFFLE や CHANGE のあとの読み違い
mistake-splitting = 候補があまり減らないコール
mistake-items = 攻撃アイテムの選び方と使いどき
mistake-defence = 防御アイテムの選び方と使いどき
