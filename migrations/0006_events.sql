-- JSON: the game's tournament, and its pairing there.
ALTER TABLE games ADD COLUMN fixture TEXT;
-- A duel that went unrated because its server rates its own terms alone.
ALTER TABLE games ADD COLUMN off_terms INTEGER NOT NULL DEFAULT 0;

-- Every time below is in Unix milliseconds.

-- A tournament is its set-up plus its steps. ended_at and closed only sum up the steps.
CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY,
    guild      INTEGER NOT NULL,
    hall       INTEGER NOT NULL,
    language   TEXT NOT NULL,
    host       INTEGER,       -- NULL once forgotten
    name       TEXT NOT NULL,
    plan       TEXT NOT NULL, -- JSON
    created_at INTEGER NOT NULL,
    ended_at   INTEGER,
    closed     INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE UNIQUE INDEX one_tournament_a_hall ON tournaments (hall) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_hall ON tournaments (hall);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX open_tournaments ON tournaments (id) WHERE NOT closed;

CREATE TABLE tournament_steps (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seq        INTEGER NOT NULL, -- from 1
    step       TEXT NOT NULL,    -- JSON, which names a player by their number in entrants
    PRIMARY KEY (tournament, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL, -- from 0
    player     INTEGER,          -- NULL once forgotten, as is the name
    name       TEXT,
    champion   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE seasons (
    id       INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    room     INTEGER NOT NULL,
    language TEXT NOT NULL,
    name     TEXT NOT NULL,
    began_at INTEGER NOT NULL,
    ends_at  INTEGER,
    ended_at INTEGER,
    champion INTEGER -- NULL if nobody played, or once forgotten
) STRICT;

CREATE UNIQUE INDEX one_season_a_guild ON seasons (guild) WHERE ended_at IS NULL;
CREATE INDEX seasons_by_guild ON seasons (guild);

CREATE TABLE season_rows (
    season    INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player    INTEGER, -- NULL once forgotten, if the season had ended
    points    INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    UNIQUE (player, season)
) STRICT;

CREATE INDEX season_rows_by_rank ON season_rows (season, points DESC, losses, played_at);

CREATE TABLE customs (
    guild          INTEGER PRIMARY KEY,
    zone           TEXT,
    feed           INTEGER,
    feed_language  TEXT,
    champion_role  INTEGER,
    anyone_hosts   INTEGER NOT NULL,
    host_role      INTEGER,
    own_terms_only INTEGER NOT NULL
) STRICT;

-- Whom the bot has given a champion's role, so that it can take it back.
CREATE TABLE crowned (
    guild  INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, role, player)
) STRICT, WITHOUT ROWID;

-- News that is about no one game, until it is told.
CREATE TABLE bulletins (
    id       INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    room     INTEGER NOT NULL,
    language TEXT NOT NULL,
    is_act   INTEGER NOT NULL, -- whether a person did it
    person   INTEGER,          -- NULL once forgotten
    tidings  TEXT NOT NULL     -- JSON
) STRICT;
