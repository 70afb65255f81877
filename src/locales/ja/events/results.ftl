### Setting, correcting and undoing a tournament's results. $result and $pairing begin with the round.

option-result-name = 以前の大会を直す場合の大会名
button-confirm-result = 確定する
button-undo-result = 元に戻す

result-set = 結果を設定しました。**{ $name }**　{ $result }
result-was = 変更前：{ $result }
result-undone = 結果の設定を取り消しました。
result-restored = 元の結果に戻ります：{ $result }
result-replayed = この対戦はやり直します：{ $result }
result-confirm = ⚠️ この対戦はいま進行中です：{ $pairing }
result-confirm-win = 「確定する」を押すと、ゲームを打ち切って { $winner } の勝ちにします。
result-confirm-draw = 「確定する」を押すと、ゲームを打ち切って引き分けにします。
result-confirm-earlier = 前の回戦の結果を訂正したいときは、`回戦:{ $round }` を付けてもう一度入力してください。

result-undone-by = ↩️ { $by } が **{ $name }** の結果の設定を取り消しました。
result-awarded = ⚖️ { $by } の裁定で、この対戦は { $winner } の勝ちになりました。
result-awarded-draw = ⚖️ { $by } の裁定で、この対戦は引き分けになりました。
result-pairing-dropped = ⚖️ { $by } が前の結果を変更したため、{ $host } と { $guest } の対戦は組み直しになります。新しい対戦がある人には、スレッドでお知らせします。
tournament-game-overruled = { $title }：結果が設定または変更されたため、このゲームは打ち切りました。
podium-corrected = ⚖️ 結果が訂正されたため、あらためて発表します。
tournament-goes-on = ⚖️ **{ $name }** は、まだ対戦が残っているため再開します。優勝者はあらためて決まります。
season-champion-corrected = ⚖️ 大会の結果が訂正されたため、あらためて発表します。

refusal-result-called-off = その大会は中止になったため、結果は設定できません。新しい大会は `/tournament create` で開けます。
refusal-result-unknown-name = このチャンネルに、その名前の大会はありません。結果発表のとおりに入力するか、直近の大会なら「名前」を外してください。
refusal-result-unchanged = その人の{ $round }回戦は、すでにその結果になっています。別の対戦を直すには、その回戦を指定してください。
refusal-result-unconfirmed = その対戦はいま進行中です。打ち切るには、`/tournament result` を入力して「確定する」を押してください。
refusal-result-stale-confirm = そのゲームはすでに終わっているため、何も変更していません。`/tournament standings` で確認し、必要ならもう一度 `/tournament result` を入力してください。
refusal-result-stale-undo = その結果は、すでに取り消されたか変更されています。変更するには `/tournament result` を使ってください。
refusal-result-next-game = その結果をもとに組まれた対戦がすでに始まっているため、変更できません。今後、次の回戦を待たせたいときは `/tournament pause` を使ってください。
refusal-result-later-round = その結果は変更できません。対戦のやり直しが必要ですが、あとの回戦がすでに始まっています。今後、次の回戦を待たせたいときは `/tournament pause` を使ってください。
refusal-result-bracket-final = 大会の終了から1日が過ぎたため、トーナメント表は変更できません。結果は `/tournament standings` で確認できます。
refusal-result-cannot-go-on = その変更には対戦のやり直しが必要ですが、この大会は再開できません。終了から1日が過ぎたか、このチャンネルに次の大会があるためです。最後の対戦の勝敗は `/tournament result` で訂正できます。
