-- What lets a browser act for a player. Only a hash of its token is kept.
CREATE TABLE sign_ins (
    hash      BLOB PRIMARY KEY,
    player    INTEGER NOT NULL,
    once      INTEGER NOT NULL, -- a link, which is exchanged for a session
    expires   INTEGER NOT NULL, -- Unix milliseconds
    room      INTEGER,          -- where Discord has seen the player, in an Activity
    room_kind TEXT,
    guild     INTEGER,
    parent    INTEGER
) STRICT, WITHOUT ROWID;

CREATE INDEX sign_ins_by_player ON sign_ins (player, once, expires);
CREATE INDEX sign_ins_by_time ON sign_ins (expires);

-- Visitors who came by the web.
CREATE TABLE guests (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- The seats that have agreed to a public link to their finished game.
CREATE TABLE shares (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat TEXT NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

-- Signs the spectators' links. Another value ends them all.
CREATE TABLE link_secret (secret BLOB NOT NULL) STRICT;
INSERT INTO link_secret VALUES (randomblob(32));
