-- A game is its set-up plus its actions. The columns from ended_at on only sum up the actions.
CREATE TABLE games (
    id            INTEGER PRIMARY KEY,
    channel       INTEGER NOT NULL,
    guild         INTEGER,          -- NULL in a DM
    language      TEXT NOT NULL,
    host          INTEGER,          -- NULL once the player is forgotten
    guest         INTEGER,          -- also NULL for the bot, and until an open challenge is taken
    kind          TEXT NOT NULL,    -- duel, practice, puzzle or daily
    digits        INTEGER NOT NULL,
    items         TEXT,
    reply         INTEGER,
    clock         TEXT,
    level         TEXT,
    first         TEXT,             -- the seat that calls first, unless that is drawn
    number        INTEGER,          -- a puzzle's number, or the daily's days since 1970-01-01
    created_at    INTEGER NOT NULL, -- milliseconds of up-time
    board_message INTEGER,          -- the message that holds the live buttons
    ended_at      INTEGER,          -- Unix milliseconds
    result        TEXT,             -- host, guest, draw, solved, failed or void
    hit_after     INTEGER,          -- the calls that the winner needed, if a hit won
    hinted        INTEGER
) STRICT;

CREATE INDEX live_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_host ON games (host, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_by_guest ON games (guest, ended_at) WHERE ended_at IS NOT NULL;

CREATE TABLE actions (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq    INTEGER NOT NULL,        -- from 1
    at     INTEGER NOT NULL,        -- milliseconds of up-time
    action TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- A DM does not say which language its author reads, so it is kept from their last game.
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    language TEXT NOT NULL
) STRICT;

-- What is committed and not yet told.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,      -- how many actions the game had
    topic    TEXT NOT NULL          -- progress, warning, secret-host or secret-guest
) STRICT;

-- The latest interactions and DMs, so that none counts twice across a restart.
CREATE TABLE handled (
    seq   INTEGER PRIMARY KEY,
    event INTEGER NOT NULL
) STRICT;

CREATE TRIGGER keep_latest_handled AFTER INSERT ON handled BEGIN
    DELETE FROM handled WHERE seq <= NEW.seq - 50000;
END;

CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
