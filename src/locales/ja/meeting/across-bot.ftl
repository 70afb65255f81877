### The rating across the bot, its leaderboard, and blocks.

option-everywhere = /numeron find の対戦で決まる、Bot 全体のランキングを見る
option-name-everywhere = 全体
ratings-across-bot = 全体レート：{ $changes }
unrated-guest = ゲストとの対戦なので、レートは変わりません。
across-title = Bot 全体のランキング
across-button = ランキング
across-own = あなたの全体レート：**{ $points }**（{ $rank }位）
across-own-provisional = あなたの全体レート：**{ $points }**（暫定、{ $rank }位）
across-unrated = 「相手を探す」で見つかった相手と対戦すると、全体レートがつきます。
across-guest = ゲストにはレートがつきません。レート戦は Discord から遊べます。
across-named = この Bot を使うすべての人に、「{ $name }」として表示されます。
across-unnamed = あなたは「匿名」と表示されています。名前を公開すると、この Bot を使うすべての人に表示名が見えます。
across-agree = 名前を公開する
across-withdraw = 名前を非公開にする
across-anonymous = 匿名
across-you = { $name }（あなた）
across-empty = まだレート戦をした人がいません。
across-player = プレイヤー
across-rating = レート
across-games = 対戦数

block-button = ブロック
block-named = { $name } をブロック
block-undo = ブロック解除
block-done = { $name } をブロックしました。今後この相手とはマッチングしません。ブロックしたことは相手に通知されません。
blocks-title = ブロックリスト
blocks-rule = ブロックした相手とはマッチングしません。相手には通知されません。現在{ $count }人をブロック中です（上限{ $limit }人）。
refusal-limit-blocks = ブロックできるのは{ $count }人までです。`/numeron games` の「ブロックリスト」で、先に誰かを解除してください。
refusal-limit-blocks-web = ブロックできるのは{ $count }人までです。先に誰かを解除してください。
refusal-block-gone = 相手がすでにデータを削除しているため、ブロックできません。
