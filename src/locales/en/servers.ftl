### A server's settings, seasons and feed.

## A server's settings.

language-auto = that of whoever starts the game
language-en = English
language-ja = Japanese
settings =
    Challenges here default to: { $terms }
    Language of public messages: { $language }

server-settings =
    Rated: { $rated }
    Time zone: { $zone }
    Feed: { $feed }
    Champion's role: { $role }
    Who may host: { $hosts }
    -# To keep my commands to one channel, use Server Settings → Integrations.
setting-none = none
setting-no-zone = the bot's own
rated-all = every duel
rated-own = only duels on the terms above
hosts-everyone = everyone
hosts-moderators = moderators
hosts-role = moderators and { $role }

refusal-feed = You cannot post in that channel yourself, so it cannot be the feed. Pick one where you can.
refusal-role-powers = That role carries powers, which nobody should get by winning a game. Pick a role with no permissions.
refusal-role-automatic = Discord hands that role out by itself. Make a new role with no permissions, and pick that.
refusal-role-above-moderator = You could not grant that role yourself. It takes Manage Roles, and a role of yours above it.
refusal-role-above-bot = That role is above mine, so I cannot grant it. Drag it below mine in Server Settings → Roles.
refusal-role-unchecked = I could not read this server's roles, so nothing has changed. Try again in a moment.

## Seasons, and a server's feed.

season-began = 🌱 { $by } has opened the season **{ $name }**!
season-scoring = A rated duel gives 3 points for a win and 1 for a tie. It gives none if its loser gave up before their first call.
season-ends = It ends { $when }.
season-won = 👑 The season **{ $name }** is over, and its champion is { $champion }!
season-unwon = The season **{ $name }** is over. Nobody played a rated duel in it.
season-running = **{ $name }**, running since { $from }.
season-past = **{ $name }** · 👑 { $champion } · { $from }–{ $to }
heading-season = Points · won–tied–lost
heading-seasons = Seasons
hall-of-fame = 🏛 **Hall of fame**
feed-opened = 📣 I will post coming tournaments and the results of tournaments and seasons here, and the daily's table each morning at 8.
morning = ☀️ Good morning! Today's puzzle is ready.
morning-streak =
    { $streak ->
        [0] Nobody here solved yesterday's. Start a new streak!
        [one] 🔥 This server's streak: **1** day
       *[other] 🔥 This server's streak: **{ $streak }** days
    }
morning-table = { $date }: { $count } played

refusal-season-running = A season is running already. End it first, with `/season end`.
refusal-no-season = There is no such season here. A moderator can open one with `/season start`.
