### Training. The words of the problems themselves are in another file.

command-train = 做適合你程度的簡短題目，只有你看得到
option-theme = 只練某一種題型
option-name-theme = theme

training-title = 訓練 · { $theme }
training-title-run = 連對挑戰第 { $number } 題 · { $theme }
training-mixed = 所有題型
training-run = 連對挑戰
training-mode = 想練什麼
training-small-print = -# { $text }
training-unrated = 答完第一題，就會有只有你看得到的積分
training-rating = 積分 { $rating } · 答對 { $solved } 題
training-due = { $count } 題待訂正
training-best-run = 最佳紀錄：連對 { $best } 題
training-from-game = 這是你在對局中失誤的局面（{ $when }）。這次作答不計積分。
training-from-miss = 這題你之前答錯過（{ $when }）。這次作答不計積分。
training-run-rules = 題目會越來越難，答錯就結束。連對挑戰不計積分。

training-right = ✅ **{ $attempt }，答對了。**
training-wrong = ❌ **{ $attempt }，答錯了。**
training-given-up = **你直接看了詳解**，這題算答錯。
training-solution = 詳解
training-rating-change = 積分：{ $rating }（{ $change }）
training-mistake-cleared = 訂正完成，這題不會再出現了。
training-returns = 這題 { $days } 天後會再出現。
training-run-on = 你已經連對 { $score } 題，最佳紀錄是 { $best } 題。
training-run-over = 挑戰結束。你連對了 **{ $score }** 題，最佳紀錄是 { $best } 題。
training-share = Numer0n 連對挑戰：連對 { $score } 題（最佳 { $best } 題）

button-answer = 作答
button-give-up-problem = 看詳解
button-new-run = 再挑戰一次
button-try-run = 試試連對挑戰
training-form = 你的答案
training-form-number = { $digits } 個不重複的數字
training-form-option = 你的選擇（照按鈕上的文字輸入）

training-type-number = 請輸入答案；輸入 `solution` 放棄，或 `quit` 離開。
training-type-option = 輸入 `solution` 放棄，`quit` 離開。要作答，請輸入其中一個：{ $options }
training-type-next = 按 Enter 做下一題，或輸入 `quit` 離開。

refusal-training-answered = 這題已經答過了，所以這次不算。目前的題目請看 `/numeron train`。
refusal-training-answered-web = 這題已經答過了，所以這次不算。
refusal-training-option = 這不是這題的選項，所以這次不算。請從列出的選項中選一個。
refusal-training-target = TARGET 要指定數字，例如 `target 3`。這次不算。
refusal-training-shared = 這次連對挑戰你已經分享過了。用 `/numeron train` 可以再挑戰一次。
refusal-training-old-run = 只能分享你自己最近一次的連對挑戰。用 `/numeron train` 可以再挑戰一次。
