### Training. The words of the problems themselves are in another file.

command-train = 実力に合った短い問題を解く（ほかの人には見えません）
option-theme = 1つのテーマだけを出題する
option-name-theme = テーマ

training-title = トレーニング · { $theme }
training-title-run = 連続正解チャレンジ 第{ $number }問 · { $theme }
training-mixed = すべてのテーマ
training-run = 連続正解チャレンジ
training-mode = トレーニングの内容を選ぶ
training-small-print = -# { $text }
training-unrated = 1問答えると、自分だけに見えるレートがつきます
training-rating = レート { $rating } · 正解 { $solved }問
training-due = 復習 { $count }問
training-best-run = 自己ベスト：{ $best }問
training-from-game = あなたがゲームでミスをした場面です（{ $when }）。レートは変わりません。
training-from-miss = 以前間違えた問題です（{ $when }）。レートは変わりません。
training-run-rules = 間違えるまで、問題がだんだん難しくなります。レートは変わりません。

training-right = ✅ **{ $attempt } で正解です。**
training-wrong = ❌ **{ $attempt } は不正解です。**
training-given-up = **解説を見たため**、この問題は不正解になります。
training-solution = 解説
training-rating-change = レート：{ $rating }（{ $change }）
training-mistake-cleared = 復習できました。この問題はもう出ません。
training-returns = この問題は{ $days }日後にもう一度出ます。
training-run-on = { $score }問連続で正解中です。自己ベストは{ $best }問です。
training-run-over = チャレンジ終了。連続正解は**{ $score }問**でした。自己ベストは{ $best }問です。
training-share = ヌメロン 連続正解チャレンジ：{ $score }問（自己ベスト { $best }問）

button-answer = 解答する
button-give-up-problem = 解説を見る
button-new-run = もう一度挑戦
button-try-run = 自分も挑戦する
training-form = 解答
training-form-number = 重複のない{ $digits }桁の数字
training-form-option = 選ぶ手（ボタンの名前のとおりに入力）

training-type-number = 答えを入力してください。あきらめるときは `解説`、やめるときは `終了` と入力します。
training-type-option = 次のどれかを入力してください（あきらめるときは `解説`、やめるときは `終了`）：{ $options }
training-type-next = Enter で次の問題へ進みます。`終了` で終わります。

refusal-training-answered = その問題は解答済みなので、今回の操作は数えていません。いまの問題は `/numeron train` で表示できます。
refusal-training-answered-web = その問題は解答済みなので、今回の操作は数えていません。
refusal-training-option = この問題では選べない答えなので、数えていません。選択肢の中から選んでください。
refusal-training-target = TARGET には `target 3` のように数字を付けてください。今回の入力は数えていません。
refusal-training-shared = このチャレンジはシェア済みです。`/numeron train` からもう一度挑戦できます。
refusal-training-old-run = シェアできるのは、自分の最新のチャレンジだけです。`/numeron train` からもう一度挑戦できます。
