-- The queue

-- Whether the player of a search with the day clock has yet to be told how it ended.
ALTER TABLE searches ADD COLUMN owes_news BOOLEAN NOT NULL DEFAULT FALSE;
