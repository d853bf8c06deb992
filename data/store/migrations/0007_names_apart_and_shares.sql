PRAGMA secure_delete = ON;

-- The names of an open table's people, as a JSON object by id. They lie apart from its state, so
-- that erasing a name never means rewriting other people's games.
CREATE TABLE table_names (table_id INTEGER PRIMARY KEY, names TEXT NOT NULL);
INSERT INTO table_names
SELECT tables.id, (
    SELECT json_group_object(CAST(user_id AS TEXT), name) FROM (
        -- A running total may have an older name than the seat, which comes first.
        SELECT json_extract(value, '$.id') AS user_id, json_extract(value, '$.name') AS name, min(id)
        FROM json_tree(tables.state) WHERE type = 'object' AND (key = 'person' OR path = '$.queue')
        GROUP BY user_id HAVING user_id NOT NULL
    )
) FROM tables WHERE json_valid(state);

-- The rows are written afresh, since an update can leave a copy of the old text in its page.
-- What was unreadable stays so, and is closed when it is next read.
CREATE TEMP TABLE nameless AS
SELECT id, slot, revision, hand_id, iif(json_valid(state), json_replace(
    state,
    '$.seats', json((
        SELECT json_group_array(json(iif(type = 'object', json_replace(value, '$.person.name', ''), NULL)))
        FROM json_each(state, '$.seats')
    )),
    '$.queue', json((
        SELECT json_group_array(json(iif(type = 'object', json_replace(value, '$.name', ''), NULL)))
        FROM json_each(state, '$.queue')
    )),
    '$.totals', json((
        SELECT json_group_array(json(iif(type = 'object', json_replace(value, '$.person.name', ''), NULL)))
        FROM json_each(state, '$.totals')
    ))
), '') AS state FROM tables;
DELETE FROM tables;
INSERT INTO tables SELECT * FROM nameless;
DROP TABLE nameless;

CREATE TRIGGER names_go_with_their_table AFTER DELETE ON tables
BEGIN DELETE FROM table_names WHERE table_id = old.id; END;

-- Each result that Share has posted in a channel. `result_id` is a daily hand's id, or a puzzle's.
CREATE TABLE shares (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    result_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, channel_id, result_id)
) WITHOUT ROWID;
