### The help pages and the tutorial.

## The help pages.

help = **ヌメロン**：相手のナンバーを先に当てたほうが勝ちです。
help-start-title = はじめに
help-start =
    お互いに、同じ数字を含まない3桁の「ナンバー」を隠します。交互に相手のナンバーを予想して**コール**すると、判定が返ります。
    • **EAT**：数字も桁も合っている
    • **BITE**：数字は合っているが桁が違う
    ナンバーが `253` のとき `123` をコールすると、3 が EAT、2 が BITE で 1EAT 1BITE です。
    { help-also-known }
    はじめての人は**チュートリアル**（約2分）をどうぞ。**ホーム**（`/numeron play`）からは、どのモードも始められます。友達と対戦するには `/numeron challenge` を使います。
help-also-known = 「ヒット＆ブロー」としても知られるゲームで、EAT がヒット、BITE がブローにあたります。
greeting = こんにちは！よければ一戦いかがですか？
help-privacy = プライバシーについて：{ $url }
help-rules-title = ルール
help-rules =
    お互いに、同じ数字を含まない3桁（4桁・5桁も可）の「ナンバー」を隠します。0 から始めてもかまいません。交互に相手のナンバーを予想して**コール**すると、判定が返ります。
    • **EAT**：数字も桁も合っている
    • **BITE**：数字は合っているが桁が違う
    ナンバーが `253` のとき `123` をコールすると、3 が EAT、2 が BITE で 1EAT 1BITE です。先にすべての桁を当てたほうが勝ちです。
help-items-title = アイテム
help-items =
    どのアイテムも、1ゲームに1回だけ使えます。使えるのはコールの前で、1ターンに1つまでです。例はナンバーが `739` の場合です。
    `/item highlow`：各桁が HIGH（5〜9）か LOW（0〜4）かがわかります。例では HIGH LOW HIGH。
    `/item slash`：最大の数字と最小の数字の差がわかります。例では 6。
    `/item target 3`：その数字があるか、あれば何桁目かがわかります。例では左から2桁目。
    `/item double`：2回続けてコールできます。その前に相手が桁を1つ選び、あなたのその桁の数字が公開されます。
    `/item shuffle 397`：自分のナンバーを並べ替えます。
    `/item change 1 8`：自分の左から1桁目を 8 に替えます。LOW は LOW に、HIGH は HIGH にだけ替えられます。相手に伝わるのは、何桁目かと、HIGH か LOW かだけです。
    SHUFFLE と CHANGE は、ナンバーを変えずに使うこと（ブラフ）もできます。相手には見分けがつきません。
help-duels-title = 対人戦
help-duels =
    `/numeron challenge` で相手を指名し、`/numeron open` で相手を募集します。`/numeron find` なら、ほかのサーバーからも相手を探せます。ナンバーは DM か「ナンバーを入力」で決めます。コールは「コール」「メモ」`/call` のどれからでもできます。時間切れになると負けです。
    「メモ」は自分だけに見える画面で、数字に印をつけたり、コールを入力したりできます。対戦していない人は「観戦」をどうぞ。
    ヌメロンは先攻がかなり有利です。**フェアスタート**にすると、先攻は最初のターンにアイテムを使えなくなり、ほぼ互角になります。アイテム選択制では、後攻が4つ目のアイテムももらえます（4桁では、代わりに先攻の制限がなくなります）。アイテムなしの対戦は「ラストターン制」になり、先攻が当てても、後攻が次のターンで当てれば引き分けです。
    「本数」を指定すると、3本・5本・7本勝負のマッチになります。「アイテム選択制」では、番組と同じく各自がアイテムを3つ選びます。
    `/numeron dare` で「挑戦状」を出すと、あなたが隠したナンバーに、ほかの人が24時間挑戦できます。
    `/numeron board` で盤面をもう一度表示し、`/numeron resign` で投了します。
help-solo-title = ひとりで遊ぶ
help-solo =
    `/numeron play`：ホーム画面です。進み具合を確認でき、短い問題を解く**トレーニング**も始められます。
    `/practice`：練習試合です。ピヨ（かんたん）、コン（ふつう）、ジン（むずかしい）、老師（名人）と対戦します。
    `/numeron ladder`：クセのある12人の相手に順番に挑む「ラダー」です。
    `/numeron puzzle`：Bot のナンバーを当てる「ひとりヌメロン」です。問題番号を指定すると、友達と同じ問題を解けます。
    `/numeron daily`：全員が同じ問題を解く、1日1問の「今日のヌメロン」です。ほかの人には見えません。過去問とリマインダーもあります。
    練習試合とひとりヌメロンでは、「ヒント」で考え方と最善手を見られます。「メモ」のアシストは、ありえない数字を消してくれます。
    どれも Bot との DM でも遊べます。DM では、ナンバーを送るだけでコールになります。
help-more-title = そのほか
help-more =
    `/numeron review`：直前のゲームの見直したい一手を振り返り、その場面からやり直せます。
    `/numeron games`：進行中のゲームの一覧。
    `/numeron stats`、`/numeron leaderboard`：戦績とランキング。
    `/numeron preferences`：言語を選んだり、ナンバーを尋ねる DM を止めたりできます。
    `/numeron forget`：自分のデータを削除します。
    モデレーター用：`/numeron abort`、`/numeron settings`、`/numeron reset`
help-typing-title = 入力できること
help-typing =
    数字だけを入力すると、場面に応じて自分のナンバー、コール、DOUBLE の桁指定になります。
    `/hint` で最善手、`/board` で盤面、`/secret` で自分のナンバーを表示します。
    `/resign` で投了、`/quit` か Ctrl-D でそのまま終了します。
unfinished = ゲームの途中で終了しました。
retry-offer = `やり直し`（`retry`）と入力すると途中の場面からやり直し、`再戦`（`rematch`）でもう一戦できます。Enter で終了します。
rematch-offer = `再戦`（`rematch`）と入力すると、もう一戦できます。Enter で終了します。

help-events-title = 大会
help-events =
    `/tournament create` で大会を開けます。形式は、トーナメント・スイス式・総当たり・アリーナ・番組ルールの5つです。出たい人は「参加する」を押します。大会は、`/tournament start` を使うか、指定した開始日時になると始まります。
    対戦はスレッドで行い、対戦者に通知が届きます。期限までにナンバーを決めないと、棄権扱いになります。
    `/tournament standings` で順位表を見られ、`/tournament export` で結果のファイルを受け取れます。
    主催者用：`/tournament edit`、`cohost`、`add`、`pause`、`resume`、`result`、`remove`、`cancel`
    `/season standings` でシーズンの順位表を、`/season history` で歴代の王者を見られます。シーズンの開始と終了はモデレーターが行います。

## The tutorial. Its numbers must match the script in src/view/tutorial/script.rs.

tutorial = 🎓 **チュートリアル** { $step }/{ $steps }
tutorial-bite = わたしは、同じ数字を含まない**3桁のナンバー**を隠しました。予想したナンバーを「コール」すると、どれだけ近いかを判定します。まずは1回どうぞ！
tutorial-bite-learnt = **BITE** は、数字は合っていて桁が違うという意味です（ヒット＆ブローの「ブロー」）。1・2・3 のどれか1つが、コールとは別の桁に入っています。
tutorial-eat = 次は、別の数字を3つ試しましょう。
tutorial-eat-learnt = **EAT** は、数字も桁も合っているという意味です（ヒット＆ブローの「ヒット」）。5・6・7 のどれか1つが、コールと同じ桁に入っています。
tutorial-both = 今度は、これまでのコールの数字2つに、新しい数字を1つ加えてみましょう。
tutorial-both-learnt = EAT 1つと BITE 2つで、合わせて3つです。**わたしの数字は 5・2・8** で、桁まで合っているのは1つだけです。
tutorial-find = では推理してみましょう。3回の判定すべてに合うナンバーはどれでしょう？
tutorial-missed-learnt = 惜しい！`567` をもう一度見てください。入っているのは 5 だけで、それが EAT でした。
tutorial-find-learnt = 🎉 **3 EAT、的中です！** 対戦では、相手より先に的中させれば勝ちです。
tutorial-highlow = 次は6つの**アイテム**です。どれも1回だけ、コールの前に使えます（1ターンに1つまで）。わたしのナンバー 582 に使ってみましょう。
tutorial-highlow-learnt = 各桁が **H**IGH（5〜9）か **L**OW（0〜4）かがわかります。
tutorial-slash = SLASH では、数字どうしがどれだけ離れているかを調べられます。
tutorial-slash-learnt = 最大の数字と最小の数字の差（8 − 2）がわかります。
tutorial-target = TARGET では、数字を1つ調べられます。好きな数字を選んでください。
tutorial-target-learnt = その数字が入っていれば、何桁目かまでわかります。
tutorial-absent-learnt = その数字は入っていません。入っていれば、何桁目かまでわかります。
tutorial-double = あなたのナンバーは **407** です。DOUBLE を使うと2回続けてコールできますが、自分の数字を1つ見せることになります。
tutorial-double-learnt = 相手が選んだ桁の数字が公開されます。これで、あなたの 4 がわたしにわかりました。
tutorial-shuffle = わたしのコールは `470`。かなり近づいてきました！SHUFFLE を使うと、あなたの **407** を並べ替えられます。並べ替えたふりをするだけでもかまいません。
tutorial-shuffle-learnt = あなたのナンバーは **{ $own }** になりました。わたしに伝わるのは、SHUFFLE を使ったことだけです。
tutorial-kept-learnt = これが**ブラフ**です！あなたのナンバーは **{ $own }** のままですが、わたしには変わったかどうかわかりません。
tutorial-change = ここでは、あなたのナンバーを **407** とします。CHANGE を使うと、数字を1つ、HIGH なら HIGH に、LOW なら LOW に替えられます。これもブラフができます。
tutorial-change-learnt = あなたのナンバーは **{ $own }** になりました。わたしに伝わるのは、何桁目かと、その数字が HIGH であることだけです。
tutorial-done = 🎓 **ルールはこれで全部です！**
tutorial-end = 🐣 ピヨと練習試合をするか、「今日のヌメロン」に挑戦してみましょう。友達とは `/numeron challenge` で対戦できます。
