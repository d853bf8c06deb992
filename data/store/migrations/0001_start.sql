CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE players (id INTEGER PRIMARY KEY, preferences TEXT NOT NULL);

-- Everywhere, guild_id is 0 for what happened in a DM.
CREATE TABLE members (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;

-- Open tables only.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    slot TEXT UNIQUE,
    revision INTEGER NOT NULL,
    hand_id INTEGER,
    state TEXT NOT NULL
);

-- Holds a person to one public table, across processes.
CREATE TABLE sitters (
    user_id INTEGER PRIMARY KEY,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
CREATE INDEX sitters_by_table ON sitters (table_id);

-- A hand that ended with no results was passed out or void.
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    day TEXT,
    seed BLOB NOT NULL,
    deal TEXT NOT NULL,
    wings TEXT NOT NULL,
    doubling INTEGER NOT NULL,
    first_bidder INTEGER NOT NULL,
    dealt_at REAL NOT NULL,
    ended_at REAL
);

CREATE TABLE actions (
    hand_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    action TEXT NOT NULL,
    actor TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (hand_id, number)
) WITHOUT ROWID;

-- A seat with neither user_id nor mascot belonged to someone whose data was erased.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    hand_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    mascot TEXT,
    level TEXT,
    kind TEXT NOT NULL,
    -- NULL where the hand counts for no leaderboard.
    section TEXT,
    -- Set for a daily deal that was finished on its day.
    day TEXT,
    landlord INTEGER NOT NULL,
    points INTEGER NOT NULL,
    bombs INTEGER NOT NULL,
    spring INTEGER NOT NULL,
    rating REAL,
    ended_at REAL NOT NULL,
    UNIQUE (hand_id, seat)
);
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;
CREATE INDEX results_by_day ON results (guild_id, day, points) WHERE day IS NOT NULL;

CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    section TEXT NOT NULL,
    mean REAL NOT NULL,
    spread REAL NOT NULL,
    PRIMARY KEY (user_id, guild_id, section)
) WITHOUT ROWID;

-- Running sums of results, so that a page of the leaderboard reads no history.
CREATE TABLE standings (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    section TEXT NOT NULL,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    landlord_wins INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, period, section)
) WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (guild_id, period, section, points DESC, user_id);
CREATE INDEX standings_by_wins ON standings (guild_id, period, section, wins DESC, user_id);
CREATE INDEX standings_by_rating ON standings (guild_id, period, section, rating DESC, user_id);

CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    expert_points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- A hash of the seed and the player, kept for the day, so that erasing data earns no second try.
CREATE TABLE daily_tries (day TEXT NOT NULL, mark BLOB NOT NULL, PRIMARY KEY (day, mark)) WITHOUT ROWID;
