### The web board's home page and the Activity's lobby.

page-tagline = Find their number before they find yours.
page-about = A duel of deduction: hide a number, and find your opponent's first from the clues that each guess gets.
page-example = Against 253, the call 123 gets
page-lesson-link = New here? Learn in 2 minutes
page-hello = Ready, { $name }?
page-your-games = Your games
page-listed-due = Your move
page-listed-waiting = Waiting
page-listed-invited = You are challenged
page-listed-open = Invitation
page-listed-watch = Watch
page-practice = Practice
page-practice-note = A duel against the bot. Its secret is sealed, so it cannot cheat.
page-practice-start = Start practice
page-opponent = Opponent
page-rival-easy = Piyo
page-rival-normal = Kon
page-rival-hard = Jin
page-rival-master = Sensei
page-level-easy = { level-easy }
page-level-normal = { level-normal }
page-level-hard = { level-hard }
page-level-master = { level-master }
page-friend = Play a friend
page-friend-note = Send them a link. All they need is a browser.
page-friend-replaces = Your invitation is still open. New rules replace it and its link.
page-friend-start = Make an invitation
page-dares = { title-dare }
page-dares-note = Hide a secret for your friends.
page-daily = { title-daily }
page-daily-note = One secret a day, and one attempt. How few calls do you need?
page-daily-start = Play today's
page-daily-under-way =
    { $calls ->
        [0] Your attempt has begun, and waits for its first call.
        [one] Your attempt is under way, with { $calls } call so far.
       *[other] Your attempt is under way, with { $calls } calls so far.
    }
page-daily-solved =
    { $calls ->
        [one] You solved it in { $calls } call today.
       *[other] You solved it in { $calls } calls today.
    }
page-daily-unsolved = Today's attempt is over.
page-daily-continue = Continue
page-daily-result = See your result
page-daily-more = Streak and archive
page-to-training = { home-training-name }
page-puzzle = Puzzle
page-puzzle-note = Just find the secret. With a number, friends can try the same one.
page-puzzle-number = Number (optional)
page-puzzle-start = Start a puzzle
page-lesson = { button-tutorial }
page-lesson-note = The rules and the six items, by playing
page-record = Your record
page-record-note = Past games, their reviews, and your data
page-analysis = Analysis
page-analysis-note = Enter clues, and see the numbers left and the best moves
page-lobby = In this channel
page-lobby-rated = Duels here are announced in the channel, and count for this server's ratings.
page-lobby-unrated = Duels here are friendly ones, with no ratings.
page-lobby-empty = Nobody else has joined the Activity yet.
page-challenge = Challenge
page-challenge-anyone = Challenge anyone
page-playing = Playing
page-own-terms = Choose the rules myself
