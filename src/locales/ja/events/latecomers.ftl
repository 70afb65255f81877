### Players who come late, or not at all.

status-latecomers = いまなら「参加する」で途中参加できます。
status-latecomers-web = いまなら Discord で途中参加できます。
joined-next-round = 次の回戦から出場します。対戦が始まるときにスレッドでお知らせします。
added-by = 🚪 { $by } が { $player } を **{ $name }** の参加者に加えました。
paired-late = 🔀 **{ $name }**：途中参加の { $latecomer } は、この回戦で { $opponent } と対戦します。

began-dropped-join = いまからでも「参加する」で途中参加できます。
began-dropped-ask = いまから出場したい人は、1回戦が終わる前に、主催者に `/tournament add` で加えてもらってください。
not-checked-in = チェックインしなかった人：{ $players }
players-and-more = { $players } ほか{ $count }人

began-fewer-rounds = この人数では{ $rounds }回戦で全員と当たるため、途中参加がなければ{ $promised }回戦まで行わずに終了します。
ended-early-too-few = 対戦できる相手がいなくなったため、全{ $promised }回戦のうち{ $rounds }回戦で終了しました。
ended-early-no-pairing = 次の回戦を組むと、同じ相手との再戦か2度目の不戦勝が出てしまうため、全{ $promised }回戦のうち{ $rounds }回戦で終了しました。

set-up-warning-draft = ⏱ { $players } 上のメニューでアイテムを選んでください。期限（{ $when }）を過ぎると不戦敗です。
set-up-warning-secret = ⏱ { $players } 上のボタンでナンバーを決めてください。期限（{ $when }）を過ぎると不戦敗です。
set-up-warned = ⏱ { $players } に準備をお願いしました。

decider = ⚔️ **このゲームが決定戦です**。先に当てた人の勝ちで、後攻のラストターンはありません。
decider-level = 決定戦でどちらも当てられなかったため、後攻の { $winner } の勝ちとします。

refusal-second-half = このスイス式は後半に入っているため、自分では参加できません。主催者に頼めば、`/tournament add` で加えてもらえることがあります。
refusal-arena-time-up = このアリーナは受付を終了し、残りの対戦だけが続いています。スレッドで観戦できます。
refusal-not-a-member = Bot や、このサーバーにいない人は指定できません。メンバーの中から選んでください。
refusal-add-already-in = { $player } はすでに参加しています。参加者は `/tournament standings` で確認できます。
refusal-add-left = { $player } は自分で参加をやめたため、主催者からは加えられません。受付中なら、本人が「参加する」で戻れます。
refusal-add-removed = { $player } はこの大会から除外されているため、戻せません。次の大会には参加できます。
refusal-add-knockout = トーナメント表に { $player } の入る枠がありません。加えられるのは、1回戦の進行中に不戦勝の枠があるときだけです。不戦敗を取り消すには `/tournament result` を使ってください。
refusal-add-league = { $player } は、もう全員とは対戦できません。総当たりに新しく加えられるのは1回戦の進行中だけです。次の大会に誘ってください。
refusal-add-show = 予選の組分けが済んでいるため、{ $player } の入る枠がありません。次の大会に誘ってください。
refusal-add-no-game-left = この大会には、{ $player } が出場できる対戦が残っていません。次の大会に誘ってください。
