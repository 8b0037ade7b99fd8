ALTER TABLE samok_rooms RENAME TO samok_documents;
ALTER TABLE samok_documents ADD COLUMN kind TEXT NOT NULL DEFAULT 'room';
ALTER TABLE samok_documents ADD COLUMN owner TEXT;
ALTER TABLE samok_documents ADD COLUMN due INTEGER;

CREATE INDEX samok_documents_kind ON samok_documents (kind) WHERE kind <> 'room';
CREATE INDEX samok_documents_owner ON samok_documents (owner) WHERE owner IS NOT NULL;
CREATE INDEX samok_documents_due ON samok_documents (due) WHERE due IS NOT NULL;

CREATE TABLE samok_time (uptime INTEGER NOT NULL, counted INTEGER NOT NULL) STRICT;
INSERT INTO samok_time VALUES (0, 0);
