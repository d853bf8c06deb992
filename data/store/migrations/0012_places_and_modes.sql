PRAGMA secure_delete = ON;

-- A table's server and channel become one value, its place. A mode's progress moves into the mode,
-- and the sets of seats become a part for each seat. What was unreadable stays so.
UPDATE tables SET state = json_remove(
    json_set(
        state,
        '$.place', json_object(
            'kind', iif(json_extract(state, '$.guild_id') = 0, 'dm', 'server'),
            'guild_id', json_extract(state, '$.guild_id'),
            'channel_id', json_extract(state, '$.channel_id')
        ),
        '$.mode', json_patch(
            json_object('name', json_extract(state, '$.mode')),
            CASE json_extract(state, '$.mode')
                WHEN 'daily' THEN json_extract(state, '$.daily')
                WHEN 'lesson' THEN json_object('index', json_extract(state, '$.lesson'))
                WHEN 'practice' THEN json_object(
                    'past_hand', json_extract(state, '$.tried_from[0]'),
                    'move', json_extract(state, '$.tried_from[1]')
                )
                WHEN 'tournament' THEN json_object('sealed', json_extract(state, '$.is_sealed'))
                ELSE '{}'
            END
        ),
        '$.parts', json((
            SELECT json_group_array(CASE
                WHEN seat IN (SELECT value FROM json_each(tables.state, '$.by_ai')) THEN 'absent'
                WHEN seat IN (SELECT value FROM json_each(tables.state, '$.unplayed')) THEN 'unplayed'
                WHEN seat IN (SELECT value FROM json_each(tables.state, '$.hinted')) THEN 'hinted'
                ELSE 'own'
            END)
            FROM (SELECT value AS seat FROM json_each('[0, 1, 2]'))
        ))
    ),
    '$.guild_id', '$.channel_id', '$.daily', '$.lesson', '$.tried_from', '$.is_sealed',
    '$.by_ai', '$.unplayed', '$.hinted'
) WHERE json_valid(state);

UPDATE tournaments SET state = json_remove(
    json_set(state, '$.place', json_object(
        'kind', 'server',
        'guild_id', json_extract(state, '$.guild_id'),
        'channel_id', json_extract(state, '$.channel_id')
    )),
    '$.guild_id', '$.channel_id'
) WHERE json_valid(state);
