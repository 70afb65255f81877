-- The tables of SQLite's format 9, with their columns in the same order. Its migrations say what
-- each holds. `rowid` stands in for SQLite's own, where a query needs the order of arrival.

CREATE TABLE games (
    id BIGINT PRIMARY KEY, room BIGINT NOT NULL, guild BIGINT, language TEXT NOT NULL,
    host BIGINT, guest BIGINT, kind TEXT NOT NULL, digits BIGINT NOT NULL, items TEXT,
    reply BOOLEAN, clock TEXT, level TEXT, first TEXT, number BIGINT, created_at BIGINT NOT NULL,
    ended_at BIGINT, result TEXT, hit_after BIGINT, hinted BOOLEAN, series BIGINT,
    room_kind TEXT NOT NULL DEFAULT 'server', parent BIGINT,
    hushed BOOLEAN NOT NULL DEFAULT false, fair BOOLEAN NOT NULL DEFAULT false,
    best_of BIGINT NOT NULL DEFAULT 1, fixture TEXT, off_terms BOOLEAN NOT NULL DEFAULT false
);
CREATE INDEX live_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX games_by_host ON games (host, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_by_guest ON games (guest, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;
CREATE INDEX dailies_by_guild ON games (guild, number) WHERE kind = 'daily';

CREATE TABLE actions (
    game BIGINT REFERENCES games ON DELETE CASCADE, seq BIGINT, at BIGINT NOT NULL,
    action TEXT NOT NULL, PRIMARY KEY (game, seq)
);

CREATE TABLE holds (
    room BIGINT, holder BIGINT, game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (room, holder)
);
CREATE INDEX holds_by_game ON holds (game);

CREATE TABLE timers (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE, progress BIGINT NOT NULL,
    told BOOLEAN NOT NULL, spent BIGINT NOT NULL, stranded BIGINT NOT NULL, running TEXT,
    since BIGINT
) WITH (fillfactor = 70);

CREATE TABLE outbox (
    id BIGINT PRIMARY KEY, room BIGINT, person BIGINT, topic TEXT NOT NULL,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, revision BIGINT NOT NULL,
    since BIGINT NOT NULL, event BIGINT, token TEXT, CHECK ((room IS NULL) <> (person IS NULL))
);

CREATE TABLE shown (
    message BIGINT PRIMARY KEY, game BIGINT NOT NULL, revision BIGINT NOT NULL, event BIGINT,
    guise TEXT NOT NULL
);

CREATE TABLE tokens (
    event BIGINT PRIMARY KEY, room BIGINT NOT NULL, secret TEXT NOT NULL, expires BIGINT NOT NULL,
    only_for BIGINT
);

CREATE TABLE handled (seq BIGSERIAL PRIMARY KEY, event BIGINT NOT NULL UNIQUE);

CREATE TABLE uptime (millis BIGINT NOT NULL);
INSERT INTO uptime VALUES (0);

CREATE TABLE alarms (
    errand TEXT, subject BIGINT, at BIGINT NOT NULL, PRIMARY KEY (errand, subject)
);
CREATE INDEX alarms_by_time ON alarms (at);
INSERT INTO alarms VALUES ('tidy', 0, 0);

CREATE TABLE players (id BIGINT PRIMARY KEY, language TEXT NOT NULL);
CREATE TABLE preferences (player BIGINT PRIMARY KEY, secret_dm BOOLEAN NOT NULL);

CREATE TABLE pads (
    game BIGINT REFERENCES games ON DELETE CASCADE, seat TEXT, pen TEXT NOT NULL,
    marks TEXT NOT NULL, spelt TEXT NOT NULL, calls BIGINT NOT NULL, assist BOOLEAN NOT NULL,
    PRIMARY KEY (game, seat)
);

CREATE TABLE predictions (
    game BIGINT REFERENCES games ON DELETE CASCADE, player BIGINT, winner TEXT NOT NULL,
    rowid BIGSERIAL, PRIMARY KEY (game, player)
);
CREATE INDEX predictions_by_player ON predictions (player);

CREATE TABLE skills (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE, host BIGINT, guest BIGINT
);

CREATE TABLE ratings (
    guild BIGINT, player BIGINT, points DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL, volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL, played_at BIGINT NOT NULL, established_until BIGINT,
    provisional BOOLEAN NOT NULL, PRIMARY KEY (guild, player)
);
CREATE INDEX ratings_by_rank ON ratings (guild, provisional, points DESC, player);
CREATE INDEX ratings_by_lapse ON ratings (established_until) WHERE established_until IS NOT NULL;
CREATE INDEX ratings_by_player ON ratings (player);

CREATE TABLE rated_counts (guild BIGINT PRIMARY KEY, players BIGINT NOT NULL);

CREATE FUNCTION count_ratings() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO rated_counts AS own
    SELECT guild, count(*) * TG_ARGV[0]::bigint FROM changed GROUP BY guild
    ON CONFLICT (guild) DO UPDATE SET players = own.players + excluded.players;
    DELETE FROM rated_counts WHERE guild IN (SELECT guild FROM changed) AND players = 0;
    RETURN NULL;
END $$;
CREATE TRIGGER rating_added AFTER INSERT ON ratings REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION count_ratings('1');
CREATE TRIGGER rating_deleted AFTER DELETE ON ratings REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION count_ratings('-1');

CREATE TABLE rated_games (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    host_before DOUBLE PRECISION NOT NULL, host_after DOUBLE PRECISION NOT NULL,
    guest_before DOUBLE PRECISION NOT NULL, guest_after DOUBLE PRECISION NOT NULL
);

CREATE TABLE rated_pairs (pair BYTEA NOT NULL, at BIGINT NOT NULL);
CREATE INDEX rated_pairs_by_pair ON rated_pairs (pair);
CREATE INDEX rated_pairs_by_time ON rated_pairs (at);

CREATE TABLE settings (
    guild BIGINT PRIMARY KEY, digits BIGINT, items TEXT, clock TEXT, reply BOOLEAN, language TEXT,
    fair BOOLEAN, best_of BIGINT
);

CREATE TABLE customs (
    guild BIGINT PRIMARY KEY, zone TEXT, feed BIGINT, feed_language TEXT, champion_role BIGINT,
    anyone_hosts BOOLEAN NOT NULL, host_role BIGINT, own_terms_only BOOLEAN NOT NULL
);

CREATE TABLE crowned (guild BIGINT, role BIGINT, player BIGINT, PRIMARY KEY (guild, role, player));

CREATE TABLE dailies (day BIGINT PRIMARY KEY, secret TEXT NOT NULL, salt BYTEA NOT NULL);
CREATE TABLE daily_attempts (
    day BIGINT REFERENCES dailies ON DELETE CASCADE, tag BYTEA, PRIMARY KEY (day, tag)
);

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY, guild BIGINT NOT NULL, hall BIGINT NOT NULL, language TEXT NOT NULL,
    host BIGINT, name TEXT NOT NULL, plan TEXT NOT NULL, created_at BIGINT NOT NULL,
    ended_at BIGINT, closed BOOLEAN NOT NULL
);
CREATE UNIQUE INDEX one_tournament_a_hall ON tournaments (hall) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_hall ON tournaments (hall);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX open_tournaments ON tournaments (id) WHERE NOT closed;

CREATE TABLE tournament_steps (
    tournament BIGINT REFERENCES tournaments ON DELETE CASCADE, seq BIGINT, step TEXT NOT NULL,
    PRIMARY KEY (tournament, seq)
);

CREATE TABLE entrants (
    tournament BIGINT REFERENCES tournaments ON DELETE CASCADE, number BIGINT, player BIGINT,
    name TEXT, champion BOOLEAN NOT NULL, PRIMARY KEY (tournament, number)
);
CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE seasons (
    id BIGINT PRIMARY KEY, guild BIGINT NOT NULL, room BIGINT NOT NULL, language TEXT NOT NULL,
    name TEXT NOT NULL, began_at BIGINT NOT NULL, ends_at BIGINT, ended_at BIGINT, champion BIGINT
);
CREATE UNIQUE INDEX one_season_a_guild ON seasons (guild) WHERE ended_at IS NULL;
CREATE INDEX seasons_by_guild ON seasons (guild);

CREATE TABLE season_rows (
    season BIGINT NOT NULL REFERENCES seasons ON DELETE CASCADE, player BIGINT,
    points BIGINT NOT NULL, wins BIGINT NOT NULL, losses BIGINT NOT NULL, draws BIGINT NOT NULL,
    played_at BIGINT NOT NULL, rowid BIGSERIAL, UNIQUE (player, season)
);
CREATE INDEX season_rows_by_rank ON season_rows (season, points DESC, losses, played_at);

CREATE TABLE bulletins (
    id BIGINT PRIMARY KEY, guild BIGINT NOT NULL, room BIGINT NOT NULL, language TEXT NOT NULL,
    is_act BOOLEAN NOT NULL, person BIGINT, tidings TEXT NOT NULL
);

CREATE TABLE sign_ins (
    hash BYTEA PRIMARY KEY, player BIGINT NOT NULL, once BOOLEAN NOT NULL, expires BIGINT NOT NULL,
    room BIGINT, room_kind TEXT, guild BIGINT, parent BIGINT
);
CREATE INDEX sign_ins_by_player ON sign_ins (player, once, expires);
CREATE INDEX sign_ins_by_time ON sign_ins (expires);

CREATE TABLE guests (id BIGINT PRIMARY KEY, name TEXT NOT NULL);

CREATE TABLE shares (
    game BIGINT REFERENCES games ON DELETE CASCADE, seat TEXT, PRIMARY KEY (game, seat)
);

CREATE TABLE link_secret (secret BYTEA NOT NULL);
INSERT INTO link_secret VALUES (uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));
