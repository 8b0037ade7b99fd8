-- Restoring a backup of format 1 replaces only the tables that it has, and leaves these behind.
DROP TABLE IF EXISTS samok_documents, samok_time;

ALTER TABLE samok_rooms RENAME TO samok_documents;
ALTER INDEX samok_rooms_pkey RENAME TO samok_documents_pkey;
ALTER INDEX samok_rooms_touched RENAME TO samok_documents_touched;
ALTER TABLE samok_documents
    ADD COLUMN kind text NOT NULL DEFAULT 'room',
    ADD COLUMN owner text COLLATE "C",
    ADD COLUMN due bigint;

CREATE INDEX samok_documents_kind ON samok_documents (kind) WHERE kind <> 'room';
CREATE INDEX samok_documents_owner ON samok_documents (owner) WHERE owner IS NOT NULL;
CREATE INDEX samok_documents_due ON samok_documents (due) WHERE due IS NOT NULL;

CREATE TABLE samok_time (uptime bigint NOT NULL, counted bigint NOT NULL);
INSERT INTO samok_time VALUES (0, 0);
