### Names of players, levels and rules, and the titles of games.
###
### The terms of docs/glossary.md. Texts are in です・ます, and solutions in である. The player is あなた.
### The bot calls itself Bot, and わたし in the tutorial. A button's label stands in 「」.
###
### secret, number = ナンバー (正解 once a puzzle reveals it), digit = 数字, place = 桁 (1桁目), card = カード
### call = コール, reply = 判定, clue = 手がかり, possible number = 候補 (counted in 通り), hit = 的中, 当てる
### turn = ターン, move = 手, item = アイテム, defence = 防御, 守る, bluff = ブラフ
### draft = アイテム選択制 (the items picked are a 組み合わせ), fair start = フェアスタート
### last turn = ラストターン, clock = 制限時間, rules = ルール, default rules = 標準ルール
### board = 盤面, web board = Web ボード, notes = メモ, seal = 封印
### game = ゲーム, duel = 対戦 (対人戦 as against practice), friendly duel = フレンド戦, match = マッチ
### opponent = 相手, invitation = 申し込み (its link is a 招待リンク), practice = 練習試合, level = 強さ
### master = 名人, solo game = ひとり用ゲーム, puzzle = ひとりヌメロン, daily puzzle = 今日のヌメロン
### to solve one = クリア, archive = 過去問, streak = 連続クリア, par = パー, dare = 挑戦状, attempt = 挑戦
### search = 相手探し, guest = ゲスト, tie = 引き分け, resign, concede = 投了, give up = ギブアップ
### back out = やめる, cancel = 中止 (an invitation: 取り下げる), rating = レート, leaderboard = ランキング
### record = 戦績, hint = ヒント, Assist = アシスト, review = 振り返り, its lesson = アドバイス, solver = Bot
### skill = 実力, retry = やり直し, training = トレーニング, problem = 問題, solution = 解説
### streak run = 連続正解チャレンジ, ladder = ラダー, stage = ステージ, habit = クセ
### tournament = 大会, format = 形式, knockout = トーナメント, host = 主催者, co-host = 共同主催者
### moderator = モデレーター, sign-up = 募集, check-in = チェックイン, round = 回戦, pairing = 対戦
### bye, walkover = 不戦勝, deciding game = 決定戦, leave = 参加をやめる, withdrawn = 棄権, remove = 除外
### standings = 順位表, title = 優勝, champion = 優勝者 (of a season, and in the role's name: 王者)
### series = 定期開催, season = シーズン, feed = お知らせチャンネル

name-player = あなた
name-bot = Bot
name-anyone = 挑戦者募集中
name-forgotten = 退会したプレイヤー
name-puzzle = ひとりヌメロン
character-easy = 🐣 ピヨ
character-normal = 🦊 コン
character-hard = 🐺 ジン
character-master = 🦉 老師
level-easy = かんたん
level-normal = ふつう
level-hard = むずかしい
level-master = 名人
clock-30s = 30秒
clock-1m = 1分
clock-10m = 10分
clock-1d = 1日
permission-view = チャンネルを見る
permission-send = メッセージを送信
permission-send-in-threads = スレッドでメッセージを送信
permission-embed = 埋め込みリンク
thread-name = ヌメロン対戦
title-duel = { $host } vs { $guest }
title-practice = 練習試合：{ $host } vs { $guest } { $who }（{ $level }）
title-puzzle = { $host } のひとりヌメロン
title-numbered = { $host } のひとりヌメロン 第{ $number }問
title-daily = 今日のヌメロン
title-in = { $title }（{ $channel }）
terms-digits = { $digits }桁
terms-items-all = アイテムあり
terms-items-none = アイテムなし
terms-items-draft = アイテム選択制
terms-reply = ラストターン制
terms-fair = フェアスタート
terms-best-of = { $games }本勝負
terms-clock = 1手{ $clock }

permission-threads = 公開スレッドの作成
permission-attach = ファイルを添付
permission-roles = ロールの管理

list-separator = 、
sentence-separator = { "" }
labelled = { $label }：{ $value }
