### The rating across the bot, its leaderboard, and blocks.

option-everywhere = Show the ratings across the bot, from games found with /numeron find
option-name-everywhere = everywhere
# "Across the bot" is over all servers, rather than in one. $changes lists each player's new rating.
ratings-across-bot = Ratings across the bot: { $changes }
unrated-guest = Not rated, because it was a game with a guest.
across-title = Leaderboard across the bot
across-button = Leaderboard
across-own = Your rating across the bot: **{ $points }**, rank { $rank }
across-own-provisional = Your rating across the bot: **{ $points }** (provisional), rank { $rank }
across-unrated = You get a rating here after a game against an opponent that the bot found for you.
across-guest = Games of guests are not rated. To get a rating, play from Discord.
across-named = Everyone who uses this bot can see you here as { $name }.
across-unnamed = You appear here as Anonymous. If you show your name, everyone who uses this bot can see your display name.
across-agree = Show my name
across-withdraw = Hide my name
across-anonymous = Anonymous
across-you = { $name } (you)
across-empty = Nobody has a rated game yet.
# This and the next two are a table's column headings.
across-player = Player
across-rating = Rating
across-games = Games

# A verb: never be paired with this player again.
block-button = Block
block-named = Block { $name }
block-undo = Unblock
block-done = You have blocked { $name }. The two of you will never be paired again, and they are not told.
blocks-title = Blocked players
blocks-rule = You are never paired with a player whom you block, and they are not told. You have blocked { $count } of at most { $limit }.
refusal-limit-blocks = You have blocked { $count } players, which is the limit. To make room, unblock someone under **Blocked players** in `/numeron games`.
refusal-limit-blocks-web = You have blocked { $count } players, which is the limit. Unblock someone first.
refusal-block-gone = That player has deleted their data, so I no longer know who they were, and cannot block them.
