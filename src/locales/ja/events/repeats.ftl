### Tournaments that repeat, and the announcement of what is coming.

option-repeat = 終了したら、翌日または翌週の大会の募集を自動で始める
option-name-repeat = 定期開催
choice-repeat-daily = 毎日
choice-repeat-weekly = 毎週
choice-repeat-off = なし
option-edit-repeat = 定期開催の間隔（今回の開始日時が基準になります）

button-run-again = もう一度開催
button-join-next = 次回に参加する
status-repeats-daily = 🔁 毎日開催です。この大会が終わると、次回の募集が始まります。
status-repeats-weekly = 🔁 毎週開催です。この大会が終わると、次回の募集が始まります。
series-scheduled-daily = 🔁 毎日この時刻に開催します。ある回の日時を変えたり開始が遅れたりしても、ほかの回の時刻は変わりません。
series-scheduled-weekly = 🔁 毎週この曜日・時刻に開催します。ある回の日時を変えたり開始が遅れたりしても、ほかの回の日時は変わりません。
series-unscheduled-daily = 🔁 今回を開始した時刻に、毎日開催します。
series-unscheduled-weekly = 🔁 今回を開始した曜日・時刻に、毎週開催します。
series-ends = 定期開催をやめるには、`/tournament edit` で「定期開催」を「なし」にします。`/tournament cancel` で中止したときや、{ $count }回続けて参加者がいなかったときも終了します。
edited-repeat-daily = 🔁 今回の開始時刻に合わせて、毎日開催します。
edited-repeat-weekly = 🔁 今回の曜日・時刻に合わせて、毎週開催します。
edited-no-repeat = 定期開催は今回で終了します。
edited-only-this-daily = 🔁 変更は今回だけです。次回以降も変えるには、`/tournament edit` で「定期開催」を「毎日」に指定してください。
edited-only-this-weekly = 🔁 変更は今回だけです。次回以降も変えるには、`/tournament edit` で「定期開催」を「毎週」に指定してください。
series-next = 🔁 次回の **{ $name }** は { $when } に始まります。
series-stopped = 🔁 定期開催もこれで終了します。
series-stopped-unjoined = 🔁 { $count }回続けて参加者がいなかったため、定期開催を終了します。
series-stopped-host-forgotten = 🔁 主催者がデータを削除したため、定期開催を終了します。
series-stopped-host-not-allowed = 🔁 大会を開ける人の設定が変わったため、定期開催を終了します。
series-resume = 「もう一度開催」を押すと、次の回から再開できます。
again-opened = あなたの主催で **{ $name }** を作成しました。このチャンネルに募集を投稿します。
again-scheduled = 開始は { $when } です。`/tournament start` ですぐに開始することもできます。
again-unscheduled = `/tournament start` を入力すると始まります。
refusal-already-run-again = この大会の次回はすでに作成されています。このチャンネルの最新の大会は `/tournament standings` で確認できます。

upcoming-sign-up = 📣 **{ $name }** 参加者募集中 · { $system } · 主催：{ $host }
upcoming-moved = 🕒 **{ $name }** の開始日時が変わりました。
upcoming-off = 🛑 **{ $name }** は中止になりました。
upcoming-scheduled = { $when } に { $channel } で始まります。
upcoming-unscheduled = 会場は { $channel } です。主催者が開始すると始まります。
upcoming-begun = { $channel } で開催中です。
home-event = 🏆 **次の大会**：{ $name }
home-event-entered = 🏆 **次の大会**：{ $name } · ✅ 参加登録済み
refusal-join-in-its-channel = この大会のチャンネルは閲覧が制限されている可能性があるため、ここからは参加できません。{ $channel } で「参加する」を押してください。
