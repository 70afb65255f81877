### The descriptions of commands and options, and the names of options, as Discord lists them.

## A command-* or option-* description has at most 100 characters. All of them, with the names and choices of
## /numeron, share a limit of 8,000, so be brief. An option-name-* is typed: lower case, no spaces, and at
## most 32 characters. "Host:" and "Moderators:" say who may use a command.

command-numeron = Numer0n: duels, puzzles and records
command-challenge = Challenge someone to a duel
command-open = Invite anyone in the channel to a duel
command-puzzle = Find my secret in as few calls as you can
command-play = Your home screen, with every way to play
command-daily = Play today's puzzle, in private
command-board = Show the game again
command-resign = Resign, cancel an invitation, or back out before a game begins
command-help = The rules, the items and the commands
command-ladder = Beat twelve characters, each with a habit to find out
command-tutorial = Learn the game by playing, in two minutes
command-preferences = Choose your language and your DMs
command-hint = The best move, in practice or a puzzle
command-review = Go through your latest finished game
command-stats = A player's record
command-leaderboard = This server's ratings
command-forget = Delete your data
command-abort = Moderators: end this channel's duel without a result
command-settings = Moderators: set this server up. With no option, it shows menus
command-reset = Moderators: clear a player's rating in this server
command-call = Call a number
command-item = Use an item before your call
command-practice = Play a duel against the bot
option-opponent = Whom to challenge
option-digits = How many digits a secret has
option-items = Which items the players hold
option-clock = The time for each move
option-reply = If the first player hits, the second gets one last turn for a tie
option-level = How well the bot plays
option-call = Different digits, such as 012
# Describes the puzzle's number.
option-puzzle = The same number gives everyone the same secret
option-target = The digit to look for
option-order = Your secret in its new order (the same order is a bluff)
option-place = The place in your secret, counted from the left
option-change = The new digit: LOW (0–4) stays LOW, and HIGH (5–9) stays HIGH
option-stats = Whose record to show
option-reset = Whose rating to clear
option-language = The language of public messages
option-fair = Reduces the advantage of going first
option-best_of = Play a match of this many games
option-name-opponent = opponent
option-name-digits = digits
option-name-items = items
option-name-clock = clock
option-name-reply = reply
option-name-fair = fair
option-name-best_of = best_of
option-name-level = level
option-name-number = number
option-name-digit = digit
# The order of digits.
option-name-order = order
option-name-place = place
option-name-player = player
option-name-language = language

command-tournament = Tournaments that run themselves
command-tournament-create = Open a tournament in this channel
command-tournament-start = Host: begin now with those who have joined
command-tournament-join = Join this channel's tournament, or check in
command-tournament-leave = Leave this channel's tournament
command-tournament-standings = The standings or the bracket
command-tournament-export = The pairings and results as CSV and JSON
command-tournament-pause = Host: stop new games from starting
command-tournament-resume = Host: go on after a pause
command-tournament-cancel = Host: cancel the tournament
command-tournament-result = Host: set or correct a result
command-tournament-add = Host: add a player, such as one who missed the check-in
command-tournament-remove = Host: remove a player for good
command-season = Seasons, each with standings and a champion
command-season-start = Moderators: open a season
command-season-end = Moderators: end the season and crown its champion
command-season-standings = The season's standings
command-season-history = The hall of fame
option-name = What it is called
option-format = How players are paired (knockout, unless you choose)
option-starts = When it starts by itself, such as 20:00, in 30m or 2027-01-09 20:00
option-rounds = Swiss: how many rounds
option-break = The time between rounds, such as 5m or 1 week
option-length = Arena: how long it runs, such as 45m (30 minutes, unless you say)
option-teams = Team names with commas between, or how many teams
option-winner = Who gets the win
# A draw is a tie.
option-draw = Make this player's pairing a draw instead
option-round = Which round, if not their latest pairing
option-add = Whom to add
option-remove = Whom to remove
option-ends = When it ends by itself, such as 2027-03-31 or in 4 weeks
option-time_zone = For the daily's midnight and typed times, such as Asia/Tokyo
option-feed = A channel for sign-ups, results and the daily ranking
option-champion_role = A role without permissions, for the latest champion
option-hosts = Who may create tournaments
option-host_role = Only moderators and this role may create tournaments
option-rated = Rate all duels, or only those with the default rules
option-clear = A setting to remove
option-name-name = name
option-name-format = format
option-name-starts = starts
option-name-rounds = rounds
option-name-length = length
option-name-teams = teams
option-name-winner = winner
option-name-draw = draw
option-name-round = round
option-name-ends = ends
option-name-time_zone = time_zone
option-name-feed = feed
option-name-champion_role = champion_role
option-name-hosts = hosts
option-name-host_role = host_role
option-name-rated = rated
# A verb: remove a setting.
option-name-clear = clear
# The pause between rounds.
option-name-break = break
choice-language-auto = auto
