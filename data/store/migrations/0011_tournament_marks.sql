-- Why someone ranks below all who played: 'absent' or 'left'. Past places stand as they are.
ALTER TABLE tournament_places ADD COLUMN mark TEXT;

-- A tournament under way learns from its scores which deals each entrant was absent from.
UPDATE tournaments SET state = json_set(state, '$.entrants', json((
    SELECT json_group_array(json((
        SELECT json_set(
            entrant.value,
            '$.missed', count(*) FILTER (WHERE is_forfeited),
            '$.has_moved', json(iif(count(*) FILTER (WHERE NOT is_forfeited), 'true', 'false'))
        )
        FROM tournament_scores
        WHERE tournament_id = tournaments.id
            AND user_id = json_extract(entrant.value, '$.person.id')
    )))
    FROM json_each(tournaments.state, '$.entrants') AS entrant
))) WHERE channel_id IS NOT NULL AND json_valid(state);
