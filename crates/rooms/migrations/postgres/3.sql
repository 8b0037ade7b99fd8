-- A tournament's players and pairings become rows of their own. One that is damaged stays as it is.
DO $$
DECLARE
    whole samok_documents;
    old jsonb;
BEGIN
    FOR whole IN SELECT * FROM samok_documents WHERE kind = 'tournament' LOOP
        BEGIN
            old := whole.state;
            INSERT INTO samok_documents (id, version, kind, owner, touched, state)
            SELECT whole.id || '/' || name, whole.version, 'part', whole.id, whole.touched, part::text
            FROM (
                SELECT 'player/' || place - 1, player
                FROM jsonb_array_elements(old -> 'players') WITH ORDINALITY AS players (player, place)
                UNION ALL
                SELECT 'pairing/' || number - 1 || '/' || place - 1, jsonb_build_object('games', games)
                FROM jsonb_array_elements(old -> 'rounds') WITH ORDINALITY AS rounds (round, number),
                    jsonb_array_elements(round -> 'pairings') WITH ORDINALITY AS pairings (games, place)
            ) AS parts (name, part);

            UPDATE samok_documents SET state = ((old - 'host_sha256') || jsonb_build_object(
                'changed', floor(extract(epoch FROM touched))::bigint,
                'hosts', jsonb_build_array(jsonb_build_object('token_sha256', old -> 'host_sha256')),
                'players', jsonb_array_length(old -> 'players'),
                'rounds', to_jsonb(ARRAY(
                    SELECT round || jsonb_build_object('pairings', jsonb_array_length(round -> 'pairings'))
                    FROM jsonb_array_elements(old -> 'rounds') WITH ORDINALITY AS rounds (round, number)
                    ORDER BY number))))::text
            WHERE id = whole.id;
        EXCEPTION WHEN data_exception THEN
            NULL;
        END;
    END LOOP;
END $$;

CREATE INDEX samok_documents_part ON samok_documents (owner, version) WHERE kind = 'part';
DROP INDEX samok_documents_touched;
CREATE INDEX samok_documents_touched ON samok_documents (kind, touched) WHERE owner IS NULL;

-- The first server to start fills it.
ALTER TABLE samok_schema ADD COLUMN notice_key bytea;
