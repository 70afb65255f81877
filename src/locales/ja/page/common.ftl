### Words that several pages of the web board use. The browser fills in the messages of this folder,
### so each may have arguments and one selector on a number, but no emphasis.

page-loading = 読み込み中…
page-closed = 開けません
page-try-again = もう一度試す
page-home = ホーム
page-close = 閉じる
page-cancel = やめる
page-more = メニュー
page-language = 言語
page-light = ライトテーマにする
page-dark = ダークテーマにする
page-copy = コピー
page-copied = コピーしました。
page-copy-by-hand = 選択しました。ブラウザのメニューからコピーしてください。
page-stream = 配信用の表示
page-sound-on = 音を出す
page-sound-off = 音を消す
page-offline = オフラインです。再接続中…
page-offline-clock = その間も制限時間は減ります。
page-offline-queued = つながりしだい、入力した手を送ります。
