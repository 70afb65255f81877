### The web board's home page and the Activity's lobby.

page-tagline = 先に当てるのは、どっちだ。
page-about = お互いにナンバーを隠し、コールで得た手がかりから、相手のナンバーを先に当てる推理ゲームです。
page-example = ナンバーが 253 のとき、123 をコールすると
page-lesson-link = はじめての方へ：2分で入門
page-hello = { $name } さん、勝負しますか？
page-your-games = 進行中のゲーム
page-listed-due = あなたのターン
page-listed-waiting = 相手待ち
page-listed-invited = 申し込みあり
page-listed-open = 募集中
page-listed-watch = 観戦
page-practice = 練習試合
page-practice-note = Bot と対戦します。Bot のナンバーは封印されるので、ズルはできません。
page-practice-start = 練習試合を始める
page-opponent = 相手
page-rival-easy = ピヨ
page-rival-normal = コン
page-rival-hard = ジン
page-rival-master = 老師
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = 友達と対戦
page-friend-note = リンクを送るだけ。相手はブラウザがあれば遊べます。
page-friend-replaces = 返事待ちの招待リンクがあります。別のルールで作り直すと、前のリンクは使えなくなります。
page-friend-start = 招待リンクを作る
page-dares = { title-dare }
page-dares-note = ナンバーを隠して、友達に当ててもらいます。
page-daily = { title-daily }
page-daily-note = 1日1問、挑戦は1回だけ。何コールで当てられますか？
page-daily-start = 今日の問題に挑戦
page-daily-under-way =
    { $calls ->
        [0] 挑戦中です。まだコールしていません。
       *[other] 挑戦中です。ここまで{ $calls }コール。
    }
page-daily-solved = 今日の問題は{ $calls }コールでクリアしました。
page-daily-unsolved = 今日の挑戦は終了しました。
page-daily-continue = 続きから
page-daily-result = 結果を見る
page-daily-more = 記録と過去問
page-to-training = { home-training-name }
page-puzzle = ひとりヌメロン
page-puzzle-note = Bot のナンバーを当てるだけのモードです。問題番号を決めると、友達と同じ問題を解けます。
page-puzzle-number = 問題番号（任意）
page-puzzle-start = 問題を始める
page-lesson = { button-tutorial }
page-lesson-note = ルールと6つのアイテムを、遊びながら覚える
page-record = 戦績
page-record-note = 過去のゲーム、振り返り、データの管理
page-analysis = 解析
page-analysis-note = 手がかりを入れて、残りの候補と最善手を調べる
page-lobby = このチャンネル
page-lobby-rated = ここでの対戦はチャンネルで実況され、サーバーのレートに反映されます。
page-lobby-unrated = ここでの対戦はフレンド戦で、レートは変わりません。
page-lobby-empty = アクティビティにはまだ誰も来ていません。
page-challenge = 挑戦する
page-challenge-anyone = 相手を募集する
page-playing = 対戦中
page-own-terms = ルールを自分で決める
