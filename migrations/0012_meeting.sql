-- Every time below is in Unix milliseconds.

-- Dares

-- An attempt is a row of `games` whose kind is dare, with the dare's id in `number`.
CREATE TABLE dares (
    id        INTEGER PRIMARY KEY,
    room      INTEGER NOT NULL, -- this and the next three are as in `games`
    room_kind TEXT NOT NULL,
    guild     INTEGER,
    parent    INTEGER,
    maker     INTEGER REFERENCES players ON DELETE SET NULL,
    aimed_at  INTEGER REFERENCES players ON DELETE SET NULL, -- who is being dared back
    language  TEXT NOT NULL,
    secret    TEXT NOT NULL,
    salt      BLOB NOT NULL,
    closes_at INTEGER NOT NULL,
    par       INTEGER,          -- the solver's count; NULL until the secret is revealed
    message   INTEGER,
    revision  INTEGER NOT NULL, -- rises with every change that the message shows
    shown     INTEGER NOT NULL  -- the revision that the message shows
) STRICT;
CREATE INDEX dares_by_maker ON dares (maker);
CREATE INDEX dares_by_aim ON dares (aimed_at) WHERE aimed_at IS NOT NULL;
CREATE INDEX dares_by_guild ON dares (guild) WHERE guild IS NOT NULL;
CREATE UNIQUE INDEX one_dare_a_request ON dares (room) WHERE room_kind = 'local';
CREATE INDEX stale_dare_messages ON dares (id) WHERE shown < revision AND room_kind = 'server';

CREATE TABLE dare_attempts (
    dare INTEGER NOT NULL REFERENCES dares ON DELETE CASCADE,
    tag  BLOB NOT NULL,                               -- a salted hash of the player
    game INTEGER REFERENCES games ON DELETE SET NULL, -- NULL for the maker and for the forgotten
    PRIMARY KEY (dare, tag)
) STRICT, WITHOUT ROWID;
CREATE INDEX dare_attempts_by_game ON dare_attempts (game);



-- Games that are shown in two places

-- The two players of a duel that is played apart. The game's own row names no room and no server.
-- When a player is forgotten, all that says who or where they were is set to NULL.
CREATE TABLE apart_sides (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      TEXT NOT NULL,
    player    INTEGER,
    name      TEXT,    -- the display name that the opponent is shown
    room      INTEGER, -- this and the next four are NULL for a player on the web
    room_kind TEXT,
    guild     INTEGER,
    parent    INTEGER,
    language  TEXT,
    told      INTEGER, -- the game's progress at the latest step of the set-up that this player was shown
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX apart_sides_by_player ON apart_sides (player);
CREATE INDEX apart_sides_by_guild ON apart_sides (guild) WHERE guild IS NOT NULL;

-- The room of a message that shows such a duel. NULL for any other game, whose row names its room.
ALTER TABLE shown ADD COLUMN room INTEGER;



-- The queue

-- Each player's latest search. `wish` is JSON. On the web, `room` and the four columns after it are NULL.
-- `outcome` is NULL while the search runs, and once it has ended `expires_at` is when it did.
CREATE TABLE searches (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE, id INTEGER NOT NULL,
    name TEXT NOT NULL, room INTEGER, room_kind TEXT, guild INTEGER, parent INTEGER, language TEXT,
    wish TEXT NOT NULL, rating INTEGER NOT NULL, ready_at INTEGER NOT NULL, expires_at INTEGER NOT NULL,
    present_until INTEGER, outcome TEXT, game INTEGER, reply_token TEXT,
    -- Whether the player of a search with the day clock has yet to be told how it ended.
    owes_news INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX searches_by_expiry ON searches (expires_at);

CREATE TABLE no_shows (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, at INTEGER NOT NULL,
    PRIMARY KEY (player, at)
) STRICT;

ALTER TABLE customs ADD COLUMN queue_off INTEGER NOT NULL DEFAULT 0;



-- The rating across the bot, and blocks

-- The ratings across the bot are the rows of `ratings` whose `guild` is 0. They stay out of
-- `rated_counts`, which is read as a list of servers.
DROP TRIGGER rating_added;
CREATE TRIGGER rating_added AFTER INSERT ON ratings WHEN new.guild <> 0 BEGIN
    INSERT INTO rated_counts VALUES (new.guild, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;

-- The players who have agreed to be named on the leaderboard across the bot.
CREATE TABLE leaderboard_names (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    name   TEXT NOT NULL
) STRICT;

-- Whom a player is never to be paired with. A row outlasts the blocked player's `/numeron forget`.
CREATE TABLE blocks (
    player  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked INTEGER NOT NULL, -- a salted hash of the blocked player
    game    INTEGER NOT NULL, -- the game after which they were blocked, which may be gone
    at      INTEGER NOT NULL,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;

CREATE TABLE block_salt (salt BLOB NOT NULL) STRICT;
INSERT INTO block_salt VALUES (randomblob(32));

