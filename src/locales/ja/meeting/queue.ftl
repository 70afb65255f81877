### The search for an opponent.

command-find = ほかのサーバーや DM、ブラウザにいる対戦相手を探す
option-queue = モデレーター用：サーバーの外の対戦相手を探せるようにするか
option-name-queue = 相手探し
queue-on = オン
queue-off = オフ
queue-setting = サーバーの外の相手探し：{ $state }

queue-find = 相手を探す
queue-stop = 探すのをやめる
queue-practice = 待つ間に練習
queue-again = もう一度探す
queue-find-slow = 1手1日で探す

queue-any-quick-clock = 1手10分以内
queue-looking = 🔎 **対戦相手を探しています**：{ $terms }
queue-alone = いまは、ほかに待っている人はいません。
queue-others = ほかに{ $count }人が待っています（条件が合うのは{ $fitting }人）。
queue-others-unfit = ほかに{ $count }人が待っていますが、条件が合いません。
queue-held = この1週間に何度か対戦に来なかったため、相手探しは{ $when }に始まります。
queue-until = 見つからなければ、{ $when }に終了します。
queue-here = 対戦が始まったら、ここでメンションします。
queue-in-dms = 相手が見つかるころには Bot がここに投稿できないことがあるため、対戦は Bot との DM で行います。
queue-dm-if-nobody = 見つからなかったときは、DM でお知らせします。
queue-name = 相手とそのチャンネルには、あなたの表示名「**{ $name }**」とプレイ内容、レート戦ならレートも表示されます。
queue-stopped = 相手探しを終了しました。
queue-matched = 相手が見つかり、対戦が始まりました。
queue-expired-quick = 10分待っても相手が見つからなかったため、相手探しを終了しました。1手1日の対戦なら、3日間探せます。
queue-expired = 3日待っても対戦相手が見つからなかったため、相手探しを終了しました。
queue-turned-off = サーバーのモデレーターがこの機能をオフにしたため、相手探しを終了しました。

## The DM after a search with the day clock.

queue-dm-again = ここからもう一度探すと、対戦はこの DM で行います。
queue-dm-matched = 🔔 Web ボードで探していた**対戦相手が見つかりました**（{ $terms }）。対戦は始まっています。ボードを開いてください。
queue-dm-no-turns = ターンごとの通知はありません。1日1回はボードを確認してください。

refusal-queue-turned-off = このサーバーでは相手探しがオフになっています。Bot との DM で `/numeron find` を使ってください。
refusal-queue-cannot-speak-later = Bot はここのメンバーではないため、数日後に相手が見つかってもお知らせできません。Bot との DM で `/numeron find` を使うか、短い制限時間を選んでください。
refusal-queue-in-quick-duel = 制限時間の短い対戦が進行中です。先に終えるか、1手1日の対戦を探してください。

## The web board's page.

queue-about = Discord や Web ボードにいる人と対戦します。相手にはあなたの表示名が伝わります。
queue-web-quick = このタブは開いたままにしてください。練習中でも、相手が見つかると自動で対戦に移ります。
queue-web-slow = このタブは閉じてもかまいません。相手探しが終わると、Discord の DM でお知らせします（DM を受け取れる場合）。対戦はホームに表示されます。
queue-web-slow-guest = ゲストには、サイトの外への通知がありません。タブを閉じる場合は、毎日このブラウザでホームを確認してください。対戦は1日放置すると終了します。
queue-web-in-chat = Discord で探し始めたので、対戦も Discord で行います。
queue-to-game = 対戦へ進む
queue-label-clock = 1手の制限時間
queue-label-digits = 桁数
queue-label-items = アイテム
queue-label-any = 指定なし
queue-label-quick = 10分以内
queue-digits = { $digits }桁
queue-items-all = あり
queue-items-none = なし
queue-items-draft = 選択制
page-find = 相手を探す
page-find-note = ほかの人と、いますぐ、または数日かけて対戦
page-queue-found = 対戦相手が見つかりました。ホームから対戦を開けます。
