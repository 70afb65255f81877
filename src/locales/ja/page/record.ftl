### A player's record on the web board.

page-record-of = { $name } さんの戦績
page-rating = このサーバーのレート
page-streak = 連続クリア日数
page-mean-calls = { $digits }桁の平均コール数
page-against-bots = { stats-levels }
page-against-people = { stats-head-to-head }
page-won = 勝
page-winner = 勝者
page-drawn = 分
page-lost = 敗
page-titles = 優勝回数
page-past-games = { stats-recent }
page-no-games = 終わったゲームはまだありません。ホームから始めましょう。
