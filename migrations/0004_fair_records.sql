-- The channel above a thread. Discord does not name the threads that go when it is deleted.
ALTER TABLE games ADD COLUMN parent INTEGER;
-- An invitation that does not ping its guest.
ALTER TABLE games ADD COLUMN hushed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_guild ON games (guild) WHERE guild IS NOT NULL;

-- Unix milliseconds. The deviation is as it was then, and grows from there.
ALTER TABLE ratings ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
-- When an established rating turns provisional again for want of games. NULL while it is.
ALTER TABLE ratings ADD COLUMN established_until INTEGER;
-- Whether that is NULL. SQLite would not count ranks from the index alone if it were generated.
ALTER TABLE ratings ADD COLUMN provisional INTEGER NOT NULL DEFAULT 1;

-- Earlier formats did not note the day of a rating, so its idle time counts from now.
UPDATE ratings SET played_at = unixepoch() * 1000, provisional = deviation > 110,
                   established_until = iif(
    deviation <= 110,
    unixepoch() * 1000 + CAST(604800000 * (110 * 110 - deviation * deviation)
                              / (volatility * 173.7178 * volatility * 173.7178) AS INTEGER),
    NULL);

CREATE INDEX ratings_by_rank ON ratings (guild, provisional, points DESC, player);
CREATE INDEX ratings_by_lapse ON ratings (established_until) WHERE established_until IS NOT NULL;
CREATE INDEX ratings_by_player ON ratings (player);

-- How many rows each server has in `ratings`. Counting them took most of a leaderboard's time.
CREATE TABLE rated_counts (
    guild   INTEGER PRIMARY KEY,
    players INTEGER NOT NULL
) STRICT;
INSERT INTO rated_counts SELECT guild, count(*) FROM ratings GROUP BY guild;

CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rated_counts VALUES (new.guild, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER rating_deleted AFTER DELETE ON ratings BEGIN
    UPDATE rated_counts SET players = players - 1 WHERE guild = old.guild;
    DELETE FROM rated_counts WHERE guild = old.guild AND players = 0;
END;
