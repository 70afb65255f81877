### The ladder. Each stage has a character's `name`, the `topic` that it brings in with its
### `lesson`, a `rumour` that hints at the character's `habit`, and what the character says when the
### game begins (`hello`), when it has `won` and when it has `lost`.

ladder-name = ラダー
ladder-heading = 🪜 **ラダー** · { $summary }
ladder-summary = { $won }/{ $stages } クリア · ★ { $stars }/{ $most }
ladder-stage = ステージ{ $number }：{ $who }
ladder-title = ステージ{ $number }：{ $host } vs { $guest } { $who }
ladder-title-web = ステージ{ $number }：{ $host } vs { $guest }
ladder-lesson = 💡 **{ $topic }**：{ $lesson }
ladder-rumour = 👀 { $rumour }
ladder-habit = 🔎 **相手のクセ**：{ $habit }
ladder-you-first = あなたが先攻
ladder-bot-first = { $who } が先攻
ladder-first = このステージの先攻は { $player } です。
ladder-your-items = あなたのアイテム：{ $items }
ladder-star-rule = ★ 勝つ　★ { $par }コール以内で勝つ　★ 手がかりと矛盾するコールを1回以下にする。ヒントやアシストを使うと、星はもらえません。
ladder-stars = クリア済み、星{ $count }つ
ladder-locked = 未開放
ladder-play = 対戦する
ladder-next = 次のステージ
ladder-again = もう一度挑戦
ladder-pick = ほかのステージを選ぶ
ladder-won = **ステージ{ $number }クリア：{ $stars }**
ladder-missed-careful = ☆ 手がかりと矛盾するコールが{ $count }回ありました（星の条件は1回まで）。
ladder-missed-quick = ☆ { $calls }コールかかりました（星の条件は{ $par }コール以内）。
ladder-missed-all = ☆ 星は、ヒントもアシストも使わずに勝つともらえます。
ladder-completed = 🏆 これが最後のステージ。全ステージ制覇です！
refusal-stage-locked = そのステージはまだ開放されていません。次のステージは `/numeron ladder` で確認できます。
refusal-stage-locked-web = そのステージはまだ開放されていません。先に手前のステージをクリアしてください。

stage-1-name = 🐹 ハム
stage-1-topic = EAT と BITE
stage-1-lesson = 数字も桁も合っていれば EAT、数字だけ合っていれば BITE です。
stage-1-rumour = ハムは小さいものが大好きだそうです。
stage-1-habit = ハムは0〜4の数字しか使いません。5〜9はコールしなくて大丈夫です。
stage-1-hello = ナンバーはほっぺにしまったよ！
stage-1-won = 勝った！ひまわりの種、くれる？
stage-1-lost = ほっぺの中、見たでしょ！

stage-2-name = 🐰 ミミ
stage-2-topic = HIGH&LOW
stage-2-lesson = 各桁が5〜9か0〜4かがわかります。使ったターンにもコールできます。
stage-2-rumour = ミミは上り坂しか跳ばないそうです。
stage-2-habit = ミミのナンバーは 258 のように、必ず左から小さい順です。数字がわかれば並びも決まります。
stage-2-hello = ぴょん、ぴょん、もっと上へ！
stage-2-won = てっぺんに一番乗り！
stage-2-lost = あれっ、先回りされちゃった。

stage-3-name = 🐢 カメ
stage-3-topic = SLASH
stage-3-lesson = 最大の数字と最小の数字の差がわかります。差が2なら、4・5・6のような連続した3つです。
stage-3-rumour = カメは「何もない」のが大嫌いだそうです。
stage-3-habit = カメは0を使いません。0はコールから外しましょう。SLASH が8なら1と9が入っています。
stage-3-hello = 急がず、一歩ずついきましょう。
stage-3-won = 継続は力なり、ですよ。
stage-3-lost = おやおや、若い人は速いですねえ。

stage-4-name = 🐞 テン
stage-4-topic = TARGET
stage-4-lesson = 数字を1つ指定すると、その数字があるか、あれば何桁目かがわかります。
stage-4-rumour = テンのラッキーナンバーは、背中の星の数だそうです。
stage-4-habit = テンのナンバーには必ず7が入っています。TARGET で7を指定すれば、何桁目かがわかります。
stage-4-hello = 今日もツイてる気がする！
stage-4-won = ほらね、やっぱりツイてた！
stage-4-lost = ラッキーナンバー、ばれてた？

stage-5-name = 🐱 タマ
stage-5-topic = 後攻の戦い方
stage-5-lesson = 後攻はコールが1回遅れるので、手がかりを残さず使いましょう。相手のコールも手がかりになることがあります。
stage-5-rumour = タマはまず自分のおもちゃで遊ぶそうです。
stage-5-habit = タマの最初のコールは、タマ自身のナンバーを並べ替えたものです。それだけで候補は5通りに絞れます。
stage-5-hello = 猫が先。そういう決まりにゃ。
stage-5-won = 当然にゃ。ごはんはまだ？
stage-5-lost = 眠かっただけにゃ。

stage-6-name = 🦀 カニ
stage-6-topic = DOUBLE
stage-6-lesson = 1ターンに2回コールできますが、自分の数字が1つ公開されます。候補を絞ってから使いましょう。
stage-6-rumour = カニの左右のハサミは、合わせるといつも同じ重さだそうです。
stage-6-habit = カニのナンバーは 247 のように、両端の数字の和が必ず9です。片方がわかればもう片方も決まります。
stage-6-hello = ハサミは2本、コールも2回。チョキチョキ！
stage-6-won = この勝負はいただきだ！チョキチョキ！
stage-6-lost = 両方のハサミを押さえられたか。

stage-7-name = 🐗 ウリ
stage-7-topic = SHUFFLE
stage-7-lesson = 自分のナンバーを並べ替えます。相手は並びを調べ直すことになります。
stage-7-rumour = ウリは「あとに取っておく」ことができないそうです。
stage-7-habit = ウリは最初から毎ターン、なくなるまでアイテムを使います。SHUFFLE は、ウリに当てられそうになるまで取っておきましょう。アイテムで調べられた並びを、まとめて崩せます。
stage-7-hello = 突撃！全部まとめて使うぞ！
stage-7-won = 猪突猛進だ！
stage-7-lost = 急には止まれないんだ…

stage-8-name = 🦝 ポンタ
stage-8-topic = ブラフ
stage-8-lesson = SHUFFLE と CHANGE は、ナンバーを変えずに使うこともできます。本当に変えたかどうかは、ゲームが終わるまでわかりません。
stage-8-rumour = ポンタの変身は有名ですが、成功を見た人はいないそうです。
stage-8-habit = ポンタの SHUFFLE はいつもブラフです。気にせず、それまでの手がかりを信じましょう。
stage-8-hello = よーく見てな。何にでも化けるぞ！
stage-8-won = おいらの勝ちだ！ぽんぽこ！
stage-8-lost = しっぽ、出てた？

stage-9-name = 🦎 レオン
stage-9-topic = CHANGE
stage-9-lesson = 自分の数字を1つ、LOW（0〜4）なら LOW に、HIGH（5〜9）なら HIGH に替えます。相手には、何桁目かと、HIGH か LOW かが伝わります。
stage-9-rumour = レオンは色を変えるとき、いつも棚のいちばん手前の色を選ぶそうです。
stage-9-habit = レオンの CHANGE は必ず、LOW または HIGH のうち、ナンバーに入っていなかった最小の数字に替えます。まず0か5を試しましょう。
stage-9-hello = 僕が見えるかな？
stage-9-won = 僕には勝利の色がよく似合うね。
stage-9-lost = どうして僕の色がわかったの？

stage-10-name = 🐘 ゾウ
stage-10-topic = 4桁
stage-10-lesson = 候補は5,040通り。まず数字をそろえ、それから並びを探しましょう。
stage-10-rumour = ゾウの群れは、いつもいちばん大きい者が先頭だそうです。
stage-10-habit = ゾウのナンバーは 8305 のように、必ず先頭が最大の数字です。いちばん大きい数字を先頭に置きましょう。
stage-10-hello = 足は4本、桁も4つ。私は何も忘れません。
stage-10-won = この勝ちは忘れませんよ。
stage-10-lost = この負けは忘れません。

stage-11-name = 🐯 トラ
stage-11-topic = 6つのアイテム
stage-11-lesson = 使えるのは1ターンに1つです。序盤は HIGH&LOW・SLASH・TARGET で調べ、当てられそうになったら守り、最後は DOUBLE で決めましょう。
stage-11-rumour = トラは追い詰められると、くるりと向きを変えるそうです。
stage-11-habit = トラの SHUFFLE は、必ずナンバーを逆順にします（123 なら 321）。それまでの手がかりを左右逆に読みましょう。
stage-11-hello = 全力で来い。こちらも全力だ。
stage-11-won = 迷ったな。それが命取りだ。
stage-11-lost = 尾をつかまれたか。

stage-12-name = { character-master }
stage-12-topic = ハンデ戦
stage-12-lesson = 老師が先攻です。アイテムも老師は6つ、あなたは4つです。不利なときは、思い切って勝負に出ましょう。
stage-12-rumour = この稽古では、老師は「隣どうし」を避けると誓ったそうです。
stage-12-habit = このステージの老師は、4と5のような連続する数字を一緒に使いません。数字が1つわかれば、その前後の数字は入っていません。
stage-12-hello = よくぞここまで登った。最後の稽古じゃ。
stage-12-won = 最後の一段がいちばん高い。また来なされ。
stage-12-lost = もう教えることは何もないのう。
