-- Whether the AI made most of this person's decisions. Such a win has no section and no day.
ALTER TABLE results ADD COLUMN by_ai INTEGER NOT NULL DEFAULT 0;

-- Servers that the bot is no longer in, and when it first noticed.
CREATE TABLE removals (guild_id INTEGER PRIMARY KEY, noticed_at REAL NOT NULL);
CREATE INDEX hands_by_guild ON hands (guild_id, dealt_at);
