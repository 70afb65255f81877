### The list of a player's running games, dares and searches.

command-games = すべてのサーバーとチャットの、進行中のゲームを見る
my-games-button = 進行中のゲーム
my-games-title = **進行中のゲーム**
my-games-none = 進行中のゲームはありません。「ホーム」から始められます。
my-games-due = 🔔 **あなたのターン**
my-games-invited = 🔔 **対戦の申し込みあり**
my-games-waiting = ⏳ 相手待ち
my-games-in-dms = Bot との DM
my-games-on-web = Web ボード
my-games-open = 開く
my-games-dare = 🎯 あなたの挑戦状（{ $digits }桁）· 締め切り：{ $when }
my-games-dared-back = 🔔 { $maker } からお返しの挑戦状（{ $digits }桁）· 締め切り：{ $when }
my-games-dared-back-unnamed = 🔔 **お返しの挑戦状が届いています**（{ $digits }桁）· 締め切り：{ $when }
my-games-search = 🔎 対戦相手を探しています（{ $terms }）· 期限：{ $when }
