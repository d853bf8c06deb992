-- The time zones that a server's days have followed, as JSON. Before the first, they follow UTC.
ALTER TABLE servers ADD COLUMN eras TEXT NOT NULL DEFAULT '[]';

-- The channel that is the game's home, and its standing message.
ALTER TABLE servers ADD COLUMN home_channel_id INTEGER;
ALTER TABLE servers ADD COLUMN home_message_id INTEGER;
