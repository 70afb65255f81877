-- Skill is on a new scale. The table is a cache, which the review fills again from the games.
DELETE FROM skills;
