### Changing a tournament.

command-tournament-edit = 主催者用：参加登録はそのままで、名前・開始日時・形式・ルールを変更する
option-edit-name = 新しい名前
option-edit-format = 対戦の形式
option-edit-starts = 新しい開始日時（例：21時、30分後）。「なし」にすると手動で開始
option-edit-break = 回戦の間の休憩（例：5分、1週間、なし）
option-edit-length = アリーナ全体の開催時間（例：45分）
option-edit-teams = チーム名（「、」区切り）、チーム数、または「なし」

edited = **{ $name }** を変更しました。参加登録はそのままです。
edited-by = ✏️ { $by } が **{ $name }** の内容を変更しました。
rescheduled-by = ⏰ { $by } が **{ $name }** の日時を変更しました。
edited-start = 新しい開始日時：{ $when }
edited-no-start = 開始日時は未定になりました。主催者の操作で始まります。
edited-check-in = これまでのチェックインは取り消しました。開始の少し前に、あらためて案内します。
edited-next-round = 次の回戦は { $when } からに変わりました。
edited-break-over = 休憩は終了しました。
edited-name = 名前：{ $name }
edited-format = 形式：{ $system }
edited-terms = ルール：{ $terms }
edited-rounds = 回戦数：{ $rounds }
edited-no-rounds = 回戦数：形式に合わせて自動
edited-length = 開催時間：{ $length }
edited-no-length = 開催時間：最終回戦が終わるまで
edited-break = 回戦の間の休憩：{ $length }
edited-no-break = 回戦の間の休憩：なし
edited-teams = チーム：{ $teams }。所属は募集メッセージで確認でき、メニューから変更できます。
edited-no-teams = チーム：なし（個人戦）
edited-zone = 日時は `{ $zone }` の時刻として読み取りました。
edited-no-ping = 日時の変更はすでに{ $count }回通知しているため、今回はメンションなしでお知らせします。
called-off = 🛑 **{ $name }** は中止になりました。

zone-offer = **タイムゾーンが違う場合**は、下から選ぶと開始日時を直します。
zone-offer-server = { zone-offer }サーバーのタイムゾーンにも設定されます。
start-zones-asia = ほかの地域：アジア・オセアニア
start-zones-europe = ほかの地域：ヨーロッパ・アフリカ
start-zones-america = ほかの地域：南北アメリカ
zone-chosen = **{ $name }** の日時は、`{ $zone }` の時刻として読み取ります。
zone-chosen-server = タイムゾーン：`{ $zone }`（**{ $name }** とこのサーバーに設定しました）

duration-days = { $count }日
duration-hours = { $count }時間
duration-minutes = { $count }分
duration-seconds = { $count }秒
duration-both = { $first }{ $second }

refusal-edit-nothing-named = 変更する項目を指定してください。例：`/tournament edit 開始日時:21時`
refusal-edit-nothing-changed = すでにその内容になっているため、何も変更していません。
refusal-edit-fixed = 開始後は、開始日時・形式・ルール・チームを変更できません。変更できるのは、名前、休憩、定期開催、スイス式の回戦数、アリーナの開催時間です。
refusal-edit-start-passed = その開始日時はすでに過ぎています。`/tournament edit` で先の日時を指定してください。
refusal-edit-postponed = チェックイン開始後の延期は{ $count }回までです。{ $minutes }分以内の日時を指定するか、`/tournament start` または `/tournament cancel` を使ってください。
refusal-edit-rounds = 回戦数には、終わった回戦も含みます。また、同じ相手とは2度対戦できません。{ $least }〜{ $most }の範囲で指定してください。
refusal-edit-length = 開催時間は開始から数えます。すでに{ $minutes }分たっているので、それより長く指定してください。
refusal-past-without-zone = このサーバーはタイムゾーンが未設定で、Bot のタイムゾーンではその日時は過ぎています。もっと先の日時か、`3時間後` のような形で入力してください。タイムゾーンはモデレーターが `/numeron settings` で設定できます。
