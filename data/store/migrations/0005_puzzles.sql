-- Each puzzle that a person has opened on a server. `moves` is JSON, and `solved_on` a UTC day.
CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    moves TEXT NOT NULL,
    revision INTEGER NOT NULL,
    slip INTEGER,
    is_guided INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    solved_on TEXT,
    touched_at REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, puzzle)
) WITHOUT ROWID;
CREATE INDEX puzzles_solved ON puzzle_attempts (guild_id, user_id, stars, solved_on)
WHERE solved_on IS NOT NULL;
