-- Every time below is in Unix milliseconds.

-- An earlier release would take a duel between two places for one on the web: it would send no
-- messages for it, run its clocks regardless, and keep a forgotten player's name. So none may be
-- running. One that has lost its connection loses its row, and can then write no more.
LOCK TABLE processes IN EXCLUSIVE MODE;
DO $$ BEGIN
    IF EXISTS (SELECT FROM processes JOIN pg_locks ON pid = backend
               WHERE locktype = 'advisory' AND mode = 'ShareLock'
                 AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
    THEN
        RAISE 'an earlier release is running on this database. Stop all its processes, then start this one';
    END IF;
END $$;
DELETE FROM processes;

-- Dares

-- An attempt is a row of `games` whose kind is dare, with the dare's id in `number`.
CREATE TABLE dares (
    id BIGINT PRIMARY KEY, room BIGINT NOT NULL, room_kind TEXT NOT NULL, guild BIGINT, parent BIGINT,
    maker BIGINT REFERENCES players ON DELETE SET NULL,
    aimed_at BIGINT REFERENCES players ON DELETE SET NULL, language TEXT NOT NULL,
    secret TEXT NOT NULL, salt BYTEA NOT NULL, closes_at BIGINT NOT NULL, par BIGINT, message BIGINT,
    revision BIGINT NOT NULL, shown BIGINT NOT NULL
);
CREATE INDEX dares_by_maker ON dares (maker);
CREATE INDEX dares_by_aim ON dares (aimed_at) WHERE aimed_at IS NOT NULL;
CREATE INDEX dares_by_guild ON dares (guild) WHERE guild IS NOT NULL;
CREATE UNIQUE INDEX one_dare_a_request ON dares (room) WHERE room_kind = 'local';
CREATE INDEX stale_dare_messages ON dares (id) WHERE shown < revision AND room_kind = 'server';

CREATE TABLE dare_attempts (
    dare BIGINT REFERENCES dares ON DELETE CASCADE, tag BYTEA,
    game BIGINT REFERENCES games ON DELETE SET NULL, PRIMARY KEY (dare, tag)
);
CREATE INDEX dare_attempts_by_game ON dare_attempts (game);



-- Games that are shown in two places

CREATE TABLE apart_sides (
    game BIGINT REFERENCES games ON DELETE CASCADE, seat TEXT, player BIGINT, name TEXT,
    room BIGINT, room_kind TEXT, guild BIGINT, parent BIGINT, language TEXT, told BIGINT,
    PRIMARY KEY (game, seat)
);
CREATE INDEX apart_sides_by_player ON apart_sides (player);
CREATE INDEX apart_sides_by_guild ON apart_sides (guild) WHERE guild IS NOT NULL;
ALTER TABLE shown ADD COLUMN room BIGINT;



-- The queue

-- Each player's latest search. `wish` is JSON. On the web, `room` and the four columns after it are NULL.
-- `outcome` is NULL while the search runs, and once it has ended `expires_at` is when it did.
CREATE TABLE searches (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE, id BIGINT NOT NULL,
    name TEXT NOT NULL, room BIGINT, room_kind TEXT, guild BIGINT, parent BIGINT, language TEXT,
    wish TEXT NOT NULL, rating BIGINT NOT NULL, ready_at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
    present_until BIGINT, outcome TEXT, game BIGINT, reply_token TEXT,
    -- Whether the player of a search with the day clock has yet to be told how it ended.
    owes_news BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX searches_by_expiry ON searches (expires_at);

CREATE TABLE no_shows (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, at BIGINT NOT NULL,
    PRIMARY KEY (player, at)
);

ALTER TABLE customs ADD COLUMN queue_off BOOLEAN NOT NULL DEFAULT FALSE;



-- The rating across the bot, and blocks

CREATE OR REPLACE FUNCTION count_ratings() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO rated_counts AS own
    SELECT guild, count(*) * TG_ARGV[0]::bigint FROM changed WHERE guild <> 0 GROUP BY guild
    ON CONFLICT (guild) DO UPDATE SET players = own.players + excluded.players;
    DELETE FROM rated_counts WHERE guild IN (SELECT guild FROM changed) AND players = 0;
    RETURN NULL;
END $$;

CREATE TABLE leaderboard_names (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE, name TEXT NOT NULL
);

CREATE TABLE blocks (
    player BIGINT REFERENCES players ON DELETE CASCADE, blocked BIGINT, game BIGINT NOT NULL,
    at BIGINT NOT NULL, PRIMARY KEY (player, blocked)
);

CREATE TABLE block_salt (salt BYTEA NOT NULL);
INSERT INTO block_salt VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

