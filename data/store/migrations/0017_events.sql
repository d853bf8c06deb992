-- Each server's weekly event, as JSON.
CREATE TABLE events (
    guild_id INTEGER PRIMARY KEY,
    state TEXT NOT NULL
);
