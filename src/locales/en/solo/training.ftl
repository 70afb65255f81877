### Training. The words of the problems themselves are in another file.

command-train = Solve short problems that suit your level, in private
option-theme = Train only one kind of problem
option-name-theme = theme

# $theme is a problem-theme-* message.
training-title = Training · { $theme }
training-title-run = Streak run, problem { $number } · { $theme }
training-mixed = All themes
training-run = Streak run
# A menu's prompt.
training-mode = What to train
training-small-print = -# { $text }
training-unrated = Your first answer gives you a private rating
# $solved is a number of problems.
training-rating = Rating { $rating } · { $solved } solved
training-due =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    } to try again
training-best-run = Best run: { $best }
# $when is a past time, such as "2 days ago".
training-from-game = You went wrong here in one of your games, { $when }. This try is not rated.
# $when is a past time, such as "2 days ago".
training-from-miss = You missed this problem { $when }. This try is not rated.
training-run-rules = The problems get harder until your first miss. A run is not rated.

# $attempt is the player's answer: a number or an item.
training-right = ✅ **{ $attempt } is right.**
training-wrong = ❌ **{ $attempt } is not right.**
training-given-up = **You asked for the solution,** which counts as a miss.
training-solution = Solution
# $change has a sign, such as "+12".
training-rating-change = Rating: { $rating } ({ $change })
training-mistake-cleared = You have corrected that mistake, so this problem will not come back.
training-returns =
    This problem comes back in { $days ->
        [one] a day
       *[other] { $days } days
    }.
training-run-on = You have solved { $score } in a row. Your best is { $best }.
training-run-over = The run is over. You solved **{ $score }** in a row, and your best is { $best }.
training-share = Numer0n streak run: { $score } in a row (best { $best })

# A verb: opens the form for the answer.
button-answer = Answer
button-give-up-problem = Show the solution
button-new-run = New run
button-try-run = Try a streak run
# A form's title and its two labels. At most 45 characters.
training-form = Your answer
training-form-number = { $digits } different digits
training-form-option = Your choice, as written on its button

# In the terminal. The words in backticks are typed, and stay as they are.
training-type-number = Type your answer, `solution` to give up, or `quit`.
training-type-option = Type one of these, `solution` to give up, or `quit`: { $options }
training-type-next = Press Enter for the next problem, or type `quit`.

refusal-training-answered = That problem has been answered already, so nothing was counted. `/numeron train` shows your current one.
refusal-training-answered-web = That problem has been answered already, so nothing was counted.
refusal-training-option = That is not one of this problem's possible answers, so nothing was counted. Choose one of those that are offered.
refusal-training-target = TARGET needs a digit, as in `target 3`. Nothing was counted.
refusal-training-shared = You have shared this streak run already. `/numeron train` offers a new one.
refusal-training-old-run = Only your own latest streak run can be shared. `/numeron train` offers a new one.
