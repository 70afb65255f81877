-- A rematch names the first game of its series.
ALTER TABLE games ADD COLUMN series INTEGER;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;
CREATE INDEX dailies_by_guild ON games (guild, number) WHERE kind = 'daily';

CREATE TABLE ratings (
    guild      INTEGER NOT NULL,
    player     INTEGER NOT NULL,
    points     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (guild, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE rated_games (
    game         INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    host_before  REAL NOT NULL,
    host_after   REAL NOT NULL,
    guest_before REAL NOT NULL,
    guest_after  REAL NOT NULL
) STRICT;

-- The last day's rated duels, by a hash of the server and the two players. Being forgotten does
-- not clear it, and so does not lift the limit on a pair.
CREATE TABLE rated_pairs (
    pair BLOB NOT NULL,
    at   INTEGER NOT NULL -- Unix milliseconds
) STRICT;

CREATE INDEX rated_pairs_by_pair ON rated_pairs (pair);
CREATE INDEX rated_pairs_by_time ON rated_pairs (at);

-- A cache of what the review makes of a game. NULL: no move could be judged.
CREATE TABLE skills (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    host  INTEGER,
    guest INTEGER
) STRICT;

-- NULL leaves the bot's own default.
CREATE TABLE settings (
    guild    INTEGER PRIMARY KEY,
    digits   INTEGER,
    items    TEXT,
    clock    TEXT,
    reply    INTEGER,
    language TEXT
) STRICT;

CREATE TABLE dailies (
    day    INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    salt   BLOB NOT NULL
) STRICT;

-- The tag is a hash of the day's salt and the player. It outlives a player's other data by two
-- days at most, so that being forgotten buys no second attempt.
CREATE TABLE daily_attempts (
    day INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    tag BLOB NOT NULL,
    PRIMARY KEY (day, tag)
) STRICT, WITHOUT ROWID;
