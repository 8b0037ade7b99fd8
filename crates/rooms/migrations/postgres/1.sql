CREATE TABLE samok_schema (version bigint NOT NULL);
INSERT INTO samok_schema VALUES (0);

CREATE TABLE samok_rooms (
    id text COLLATE "C" PRIMARY KEY,
    version bigint NOT NULL,
    touched timestamptz NOT NULL,
    state text NOT NULL
);

CREATE INDEX samok_rooms_touched ON samok_rooms (touched);
