-- Every time below is in Unix milliseconds.

-- Co-hosts

CREATE TABLE cohosts (
    tournament BIGINT REFERENCES tournaments ON DELETE CASCADE, player BIGINT,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX cohosts_by_player ON cohosts (player);


-- Repeating tournaments

CREATE TABLE tournament_sequels (
    tournament BIGINT PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    sequel BIGINT NOT NULL UNIQUE REFERENCES tournaments ON DELETE CASCADE
);

CREATE TABLE feed_posts (
    id BIGINT PRIMARY KEY, tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    room BIGINT NOT NULL, kind TEXT NOT NULL, starts BIGINT, limited BOOLEAN NOT NULL,
    posted_at BIGINT NOT NULL
);
CREATE INDEX feed_posts_by_tournament ON feed_posts (tournament);


-- Seasons

ALTER TABLE season_rows ADD COLUMN place_points BIGINT NOT NULL DEFAULT 0;

CREATE TABLE season_places (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE, number BIGINT NOT NULL,
    season BIGINT NOT NULL REFERENCES seasons ON DELETE CASCADE, points BIGINT,
    PRIMARY KEY (tournament, number)
);
CREATE INDEX season_places_by_season ON season_places (season);

ALTER TABLE seasons ADD COLUMN repeat TEXT, ADD COLUMN repeat_from TEXT,
    ADD COLUMN empty_before BIGINT NOT NULL DEFAULT 0;


-- The fair start in a draft

ALTER TABLE games ADD COLUMN extra_item BOOLEAN NOT NULL DEFAULT false;
