### Dares.

command-dare = 挑戦状：ナンバーを決めて、24時間以内にみんなに当ててもらう
title-dare = 挑戦状
button-dare = 挑戦状
button-make-dare = 挑戦状を出す
button-take-dare = 受けて立つ
button-resume-dare = 挑戦を続ける
button-close-dare = 締め切る
button-refresh-dare = 更新
button-dare-link = リンク
button-dare-back = お返しの挑戦状を出す
button-my-attempt = 自分の挑戦を見る
button-dare-table = 順位表を見る

## Making one

dare-form = 挑戦状のナンバー
dare-rules = 当ててもらうナンバーを決めましょう。ほかの人は24時間以内に1回だけ挑戦でき、コール数の少なさを競います。
dare-secret-field = あなたのナンバー（重複のない数字）
dare-submit = 決定してリンクを作る
dare-back-title = { $rival } へお返しの挑戦状
dare-back-rules = 当ててもらうナンバーを決めましょう。挑戦状は { $rival } のゲーム一覧に届きます。期限は24時間で、リンクを送ればほかの人も挑戦できます。
dare-made = あなたのナンバーは **{ $secret }** です。このチャンネルに挑戦状を出し、順位表を更新していきます。
dare-own-closed = あなたの挑戦状（{ $digits }桁）· { $when }に終了
dare-link = このリンクを知っている人は、挑戦状の順位表を見られます。
dare-link-web = このリンクを知っている人は、誰でも挑戦でき、順位表も見られます。
dare-pass-on = 挑戦してほしい人に送るリンク

## The public message

dare-title = 🎯 { $maker } からの挑戦状！{ $digits }桁のナンバーを当てよう
dare-title-back = 🎯 { $maker } から { $rival } へ、お返しの挑戦状（{ $digits }桁）！誰でも挑戦できます。
dare-title-closed = 🎯 { $maker } からの挑戦状（{ $digits }桁）
dare-title-own = 🎯 あなたの挑戦状（{ $digits }桁）
dare-may-be-stale = ここでは表示が自動で更新されないことがあります。最新の状況は「更新」で確認できます。
dare-open = 挑戦は1人1回。コールはほかの人に見えず、少ない回数で当てた人が上位です。締め切り：{ $when }
dare-closing = 受付を締め切りました。全員の挑戦が終わりしだい、正解を発表します（遅くとも { $when }）。
dare-revealed = この挑戦状は終了しました。正解は **{ $secret }** でした。
dare-best = 🏆 1位：{ $players }（{ $calls }コール）
dare-uncracked = 当てた人はいませんでした。
dare-par = Bot なら{ $calls }コールで当てます。
dare-table = 挑戦者：{ $count }人
dare-row-under-way = `…` { $player } · 挑戦中
dare-row-out-of-time = `–` { $player } · 時間切れ
dare-more-rows = ほか{ $count }人

## An attempt

dare-attempt = 🎯 { $maker } からの挑戦状
dare-attempt-unnamed = 🎯 挑戦状
dare-prompt = ナンバー（重複のない{ $digits }桁）を当ててください。挑戦は1回だけで、コールはほかの人に見えません。
dare-deadline = 期限：{ $when }（出題者が早めに締め切ることもあります）
dare-deadline-closed = 受付は締め切られました。この挑戦の期限：{ $when }
dare-out-of-time = 当てる前に時間切れになりました。
dare-cracked = 🎉 { $calls }コールで当てました！
dare-rank-so-far = 現在、{ $count }人中{ $rank }位です。
dare-rank = 結果は{ $count }人中{ $rank }位でした。
dare-out-of-calls = { $calls }コールを使い切りました。挑戦はここまでです。
dare-gave-up = ギブアップしました。
dare-keep-quiet = これから挑戦する人のために、正解は内緒にしてください。
dare-share = ヌメロン挑戦状（{ $digits }桁）：{ $calls }

## Refusals

refusal-dare-limit = 同時に出せる挑戦状は{ $count }通までです。どれかを締め切るか、終わるのを待ってください。
refusal-dare-alone = ここには挑戦を受ける人がいません。サーバーや友達とのチャットで出してください。
refusal-dare-own = 自分が出した挑戦状は受けられません。誰かが挑戦するのを待ちましょう。
refusal-dare-used = この挑戦状には挑戦済みか、あなたが出題者です。ほかの挑戦状を受けるか、新しく出してみましょう。
refusal-dare-closed = この挑戦状は締め切られました。`/numeron dare` で自分の挑戦状を出せます。
refusal-dare-closed-foreign = この挑戦状は締め切られました。正解の発表後、「挑戦状を出す」から新しく出せます。
refusal-dare-closed-web = この挑戦状は締め切られました。ホームから自分の挑戦状を出せます。
refusal-dare-guest = Discord で出された挑戦状には、ゲストは挑戦できません。そのチャンネルで「受けて立つ」を押してください。
refusal-dare-maker-only = 締め切れるのは、挑戦状を出した人だけです。1日たつと自動で締め切られます。
refusal-dare-elsewhere = 別の場所に、解きかけの挑戦状があります。ここで続きを遊べます。
web-dare-secret = 選んだ桁数で、同じ数字を使わずに入力してください。
refusal-during-dare = 挑戦状を解いている間は、ヒントを使えません。その間に遊んだひとり用ゲームも振り返れません。先に解き終えるか、ギブアップしてください。
