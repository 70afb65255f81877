### The daily puzzle.

daily-title = 今日のヌメロン（{ $date }）
daily-title-earlier = 解きかけの「今日のヌメロン」（{ $date }）
daily-prompt = 今日のナンバー（重複のない3桁）を当ててください。挑戦は1日1回で、ほかの人には見えません。
daily-prompt-earlier = 前の問題が途中のままです。このナンバー（重複のない3桁）を当てるかギブアップすると、今日の問題に挑戦できます。
daily-par = パー（Bot のコール数）：{ $par } · 連続クリア：{ $streak }日
daily-next = 次の問題：{ $when }
daily-ready = 今日の問題にも挑戦できます。
daily-share-title = ほかの場所にシェアするときは、これをコピー
daily-share = ヌメロン { $date }：{ $calls }（パー { $par }）
daily-table = このサーバーの今日の順位（{ $count }人）
daily-row = `{ $rank }位` { $player } · { $calls }コール
daily-row-unsolved = `–` { $player } · 未クリア
button-play-today = 今日の問題に挑戦

## A player's record.

daily-distribution = コール数の分布
daily-totals = 挑戦 { $played }回 · クリア { $solved }回 · 最長 { $best }日連続
daily-played = 挑戦
daily-solved = クリア
daily-streak = 連続クリア
daily-best-streak = 最長記録
daily-today = 今日

## The archive.

button-archive = 過去問
daily-title-archived = 過去問（{ $date }）
daily-prompt-archived = この日のナンバー（重複のない3桁）を当ててください。ほかの人には見えず、連続クリアにも数えません。
daily-par-archived = パー（Bot のコール数）：{ $par } · 過去問は連続クリアに数えません。
daily-share-archived = ヌメロン過去問 { $date }：{ $calls }（パー { $par }）
archive-range = 🗓️ **過去問**（{ $first }〜{ $last }）
archive-note = 過去問は連続クリアや順位に数えません。別の日を始めると、途中の過去問はギブアップになります。
archive-pick = 挑戦する日を選ぶ
archive-newer = 新しい日へ
archive-older = 古い日へ
archive-closed = 挑戦中の人がいるため、まだ開けません
archive-unsolved = 未クリア
archive-under-way = 挑戦中
archive-solved = { $calls }コールでクリア
archive-solved-later = 後日{ $calls }コールでクリア
refusal-not-in-archive = その日の過去問は公開されていません。すべてのタイムゾーンでその日が終わり、全員の挑戦が済むと公開されます。別の日を選んでください。
refusal-archive-elsewhere = 別の場所で過去問に挑戦中です。下の「過去問」を押すと、ここで続けられます。

## The reminder.

button-reminder = リマインダー
button-remind = この時刻に通知
button-stop-reminding = 通知を止める
button-keep-reminding = 通知を続ける
reminder-dm = 📅 「今日のヌメロン」の時間です。
reminder-streak = いま{ $streak }日連続でクリア中です。今日も記録を伸ばしましょう。
reminder-last = 1週間挑戦がなかったため、通知は今回で最後にします。
reminder-on = 🔔 リマインダーは**オン**です。通知する時刻は **{ $hour }**（{ $zone }）で、次回は{ $when }です。
reminder-off = 🔕 リマインダーは**オフ**です。
reminder-ignored = 🔕 1週間挑戦がなかったため、リマインダーを**停止**しました。
reminder-closed = 🔕 DM を送れなかったため、リマインダーを**停止**しました。この Bot からの DM を許可してから、設定し直してください。
reminder-offer = 時刻を選ぶと、「今日のヌメロン」にまだ挑戦していない日に、DM でお知らせします。
reminder-rules = まだ挑戦していない日だけ、Discord の DM でお知らせします。1週間挑戦がないと自動で止まります。
reminder-zone = { $zone } の現在時刻は { $time } です。お手元の時計と違う場合は、近くの都市を選んでください。
reminder-hour = 時刻（この端末の時計）
reminder-hours = 通知する時刻を選ぶ
reminder-zones-asia = タイムゾーン：アジア・オセアニア
reminder-zones-europe = タイムゾーン：ヨーロッパ・アフリカ
reminder-zones-america = タイムゾーン：南北アメリカ
web-unknown-zone = この端末のタイムゾーンには対応していません。Discord の `/numeron play` から設定してください。
