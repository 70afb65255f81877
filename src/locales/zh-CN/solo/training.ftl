### Training.

command-train = 做适合你水平的推理小题，仅自己可见
option-theme = 只练一种题型
option-name-theme = theme

training-title = 训练 · { $theme }
training-title-run = 连对挑战第 { $number } 题 · { $theme }
training-mixed = 全部题型
training-run = 连对挑战
training-mode = 选择训练内容
training-small-print = -# { $text }
training-unrated = 答完第一题，就会有仅你可见的等级分
training-rating = 等级分 { $rating } · 已答对 { $solved } 题
training-due = { $count } 道错题待重做
training-best-run = 最高连对：{ $best }
training-from-game = 这是你 { $when } 在对局中走错的一步。本次不计等级分。
training-from-miss = 这道题你 { $when } 答错过。本次不计等级分。
training-run-rules = 题目会越来越难，答错一题就结束。连对挑战不计等级分。

training-right = ✅ **答对了，是 { $attempt }。**
training-wrong = ❌ **{ $attempt } 不对。**
training-given-up = **你查看了解析**，本题算作答错。
training-solution = 解析
training-rating-change = 等级分：{ $rating }（{ $change }）
training-mistake-cleared = 这道错题已订正，不会再出现了。
training-returns = 这道题会在 { $days } 天后再次出现。
training-run-on = 你已连对 { $score } 题，最高纪录是 { $best } 题。
training-run-over = 挑战结束。你连对了 **{ $score }** 题，最高纪录是 { $best } 题。
training-share = Numer0n 连对挑战：连对 { $score } 题（最高 { $best } 题）

button-answer = 作答
button-give-up-problem = 查看解析
button-new-run = 重新挑战
button-try-run = 试试连对挑战
training-form = 你的答案
training-form-number = { $digits } 个不重复的数字
training-form-option = 你的选择（照按钮上的文字填写）

training-type-number = 请输入答案。输入 `solution` 放弃并看解析，输入 `quit` 离开。
training-type-option = 请输入以下选项之一（`solution` 放弃并看解析，`quit` 离开）：{ $options }
training-type-next = 按回车键做下一题，或输入 `quit` 离开。

refusal-training-answered = 这道题已经答过，本次不计。用 `/numeron train` 查看当前的题目。
refusal-training-answered-web = 这道题已经答过，本次不计。
refusal-training-option = 这不是本题的选项，本次不计。请从给出的选项里选。
refusal-training-target = TARGET 需要指定数字，例如 `target 3`。本次不计。
refusal-training-shared = 这次连对挑战你已经分享过了。用 `/numeron train` 可以重新挑战。
refusal-training-old-run = 只能分享你自己最近一次的连对挑战。用 `/numeron train` 可以重新挑战。
