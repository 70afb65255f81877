-- Every time below is in Unix milliseconds.

-- Co-hosts

CREATE TABLE cohosts (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     INTEGER NOT NULL,
    PRIMARY KEY (tournament, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX cohosts_by_player ON cohosts (player);


-- Repeating tournaments

-- Which tournament follows which. The key lets each be followed only once.
CREATE TABLE tournament_sequels (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    sequel     INTEGER NOT NULL UNIQUE REFERENCES tournaments ON DELETE CASCADE
) STRICT;

-- What a server's feed has posted about tournaments.
CREATE TABLE feed_posts (
    id         INTEGER PRIMARY KEY, -- the announcement's
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    room       INTEGER NOT NULL,
    kind       TEXT NOT NULL,       -- sign_up, moved, off or podium
    starts     INTEGER,             -- the starting time that the post gave
    limited    INTEGER NOT NULL,    -- whether it counts towards the limits for ordinary members
    posted_at  INTEGER NOT NULL
) STRICT;

CREATE INDEX feed_posts_by_tournament ON feed_posts (tournament);


-- Seasons

-- The part of `points` that comes from places in tournaments.
ALTER TABLE season_rows ADD COLUMN place_points INTEGER NOT NULL DEFAULT 0;

-- What each entrant's place added to their row in a season, so that a correction can change it.
CREATE TABLE season_places (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL, -- the entrant's
    season     INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    points     INTEGER,          -- NULL once a moderator has reset the player
    PRIMARY KEY (tournament, number)
) STRICT;

CREATE INDEX season_places_by_season ON season_places (season);

-- How a season rolls over. `repeat_from` is the local date and time from which its series' ends are
-- counted, and `empty_before` counts the seasons just before it in which nobody played.
ALTER TABLE seasons ADD COLUMN repeat TEXT;
ALTER TABLE seasons ADD COLUMN repeat_from TEXT;
ALTER TABLE seasons ADD COLUMN empty_before INTEGER NOT NULL DEFAULT 0;


-- The fair start in a draft

-- Whether the second player gets a fourth item, as it was when the game was set up. The action
-- 'fair extra' turns it on later.
ALTER TABLE games ADD COLUMN extra_item INTEGER NOT NULL DEFAULT 0;


-- A player's own language

-- A BCP 47 tag. With NULL, the player reads the language of their Discord app.
ALTER TABLE preferences ADD COLUMN language TEXT;
