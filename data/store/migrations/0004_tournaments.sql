-- Tournaments whose end has not yet been announced. One that has ended holds no channel.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER UNIQUE,
    revision INTEGER NOT NULL,
    secret BLOB NOT NULL,
    state TEXT NOT NULL
);

-- With sitters, holds a person to one tournament or public table, across processes.
CREATE TABLE entrants (
    user_id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE
);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);
CREATE TRIGGER sitter_has_not_entered BEFORE INSERT ON sitters
WHEN EXISTS (SELECT 1 FROM entrants WHERE user_id = new.user_id)
BEGIN SELECT raise(ABORT, 'in a tournament'); END;
CREATE TRIGGER entrant_is_not_sitting BEFORE INSERT ON entrants
WHEN EXISTS (SELECT 1 FROM sitters WHERE user_id = new.user_id)
BEGIN SELECT raise(ABORT, 'at a table'); END;

-- Each seat's score on each deal that every table has finished. A share runs from 0 to 1.
CREATE TABLE tournament_scores (
    tournament_id INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    hand_id INTEGER NOT NULL,
    user_id INTEGER,
    is_ai INTEGER NOT NULL,
    points INTEGER NOT NULL,
    share REAL NOT NULL,
    is_forfeited INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, deal, seat, table_number)
) WITHOUT ROWID;
CREATE INDEX tournament_scores_by_player ON tournament_scores (user_id) WHERE user_id IS NOT NULL;

-- The standings after the last such deal.
CREATE TABLE tournament_places (
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    share REAL NOT NULL,
    points INTEGER NOT NULL,
    is_champion INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX tournament_places_by_player ON tournament_places (user_id, guild_id);

-- How Expert played the deal, as JSON. NULL for a deal from before this was kept.
ALTER TABLE daily_deals ADD COLUMN expert_moves TEXT;
