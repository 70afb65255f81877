### Links to the web board, its own refusals, and the -web variants of other messages.

button-open-board = ボードを開く
button-launch = Discord 内で開く
link-seat = 🃏 **このゲームを Web ボードで遊べます**。あなた専用のサインイン用リンクなので、ほかの人には教えないでください。{ $minutes }分以内に1回だけ使えます。
link-watch = 👀 **この対戦をライブで観戦できます**。ナンバーは表示されないので、リンクは誰に渡してもかまいません。
link-event = 📺 **この大会をライブで観戦できます**。リンクは誰に渡してもよく、配信にも使えます。
refusal-no-web = この Bot の Web ボードは停止中です。ゲームはこのままチャットで続けられます。
refusal-link-expired = このリンクは、ゲーム終了の10分後に期限が切れました。対戦者に「振り返り」のリンクをもらってください。
refusal-unshared = そのゲームは終了していて、公開されていません。対戦者に「振り返り」から公開してもらってください。
refusal-withheld = プレイヤーが対人戦か「今日のヌメロン」に挑戦中のため、この振り返りはいま見られません。あとでどうぞ。

web-needs-javascript = このゲームには JavaScript が必要です。ブラウザの設定で有効にしてください。
web-sign-in = サインインしていません。ホームから入り直してください。
web-no-guests = ここではゲストとして遊べません。Discord のゲームで「ボードを開く」を押してください。
web-too-many-guests = お使いのネットワークからの新しいゲストが多すぎます。数分後にもう一度試してください。
web-too-many-tabs = ボードを開きすぎています。ほかのタブを閉じてください。
web-name = 名前は、目に見える文字を使って1〜24文字で入力してください。
web-link-spent = このリンクは使用済みか、期限切れです。新しいリンクが必要です。
web-unverified = Discord で本人確認ができませんでした。アクティビティを開き直してください。
web-discord-unreachable = いま Discord から応答がありません。少し待ってから、もう一度試してください。
web-cannot-post = Bot がこのチャンネルに投稿できないため、ここでは対戦を始められません。モデレーターに相談するか、別のチャンネルを使ってください。
web-no-such-page = このページは存在しないか、あなたには開けません。リンクが途中で切れていないか確かめてください。
web-no-such-game = このページは存在しないか、あなたには開けません。リンクが途中で切れていないか確かめてください。Discord のゲームは「ボードを開く」から開けます。
web-malformed = 操作を読み取れませんでした。ページを再読み込みしてください。
web-too-many-clues = 解析できる手がかりは30個までです。戻っていくつか消してください。
web-rematch-in-chat = 終了から時間がたっているため、再戦は Discord で申し込んでください。
refusal-not-your-game-web = あなたはこのゲームのプレイヤーではありません。ホームから新しく始められます。
refusal-stale-web = ゲームが先に進んでいたため、その操作は受け付けていません。盤面を確かめて、もう一度試してください。
refusal-predictions-closed-web = 予想は3回目のコールで締め切りました。続きをお楽しみください！
refusal-nobody-else-web = その人はもうここにいません。ほかの人を選ぶか、相手を募集してください。
refusal-self-web = 自分には対戦を申し込めません。ほかの人を選ぶか、練習試合をどうぞ。
refusal-busy-web = ここでは別の対戦が進行中です。観戦するか、終わるのを待ってください。
refusal-already-playing-web = ここではすでにゲームに参加しています。ホームから開いて、先に終わらせてください。
refusal-already-inviting-web = ここで申し込んだ対戦が返事待ちです。返事を待つか、取り下げてください。
refusal-not-invited-web = これはほかの人への申し込みです。対戦したいときは、ホームから申し込めます。
refusal-opponent-gone-web = 相手はデータを削除しています。ホームから新しいゲームを始めてください。
refusal-daily-used-web = 「今日のヌメロン」には挑戦済みです。また明日どうぞ。ひとりヌメロンはいつでも遊べます。
refusal-no-hint-here-web = 対人戦、挑戦状、「今日のヌメロン」ではヒントを使えません。練習試合かひとりヌメロンでどうぞ。
refusal-during-duel-web = 対人戦の途中は、この機能を使えません。ホームからその対戦を開いて、先に終わらせてください。
refusal-during-daily-web = 「今日のヌメロン」の途中は、この機能を使えません。ホームから続きを開いて、先に終わらせてください。
refusal-nothing-to-review-web = 最初の手の前に終わったゲームなので、振り返る手がありません。
refusal-repeated-web = 同じ操作が重ねて届いたため、1回分だけ受け付けました。
refusal-fault-web = すみません、エラーが起きました。ページを再読み込みして、もう一度試してください。
refusal-still-drafting-web = まだアイテムの選択中です。自分の分を選ぶか、相手を待ってください。
refusal-still-hiding-web = 2人のナンバーが決まると始まります。自分の分を決めるか、相手を待ってください。
refusal-hand-set-web = アイテムは選択済みです。相手が選び終わると先に進みます。
refusal-secret-set-web = ナンバーは決定済みです。自分のカードで確認できます。
refusal-game-over-web = そのゲームは終了しました。ホームから新しく始められます。
refusal-must-pick-web = 相手が DOUBLE を使いました。公開させるカードを選んでください。
refusal-nothing-to-pick-web = いまは桁を選ぶ場面ではありません。どちらのターンかは盤面で確認できます。

title-practice-web = { $host } vs { $guest }（{ $level }）
name-player-web = プレイヤー
won-hit-web = { $winner } がナンバーを当てました。
won-resignation-web = { $loser } が投了しました。
won-timeout-web = { $loser } の時間切れです。
drawn-web = このゲームは引き分けでした。
vanished-web = チャンネルがなくなったか、Bot がそのチャンネルを使えなくなったため、勝敗なしで終了しました。
solved-web = { $player } が{ $calls }コールで当てました。
seal-explained-web = **Bot はズルができません**。最初のコールの前に、自分のナンバーと乱数から作った SHA-256 ハッシュを「封印」として公開するからです。Bot が SHUFFLE や CHANGE を使ったあとは、新しい封印を公開します。
review-luck-web =
    { $luck ->
        [good] 運がよく、{ $swing } コール少なく済みました
        [bad] 運が悪く、{ $swing } コール多くかかりました
       *[even] 運はふつうでした
    }
review-luck-duel-web =
    { $luck ->
        [good] 運がよく、勝率が { $swing } ポイント上がりました
        [bad] 運が悪く、勝率が { $swing } ポイント下がりました
       *[even] 運はふつうでした
    }
status-open-web = Discord で参加を受付中です。主催者が開始すると始まります。
status-scheduled-web = Discord で参加を受付中です。{ $when } に始まります。
status-check-in-web = Discord でチェックインを受付中です。{ $when } に始まります。
system-show-about-web = 予選リーグのあと決勝を行います。どのアイテムも、大会を通して1回しか使えません。
