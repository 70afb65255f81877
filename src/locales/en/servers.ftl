### A server's settings, seasons and feed.

## A server's settings.

# Becomes $language in settings.
language-auto = the language of whoever starts the game
# $terms is a list of rules.
settings =
    Default rules for duels: { $terms }
    Language of public messages: { $language }

# The values are the messages below, a time zone's name, a channel or a role.
server-settings =
    Rated: { $rated }
    Time zone: { $zone }
    Feed: { $feed }
    Champion's role: { $role }
    Who may host: { $hosts }
    -# To keep my commands to one channel, use Server Settings → Integrations.
setting-none = none
setting-no-zone = the bot's default
rated-all = every duel
rated-own = only duels with the default rules above
hosts-everyone = everyone
hosts-moderators = moderators
hosts-role = moderators and { $role }

refusal-feed = You cannot post in that channel yourself, so it cannot be the feed. Pick one where you can.
refusal-role-powers = That role has permissions, which nobody should get by winning a game. Pick a role with no permissions.
refusal-role-automatic = Discord assigns that role automatically. Make a new role with no permissions, and pick that.
refusal-role-above-moderator = You cannot grant that role yourself. You need the Manage Roles permission, and a role that is above it.
refusal-role-above-bot = That role is above mine, so I cannot grant it. Drag it below mine in Server Settings → Roles.
refusal-role-unchecked = I could not read this server's roles, so nothing has changed. Try again in a moment.

## Seasons, and a server's feed.

# $by is a moderator's name, and $name the season's.
season-began = 🌱 { $by } has opened the season **{ $name }**!
season-scoring = A rated duel gives 3 points for a win and 1 for a tie. It gives no points if the loser resigned or ran out of time before their first call.
# $when is a relative time, such as "in 3 days".
season-ends = It ends { $when }.
season-won = 👑 The season **{ $name }** is over, and its champion is { $champion }!
season-unwon = The season **{ $name }** is over. Nobody played a rated duel in it.
# $from and $to are dates.
season-running = **{ $name }**, running since { $from }.
# $from and $to are dates.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
# The heading above the standings. It names the figures of each row.
heading-season = Points · won–tied–lost
heading-seasons = Seasons
hall-of-fame = 🏛 **Hall of fame**
feed-opened = 📣 I will post upcoming tournaments here, and the results of tournaments and seasons. Each morning at 8, I will also post the daily puzzle's ranking.
morning = ☀️ Good morning! Today's puzzle is ready.
morning-streak =
    { $streak ->
        [0] Nobody here solved yesterday's puzzle. Start a new streak!
        [one] 🔥 This server's streak: **1** day
       *[other] 🔥 This server's streak: **{ $streak }** days
    }
# The heading of yesterday's ranking.
morning-table =
    { $date }: { $count } { $count ->
        [one] player
       *[other] players
    }

refusal-season-running = A season is running already. End it first, with `/season end`.
refusal-no-season = There is no such season here. A moderator can open one with `/season start`.
