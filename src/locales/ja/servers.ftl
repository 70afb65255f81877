### A server's settings, seasons and feed.

## A server's settings.

language-auto = ゲームを始めた人に合わせる
settings =
    対戦の標準ルール：{ $terms }
    公開メッセージの言語：{ $language }

server-settings =
    レート対象：{ $rated }
    タイムゾーン：{ $zone }
    お知らせチャンネル：{ $feed }
    王者のロール：{ $role }
    大会を開ける人：{ $hosts }
    -# コマンドを特定のチャンネルに限定するには、サーバー設定の「連携サービス」を使ってください。
setting-none = なし
setting-no-zone = 未設定（Bot の設定を使用）
rated-all = すべての対戦
rated-own = 標準ルールの対戦のみ
hosts-everyone = 全員
hosts-moderators = モデレーター
hosts-role = モデレーターと { $role }

refusal-feed = あなたが投稿できないチャンネルは指定できません。投稿できるチャンネルを選んでください。
refusal-role-powers = そのロールには権限が付いているため、王者のロールにはできません。権限のないロールを選んでください。
refusal-role-automatic = そのロールは Discord が自動で付与するものです。権限のないロールを新しく作って選んでください。
refusal-role-above-moderator = あなた自身が付与できないロールは選べません。「ロールの管理」権限と、それより上位のロールが必要です。
refusal-role-above-bot = そのロールは Bot のロールより上位のため付与できません。サーバー設定の「ロール」で Bot より下に移動してください。
refusal-role-unchecked = サーバーのロールを読み取れなかったため、何も変更していません。少し待ってからやり直してください。

## Seasons, and a server's feed.

season-began = 🌱 { $by } がシーズン **{ $name }** を開始しました！
season-scoring = レート戦で勝つと勝ち点3、引き分けなら勝ち点1です。負けた側が一度もコールせずに投了したり時間切れになったりしたゲームは、数えません。
season-ends = 終了は { $when } です。
season-won = 👑 シーズン **{ $name }** が終了しました。王者は { $champion }！
season-unwon = シーズン **{ $name }** が終了しました。レート戦はありませんでした。
season-running = **{ $name }**（{ $from } から開催中）
season-past = **{ $name }** · 👑 { $champion } · { $from }〜{ $to }
heading-season = 勝ち点 · 勝–分–敗
heading-seasons = 歴代シーズン
hall-of-fame = 🏛 **殿堂**
feed-opened = 📣 ここに大会の募集と、大会やシーズンの結果を投稿します。毎朝8時には「今日のヌメロン」の順位もお知らせします。
morning = ☀️ おはようございます！「今日のヌメロン」の時間です。
morning-streak =
    { $streak ->
        [0] 昨日はクリアした人がいませんでした。今日から連続クリアを目指しましょう！
       *[other] 🔥 サーバーの連続クリア：**{ $streak }**日
    }
morning-table = { $date }：{ $count }人が挑戦

refusal-season-running = すでにシーズンが開催中です。先に `/season end` で終了してください。
refusal-no-season = 該当するシーズンはありません。モデレーターが `/season start` で開始できます。
