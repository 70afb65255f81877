-- What lets several processes share the database. None of it is part of a transfer.

-- Every write of a process changes its row. So once the row is deleted, it can write no more.
CREATE TABLE processes (
    id        BIGSERIAL PRIMARY KEY,
    number    BIGINT NOT NULL UNIQUE,         -- keeps the ids that it draws apart from the others'
    lease     INTERVAL NOT NULL,              -- how long it may be silent
    seen      TIMESTAMPTZ NOT NULL,
    backend   INTEGER NOT NULL,               -- the server's end of its listening connection
    connected TIMESTAMPTZ NOT NULL,           -- when that was made
    serial    BIGINT NOT NULL DEFAULT 0,      -- of its latest transaction that committed
    voided    BIGINT NOT NULL DEFAULT 0,      -- none up to this may commit any more
    web       BOOLEAN NOT NULL DEFAULT false, -- whether it would take the web's desk
    shards    BOOLEAN NOT NULL DEFAULT false
);

CREATE FUNCTION ousted() RETURNS BIGINT LANGUAGE plpgsql AS $$ BEGIN
    RAISE 'this process has lost its place' USING ERRCODE = 'NM001';
END $$;

-- Whoever holds a desk runs the clocks of its rooms, and tells their news.
CREATE TABLE desks (
    id      BIGINT PRIMARY KEY,               -- a shard, or -1 for the web's own rooms
    shards  BIGINT NOT NULL,
    holder  BIGINT REFERENCES processes ON DELETE SET NULL,
    manned  TIMESTAMPTZ NOT NULL DEFAULT now(),
    uptime  BIGINT NOT NULL DEFAULT 0,        -- as it was then. Its timers have run no further
    hearing BOOLEAN NOT NULL DEFAULT false,
    session TEXT                              -- with the gateway, for the next holder to resume
);
INSERT INTO desks (id, shards) VALUES (-1, 0), (0, 1);

CREATE FUNCTION call_the_roll() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    NOTIFY numeron_roster;
    RETURN NULL;
END $$;
CREATE TRIGGER process_changed AFTER DELETE OR UPDATE OF web, shards ON processes
    FOR EACH ROW EXECUTE FUNCTION call_the_roll();
CREATE TRIGGER desk_changed AFTER INSERT OR UPDATE OF holder ON desks
    FOR EACH ROW EXECUTE FUNCTION call_the_roll();

-- What each transaction of the last minute did, for the other processes' caches. A reader asks for
-- the rows that its last snapshot could not see, so it misses none, in whichever order they commit.
CREATE TABLE changes (
    id      BIGSERIAL,
    xid     XID8 PRIMARY KEY DEFAULT pg_current_xact_id(),
    at      TIMESTAMPTZ NOT NULL DEFAULT now(),
    process BIGINT NOT NULL,
    entries TEXT NOT NULL                     -- a line of JSON each
);

-- What is left of the day's identifies, as JSON.
CREATE TABLE allowance (state TEXT NOT NULL);
INSERT INTO allowance VALUES ('null');
