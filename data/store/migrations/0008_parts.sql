-- Why a move is not simply its actor's own work: 'hinted', 'hurried' or 'blameless'.
ALTER TABLE actions ADD COLUMN circumstance TEXT;

-- The ideas that Hint has shown in the present turn, as JSON.
ALTER TABLE tables ADD COLUMN hints TEXT NOT NULL DEFAULT '[]';

-- A person's part in the hand: 'own', 'hinted', 'absent' or 'unplayed'. Hints were not noted before.
ALTER TABLE results ADD COLUMN part TEXT NOT NULL DEFAULT 'own';
UPDATE results SET part = 'absent' WHERE by_ai;
ALTER TABLE results ADD COLUMN rating_before REAL;

-- The season on whose board a result counts. Of earlier results, only the present season's get
-- one: they are a person's latest, and their standing says how many there are.
ALTER TABLE results ADD COLUMN season INTEGER;
UPDATE results SET season = latest.season FROM (
    SELECT own.id, present.season, present.hands, row_number() OVER (
        PARTITION BY own.user_id, own.guild_id, own.section ORDER BY own.id DESC
    ) AS recency
    FROM (
        SELECT standings.*, coalesce(servers.season, 1) AS season
        FROM standings LEFT JOIN servers ON servers.id = guild_id
        WHERE period = 'season ' || coalesce(servers.season, 1)
    ) AS present
    JOIN results AS own USING (user_id, guild_id, section)
) AS latest WHERE latest.id = results.id AND recency <= hands;
