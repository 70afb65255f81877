-- As it was when the game was set up. The action 'fair' turns it on later.
ALTER TABLE games ADD COLUMN fair INTEGER NOT NULL DEFAULT 0;
-- The games of a match are one series.
ALTER TABLE games ADD COLUMN best_of INTEGER NOT NULL DEFAULT 1;

ALTER TABLE settings ADD COLUMN fair INTEGER;
ALTER TABLE settings ADD COLUMN best_of INTEGER;

CREATE TABLE preferences (
    player    INTEGER PRIMARY KEY,
    secret_dm INTEGER NOT NULL
) STRICT;

-- A player's notepad, which goes when its game ends.
CREATE TABLE pads (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat   TEXT NOT NULL,
    pen    TEXT NOT NULL,    -- call, in, out, or one of those two and a place, such as out2
    marks  TEXT NOT NULL,    -- each a digit and its pen: 7out 3in2
    spelt  TEXT NOT NULL,
    calls  INTEGER NOT NULL, -- how often the player had called when that was spelt
    assist INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE predictions (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player INTEGER NOT NULL,
    winner TEXT NOT NULL, -- host or guest
    UNIQUE (game, player)
) STRICT;

CREATE INDEX predictions_by_player ON predictions (player);
