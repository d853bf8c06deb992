-- People whom a manager has struck from a season's boards.
CREATE TABLE strikes (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, season)
) WITHOUT ROWID;
CREATE INDEX strikes_by_season ON strikes (guild_id, season);

-- A hash of each struck person who has erased their data, kept until that season ends.
CREATE TABLE erased_strikes (
    guild_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;
CREATE TRIGGER erased_strikes_end_with_their_season AFTER UPDATE OF season ON servers
BEGIN DELETE FROM erased_strikes WHERE guild_id = new.id; END;

-- With the hands in it, this index alone says which board is the busiest.
DROP INDEX style_standings_by_wins;
CREATE INDEX style_standings_by_wins
ON style_standings (guild_id, period, section, style, wins DESC, user_id, hands);
