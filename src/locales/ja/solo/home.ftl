### The home screen.

button-home = ホーム
button-puzzle = ひとりヌメロン
button-open-challenge = 対戦相手を募集
button-own-stats = 戦績
home-title = **何で遊びますか？**
home-welcome = **ヌメロンへようこそ！** 隠されたナンバーを、手がかりから当てるゲームです。まずは**チュートリアル**（約2分）をどうぞ。
home-daily = 📅 **今日のヌメロン**：{ $status }
home-daily-ready = 未挑戦
home-daily-under-way = 挑戦中
home-daily-solved = { $calls }コールでクリア
home-daily-unsolved = 今日はクリアならず
home-streak = { $streak }日連続（最長{ $best }日）
home-training-name = トレーニング
home-training = 🧩 **トレーニング**：{ $status }
home-training-new = 短い問題で推理のコツを学べます
home-training-rating = レート { $rating }
home-training-due = 復習 { $count }問
home-training-start = 問題を解く
home-ladder = 🪜 **{ ladder-name }**：{ $status }
home-ladder-new = クセのある相手を順に攻略します
home-ladder-start = 挑戦する
home-achievements = 🏅 **実績**：{ $earned }／{ $total }
