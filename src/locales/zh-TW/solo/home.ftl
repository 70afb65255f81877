### The home screen.

button-home = 首頁
button-puzzle = 謎題
button-open-challenge = 公開邀戰
button-own-stats = 戰績
home-title = **今天想玩什麼？**
home-welcome = **歡迎來到 Numer0n**！靠線索推理，找出藏起來的號碼。**新手教學**只要兩分鐘。
home-daily = 📅 **每日謎題**：{ $status }
home-daily-ready = 等你來挑戰
home-daily-under-way = 進行中
home-daily-solved = 猜 { $calls } 次解開
home-daily-unsolved = 今天沒解開
home-streak = 連續 { $streak } 天（最長 { $best } 天）
home-training-name = 訓練
home-training = 🧩 **訓練**：{ $status }
home-training-new = 用簡短的題目練推理
home-training-rating = 積分 { $rating }
home-training-due = { $count } 題待訂正
home-training-start = 開始訓練
home-ladder = 🪜 **{ ladder-name }**：{ $status }
home-ladder-new = 十二位對手，各有習慣等你看穿
home-ladder-start = 選擇關卡
home-achievements = 🏅 **成就**：{ $earned }/{ $total }
