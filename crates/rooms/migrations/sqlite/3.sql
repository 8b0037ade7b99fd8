-- A tournament's players and pairings become rows of their own. One that is no JSON stays as it is.
INSERT INTO samok_documents (id, version, kind, owner, touched, state)
WITH whole AS MATERIALIZED (
    SELECT * FROM samok_documents WHERE kind <> 'room' AND kind = 'tournament' AND json_valid(state)
)
SELECT whole.id || '/player/' || player.key, version, 'part', whole.id, touched, json_quote(player.value)
FROM whole, json_each(state, '$.players') AS player
WHERE player.key IS NOT NULL
UNION ALL
SELECT whole.id || '/pairing/' || round.key || '/' || pairing.key, version, 'part', whole.id, touched,
    json_object('games', pairing.value)
FROM whole, json_each(state, '$.rounds') AS round, json_each(json_quote(round.value), '$.pairings') AS pairing
WHERE round.key IS NOT NULL AND pairing.key IS NOT NULL;

UPDATE samok_documents
SET state = json_set(json_remove(state, '$.host_sha256'),
    '$.changed', touched / 1000,
    '$.hosts', json_array(json_object('token_sha256', state ->> 'host_sha256')),
    '$.players', json_array_length(state, '$.players'),
    '$.rounds', json((
        SELECT json_group_array(
            json_set(json_quote(value), '$.pairings', json_array_length(json_quote(value), '$.pairings'))
            ORDER BY key)
        FROM json_each(state, '$.rounds'))))
WHERE kind <> 'room' AND kind = 'tournament' AND json_valid(state);

CREATE INDEX samok_documents_part ON samok_documents (owner, version) WHERE kind = 'part';
DROP INDEX samok_rooms_touched;
CREATE INDEX samok_documents_touched ON samok_documents (kind, touched) WHERE owner IS NULL;
