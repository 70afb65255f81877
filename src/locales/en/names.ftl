### Names of players, levels and rules, and the titles of games.

name-player = Player
name-bot = Bot
# Stands for the second player of an open invitation.
name-anyone = anyone
# Stands for the name of someone who deleted their data.
name-forgotten = a former player
name-puzzle = Puzzle
# The bot's characters: a chick, a fox, a wolf and an owl.
character-easy = 🐣 Piyo
character-normal = 🦊 Kon
character-hard = 🐺 Jin
character-master = 🦉 Sensei
level-easy = easy
level-normal = normal
level-hard = hard
level-master = master
clock-30s = 30 seconds
clock-1m = 1 minute
clock-10m = 10 minutes
clock-1d = 1 day
# Discord's permissions. Use the names that Discord shows in your language.
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed = Embed Links
thread-name = Numer0n duel
# In the titles, $host and $guest are players' names.
title-duel = { $host } vs { $guest }
# $guest is the bot, which plays the character $who. $level is a level-* message.
title-practice = Practice: { $host } vs { $guest } as { $who } ({ $level })
title-puzzle = Puzzle for { $host }
# $host is the player who solves it.
title-numbered = Puzzle No. { $number } for { $host }
title-daily = Daily puzzle
title-in = { $title } in { $channel }
# The terms-* messages are joined with " · " to list a game's rules. $digits is 3, 4 or 5.
terms-digits = { $digits } digits
terms-items-all = all items
terms-items-none = no items
terms-items-draft = drafted items
terms-reply = last turn for the second player
terms-fair = fair start
# A match of at most $games games: 3, 5 or 7.
terms-best-of = best of { $games }
# $clock is a clock-* message.
terms-clock = { $clock } per move

# Discord's permissions. Use the names that Discord shows in your language.
permission-threads = Create Public Threads
permission-attach = Attach Files
permission-roles = Manage Roles

# Stands between the entries of a list.
list-separator = { ", " }
# Stands between two sentences.
sentence-separator = { " " }
# A row of a record, such as "easy: 3 won, 1 lost".
labelled = { $label }: { $value }
