CREATE TABLE samok_rooms (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE INDEX samok_rooms_touched ON samok_rooms (touched);
