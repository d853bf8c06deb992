-- The IANA name of the time zone that a server's days follow.
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- The channel that is the game's home, and its standing message.
ALTER TABLE servers ADD COLUMN home_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN home_message_id INTEGER;
