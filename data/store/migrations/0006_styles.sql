-- Every earlier hand was Classic.
ALTER TABLE results ADD COLUMN style TEXT NOT NULL DEFAULT 'classic';

-- Points and wins are ranked by style. `standings` sums every style, and ranks only by rating.
CREATE TABLE style_standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    section TEXT NOT NULL,
    style TEXT NOT NULL,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    landlord_wins INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period, section, style)
) WITHOUT ROWID;
INSERT INTO style_standings
SELECT user_id, guild_id, period, section, 'classic', points, hands, wins, landlord_wins FROM standings;

DROP INDEX standings_by_points;
DROP INDEX standings_by_wins;
CREATE INDEX style_standings_by_points
ON style_standings (guild_id, period, section, style, points DESC, user_id);
CREATE INDEX style_standings_by_wins
ON style_standings (guild_id, period, section, style, wins DESC, user_id);
