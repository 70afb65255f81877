-- A process keeps only its own partitions' games in memory, and finds the others by these.
CREATE INDEX live_games_by_host ON games (host) WHERE ended_at IS NULL;
CREATE INDEX live_games_by_guest ON games (guest) WHERE ended_at IS NULL;
CREATE INDEX live_games_by_room ON games (room) WHERE ended_at IS NULL;
CREATE INDEX apart_sides_by_room ON apart_sides (room) WHERE room IS NOT NULL;

-- A player's own language, as a BCP 47 tag. With NULL, they read the language of their Discord app.
ALTER TABLE preferences ADD COLUMN language TEXT;
