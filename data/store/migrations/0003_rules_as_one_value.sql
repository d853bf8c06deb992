-- The rules become one JSON value, so that a new rule needs no new column or key.
ALTER TABLE hands ADD COLUMN rules TEXT NOT NULL DEFAULT '{}';
UPDATE hands SET rules = json_object('wings', wings, 'doubling', json(iif(doubling, 'true', 'false')));
ALTER TABLE hands DROP COLUMN wings;
ALTER TABLE hands DROP COLUMN doubling;

-- json_patch leaves out a rule that was never stored, which then keeps its default.
UPDATE servers SET settings = json_patch(settings, json_object(
    'wings', NULL,
    'doubling', NULL,
    'rules', json_object(
        'wings', json_extract(settings, '$.wings'),
        'doubling', json(json_type(settings, '$.doubling'))
    )
)) WHERE json_valid(settings);

UPDATE players SET preferences = json_patch(preferences, json_object('solo', json_object(
    'wings', NULL,
    'doubling', NULL,
    'rules', json_object(
        'wings', json_extract(preferences, '$.solo.wings'),
        'doubling', json(json_type(preferences, '$.solo.doubling'))
    )
))) WHERE json_valid(preferences);

UPDATE tables SET state = json_patch(state, json_object('settings', json_object(
    'wings', NULL,
    'doubling', NULL,
    'rules', json_object(
        'wings', json_extract(state, '$.settings.wings'),
        'doubling', json(json_type(state, '$.settings.doubling'))
    )
))) WHERE json_valid(state);

-- Two fields are renamed. In a person's name the quotes would be escaped, and not match.
UPDATE tables SET state = replace(replace(state, ',"control":', ',"status":'), ',"kind":', ',"mode":');
