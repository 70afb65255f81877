### The help pages and the tutorial.

## The help pages.

help = **ヌメロン**：相手のナンバーを先に当てたほうが勝ちです。
help-start-title = はじめに
help-start =
    お互いに重複のない3桁を決め、交互にコールして当て合います。
    • **EAT**：数字も桁も合っている
    • **BITE**：数字は合っているが桁が違う
    `253` に `123` をコールすると、3 が EAT、2 が BITE です。
    はじめての人は**チュートリアル**（約2分）へ。**ホーム**（`/numeron play`）からは、どのモードもすぐ始められます。友達との対戦は `/numeron challenge` で。
greeting = こんにちは！よければ一戦いかがですか？
help-privacy = プライバシーについて：{ $url }
help-rules-title = ルール
help-rules =
    お互いに重複のない3桁（4桁・5桁も可）のナンバーを決めます。0 から始めてもOK。交互に数字をコールして当て合います。
    • **EAT**：数字も桁も合っている
    • **BITE**：数字は合っているが桁が違う
    ナンバーが `253` のとき `123` をコールすると、3 が EAT、2 が BITE で 1EAT 1BITE です。
help-items-title = アイテム
help-items =
    各アイテムは1回きり。自分のターンのコール前に1つだけ使えます。例はナンバーが `739` の場合です。
    `/item highlow`：各桁が HIGH（5〜9）か LOW（0〜4）かわかります。例では HIGH LOW HIGH。
    `/item slash`：最大の数字と最小の数字の差がわかります。例では 6。
    `/item target 3`：その数字があるか、どの桁かわかります。例では左から2桁目。
    `/item double`：2回続けてコールできます。代わりに、相手が選んだ自分の1桁を先に公開します。
    `/item shuffle 397`：自分のナンバーを並べ替えます。
    `/item change 1 8`：自分の左から1桁目を 8 に替えます。LOW は LOW、HIGH は HIGH 同士で、相手に伝わるのは桁と HIGH/LOW だけです。
    SHUFFLE と CHANGE は、何も変えないブラフもできます。相手には見分けがつきません。
help-duels-title = 対人戦
help-duels =
    `/numeron challenge` で相手を指名、`/numeron open` で相手を募集します。`/numeron find` ならサーバーの外からも探せます。ナンバーは DM か「ナンバーを入力」で決め、「コール」「メモ」か `/call` でコールします。時間切れは負けです。
    「メモ」は自分だけの画面で、キーでコールしたり数字に印をつけたりできます。見ている人は「観戦」をどうぞ。
    ヌメロンは先攻がかなり有利です。**フェアスタート**なら、先攻は最初のターンにアイテムを使えず、ほぼ互角になります。アイテム選択制では、後攻が4つ目のアイテムをもらえます（4桁では、先攻の制限はありません）。アイテムなしの場合は、先攻が当てても後攻が次で当てれば引き分けの「ラストターン制」になります。
    「本数」を選ぶと3本・5本・7本勝負、「アイテム選択制」なら番組と同じく3つずつ選びます。
    `/numeron dare` は挑戦状です。隠したナンバーに、ほかの人が1日のあいだ好きなときに挑戦できます。
    `/numeron board` で盤面を再表示、`/numeron resign` で投了します。
help-solo-title = ひとりで遊ぶ
help-solo =
    `/numeron play`：ホーム画面。進み具合の確認のほか、短い問題の**トレーニング**や、相手を順に倒す**ラダー**もここから。
    `/practice`：ピヨ（かんたん）、コン（ふつう）、ジン（むずかしい）、老師（名人）と対戦。
    `/numeron ladder`：クセのある12人の相手に順番に挑む「ラダー」。
    `/numeron puzzle`：Bot のナンバーを当てるだけのひとり用。番号を指定すると友達と同じ問題で競えます。
    `/numeron daily`：全員共通の1日1問。ほかの人には見えません。過去問とリマインダーもあります。
    練習試合とひとり用では、「ヒント」で考え方と最善手が、「メモ」のアシストでありえない数字がわかります。
    どれも Bot との DM で遊べて、数字を送るだけでコールになります。
help-more-title = そのほか
help-more =
    `/numeron review`：直前のゲームの見直したい一手を振り返り、その場面からやり直せます。
    `/numeron games`：進行中のゲームの一覧。
    `/numeron stats`、`/numeron leaderboard`：戦績とランキング。
    `/numeron preferences`：ナンバーを尋ねる DM を止められます。
    `/numeron forget`：自分のデータを削除します。
    モデレーター用：`/numeron abort`、`/numeron settings`、`/numeron reset`
help-typing-title = 入力できること
help-typing =
    数字だけを入力すると、場面に応じて自分のナンバー、コール、DOUBLE の桁指定になります。
    `/hint` で最善手、`/board` で盤面、`/secret` で自分のナンバーを表示します。
    `/resign` で投了、`/quit` か Ctrl-D でそのまま終了します。
unfinished = ゲームの途中で終了しました。
retry-offer = `やり直し`（または `retry`）で途中の場面から、`再戦`（または `rematch`）でもう一戦、Enter で終了します。
rematch-offer = `再戦`（または `rematch`）でもう一戦、Enter で終了します。

help-events-title = 大会
help-events =
    `/tournament create` で、トーナメント・スイス式・総当たり・アリーナ・番組ルールの大会を開けます。参加者は「参加する」を押し、`/tournament start` か指定した日時で始まります。
    対戦はスレッドで行い、対戦者に通知が届きます。時間内にナンバーを決めないと不戦敗です。
    `/tournament standings` で順位表、`/tournament export` で結果のファイルを取得できます。
    主催者用：`/tournament edit`、`cohost`、`pause`、`resume`、`result`、`remove`、`cancel`
    `/season standings` と `/season history` でシーズンの順位と殿堂を見られます。

## The tutorial. Its numbers must match the script in src/view/tutorial/script.rs.

tutorial = 🎓 **チュートリアル** { $step }/{ $steps }
tutorial-bite = **重複のない3桁**を隠しました。数字をコールすると、どれだけ近いかを答えます。まずは1回どうぞ！
tutorial-bite-learnt = **BITE** は「数字は合っているが桁が違う」。1・2・3 のどれか1つが、別の桁に入っています。
tutorial-eat = 次は別の3つを試しましょう。
tutorial-eat-learnt = **EAT** は「数字も桁も合っている」。5・6・7 のどれか1つが、ちょうどその桁にあります。
tutorial-both = わかったことに、新しい数字を混ぜてみましょう。
tutorial-both-learnt = EAT 1つと BITE 2つで合計3つ。**使っている数字は 5・2・8** で、桁が合っているのは1つだけです。
tutorial-find = では推理の時間です。3つの答えすべてに合うのはどれ？
tutorial-missed-learnt = 惜しい！`567` をもう一度見てください。入っているのは 5 だけで、それが EAT でした。
tutorial-find-learnt = 🎉 **3 EAT、的中です！** 対戦では、これを先に出したほうが勝ちです。
tutorial-highlow = 次は6つの**アイテム**。どれも1回きりで、1ターンに1つ、コールの前に使います。582 に使ってみましょう。
tutorial-highlow-learnt = 各桁が **H**IGH（5〜9）か **L**OW（0〜4）かわかります。
tutorial-slash = 次は数字の幅を測ります。
tutorial-slash-learnt = 最大の数字と最小の数字の差（8 − 2）がわかります。
tutorial-target = TARGET は数字を1つ調べます。好きなものをどうぞ。
tutorial-target-learnt = その数字が入っていれば、桁までわかります。
tutorial-absent-learnt = その数字は入っていません。入っていれば、桁までわかります。
tutorial-double = あなたのナンバーは **407** です。DOUBLE は2回続けてコールできますが、代償があります。
tutorial-double-learnt = 相手が選んだ桁の数字が公開されます。これで 4 がばれました。
tutorial-shuffle = こちらのコールは `470`。かなり近い！SHUFFLE で **407** を並べ替えましょう。…ふりだけでも構いません。
tutorial-shuffle-learnt = ナンバーは **{ $own }** になりました。相手に伝わるのは「SHUFFLE」の一言だけです。
tutorial-kept-learnt = **ブラフ**です！ナンバーは **{ $own }** のまま。相手には本物と見分けがつきません。
tutorial-change = **407** に戻します。CHANGE は1桁を HIGH 同士か LOW 同士で入れ替えます。これもブラフができます。
tutorial-change-learnt = ナンバーは **{ $own }** になりました。相手に伝わるのは、桁と HIGH であることだけです。
tutorial-done = 🎓 **ルールはこれで全部です！**
tutorial-end = 🐣 ピヨと練習するか、今日の問題に挑戦しましょう。友達とは `/numeron challenge` で対戦できます。
