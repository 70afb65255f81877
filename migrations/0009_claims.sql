-- The interaction whose answer may have told the notice, so that a restart can look before it tells.
ALTER TABLE outbox ADD COLUMN event INTEGER;
ALTER TABLE outbox ADD COLUMN token TEXT;
