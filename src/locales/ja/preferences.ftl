### A player's preferences, and deleting their data.

option-secret_dm = ナンバーを DM でも尋ねるか
option-name-secret_dm = ナンバーのdm
button-secret_dm-off = DM を受け取らない
button-secret_dm-on = DM を受け取る
preferences-secret_dm-on = サーバーでの対戦でナンバーを決めるとき、チャンネルに加えて **DM でも**お知らせします。大会の対戦では DM を送らず、スレッドでお知らせします。
preferences-secret_dm-off = ナンバーを尋ねる **DM は送りません**。チャンネルの「ナンバーを入力」を押してください。自分から DM でナンバーを送ることもできます。
option-own-language = Bot があなたに使う言語
preferences-language-auto = 言語：**Discord と同じ**
preferences-language-chosen = 言語：**{ $language }**
preferences-language-menu = 言語を選ぶ
preferences-language-menu-auto = Discord と同じ
forget-confirm =
    進行中のゲームを投了し、大会への参加もやめます。そのうえで、すべてのサーバーのレート、優勝記録、連続クリア、個人設定、ひとり用ゲームの記録を削除します。対戦相手の戦績は、あなたの名前を消して残します。
    元には戻せません。削除しない場合は、このメッセージを閉じてください。
forgotten = データを削除しました。Discord に投稿済みのメッセージはそのまま残ります。
