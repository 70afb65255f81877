### The home screen.

button-home = Home
button-puzzle = Puzzle
button-open-challenge = Challenge anyone
button-own-stats = Stats
home-title = **What would you like to play?**
home-welcome = **Welcome to Numer0n**, where you find a secret number from its clues. The **Tutorial** takes two minutes.
# In each line, $status is made of the messages that follow it.
home-daily = 📅 **Daily**: { $status }
home-daily-ready = Ready to play
home-daily-under-way = Under way
home-daily-solved =
    Solved in { $calls } { $calls ->
        [one] call
       *[other] calls
    }
home-daily-unsolved = Not solved today
# Numbers of days.
home-streak = Streak { $streak } (best { $best })
home-training-name = Training
home-training = 🧩 **Training**: { $status }
home-training-new = Short problems that teach you to deduce
home-training-rating = Rating { $rating }
home-training-due =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    } to try again
# A button on the web board.
home-training-start = Train
home-ladder = 🪜 **{ ladder-name }**: { $status }
home-ladder-new = Twelve opponents, each with a habit to discover
# A button on the web board.
home-ladder-start = Pick a stage
home-achievements = 🏅 **Achievements**: { $earned } of { $total }
