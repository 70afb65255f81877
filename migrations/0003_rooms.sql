-- A game is played in a room. A Discord room has its channel's id.
ALTER TABLE games RENAME COLUMN channel TO room;
-- server, direct, foreign or local. Only a server's room has a guild.
ALTER TABLE games ADD COLUMN room_kind TEXT NOT NULL DEFAULT 'server';
UPDATE games SET room_kind = 'direct' WHERE guild IS NULL;

-- In every column that names a person, a negative id is a visitor, who has no Discord account.

-- The places in a room that only one live game can have.
CREATE TABLE holds (
    room   INTEGER NOT NULL,
    holder INTEGER NOT NULL, -- a person, or 0 for the room's one accepted duel
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (room, holder)
) STRICT, WITHOUT ROWID;

CREATE INDEX holds_by_game ON holds (game);

WITH live AS (
    SELECT *, EXISTS (SELECT 1 FROM actions WHERE game = id AND action = 'accept') AS accepted
    FROM games WHERE ended_at IS NULL AND kind <> 'daily')
INSERT OR IGNORE INTO holds
SELECT room, host, id FROM live
UNION ALL SELECT room, guest, id FROM live WHERE accepted
UNION ALL SELECT room, 0, id FROM live WHERE accepted;

-- Each live game's clock. Without a row for its present progress, a turn is untold.
CREATE TABLE timers (
    game     INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    progress INTEGER NOT NULL, -- how many moves and new phases the game had
    told     INTEGER NOT NULL,
    spent    INTEGER NOT NULL, -- milliseconds that count against the player
    stranded INTEGER NOT NULL, -- milliseconds for which the game could not be played
    running  TEXT,             -- spent or stranded, whichever is growing
    since    INTEGER           -- the up-time from which it grows
) STRICT;

-- Each clock has run since its game's latest move or new phase, unless that is still untold.
WITH steps AS (
    SELECT games.id, created_at, at
    FROM games LEFT JOIN actions ON game = games.id AND (
        action NOT IN ('hint', 'warn') AND action NOT LIKE 'seal %'
        AND (action NOT LIKE '% hide %' OR kind IN ('puzzle', 'daily'))
        AND (action NOT LIKE '% draft %' OR EXISTS (
            SELECT 1 FROM actions AS earlier
            WHERE earlier.game = games.id AND earlier.seq < actions.seq
              AND earlier.action LIKE '% draft %')))
    WHERE ended_at IS NULL)
INSERT INTO timers
SELECT id, count(at), 1, 0, 0, 'spent', coalesce(max(at), created_at) FROM steps
WHERE id NOT IN (SELECT game FROM outbox WHERE topic = 'progress')
GROUP BY id;

-- The messages that show a game and have yet to be folded. Every move adds one and deletes one, so
-- it does without a foreign key, whose index would be a further page to write.
CREATE TABLE shown (
    message  INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    event    INTEGER,                     -- the interaction whose token can edit it
    guise    TEXT NOT NULL DEFAULT 'news' -- news, recap or warning
) STRICT;

INSERT OR IGNORE INTO shown (message, game, revision)
SELECT board_message, id, coalesce(
    (SELECT min(revision) - 1 FROM outbox WHERE game = games.id AND topic = 'progress'),
    (SELECT max(seq) FROM actions WHERE game = games.id), 0)
FROM games
WHERE board_message IS NOT NULL AND (ended_at IS NULL OR id IN (SELECT game FROM outbox));

ALTER TABLE games DROP COLUMN board_message;

-- What is committed and not yet told, each row with where it goes.
ALTER TABLE outbox RENAME TO old_outbox;

CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY,
    room     INTEGER,
    person   INTEGER,
    topic    TEXT NOT NULL,    -- progress, warning or secret
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL, -- how many actions the game had
    since    INTEGER NOT NULL, -- Unix milliseconds
    CHECK ((room IS NULL) <> (person IS NULL))
) STRICT;

-- The check leaves out a request to someone who has been forgotten.
INSERT OR IGNORE INTO outbox
SELECT old_outbox.id, iif(topic LIKE 'secret-%', NULL, room),
       CASE topic WHEN 'secret-host' THEN host WHEN 'secret-guest' THEN guest END,
       iif(topic LIKE 'secret-%', 'secret', topic), game, revision, unixepoch() * 1000
FROM old_outbox JOIN games ON games.id = game;

DROP TABLE old_outbox;

-- Interactions' tokens, for rooms where the bot has no other way to speak.
CREATE TABLE tokens (
    event    INTEGER PRIMARY KEY,
    room     INTEGER NOT NULL,
    secret   TEXT NOT NULL,
    expires  INTEGER NOT NULL, -- Unix milliseconds
    only_for INTEGER           -- the one person who sees what is said with it
) STRICT;

-- An event changes a game once, whichever process gets it.
DELETE FROM handled WHERE seq NOT IN (SELECT min(seq) FROM handled GROUP BY event);
CREATE UNIQUE INDEX handled_by_event ON handled (event);

-- Work that is due at a date.
CREATE TABLE alarms (
    errand  TEXT NOT NULL,
    subject INTEGER NOT NULL, -- what the errand is about, or 0
    at      INTEGER NOT NULL, -- Unix milliseconds
    PRIMARY KEY (errand, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX alarms_by_time ON alarms (at);
INSERT INTO alarms VALUES ('tidy', 0, 0);
