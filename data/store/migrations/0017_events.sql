-- Each server's weekly event, and what Discord has been told of it, both as JSON.
CREATE TABLE events (
    guild_id INTEGER PRIMARY KEY,
    state TEXT NOT NULL,
    told TEXT NOT NULL DEFAULT '{}'
);

-- Who won a server's last event, and any earlier champion who may still have the role.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    reigns INTEGER NOT NULL,
    role_id INTEGER, -- Stored before the role is given, so that a crash cannot strand it.
    is_given INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
