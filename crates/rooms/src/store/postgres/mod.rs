//! Rooms in PostgreSQL, shared by any number of servers.

mod listener;
mod notice;
mod open;

use std::{sync::Arc, time::Duration};

use sqlx::{Connection, Executor, PgConnection, postgres::PgConnectOptions};

use self::notice::{Notice, Sender};
pub(super) use self::{listener::listen, open::prepare};
use super::{
    StoreError,
    engine::{Engine, Write, check_current},
    record::Record,
};
use crate::RoomId;

const MIGRATIONS: &[&str] = &[include_str!("../../../migrations/postgres/1.sql")];

/// The database gives up just before we do, so that a refused write does not land later. Plans made
/// while the table is small must not scan it once it is large. A commit must reach the disk.
const SETTINGS: &str = "
    SET statement_timeout = 2500; SET enable_seqscan = off; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// One statement is the whole transaction, so a server that stalls holds no lock. `locked` runs
/// before any update and in the order of the ids, so two batches cannot wait for each other.
const WRITE: &str = "
    WITH sent AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[])
            AS sent (id, expected, version, state)
    ), locked AS MATERIALIZED (
        SELECT FROM samok_rooms WHERE id = ANY ($1) ORDER BY id FOR UPDATE
    ), updated AS (
        UPDATE samok_rooms AS room SET version = sent.version, state = sent.state, touched = now()
        FROM sent
        WHERE (SELECT count(*) FROM locked) > 0 AND room.id = sent.id AND room.version = sent.expected
        RETURNING room.id
    ), inserted AS (
        INSERT INTO samok_rooms (id, version, state, touched)
        SELECT id, version, state, now() FROM sent WHERE expected IS NULL
        ON CONFLICT (id) DO NOTHING RETURNING id
    ), stored AS (
        SELECT id FROM updated UNION ALL SELECT id FROM inserted
    ), announced AS MATERIALIZED (
        SELECT pg_notify('samok_rooms', payload)
        FROM unnest($5::text[], $6::text[]) WITH ORDINALITY AS notice (id, payload, place)
        WHERE id IN (SELECT id FROM updated) ORDER BY place
    )
    SELECT ARRAY(SELECT id FROM stored), (SELECT count(*) FROM announced)";

/// Skips a room that is being written, which is hardly idle, and so never waits.
const EXPIRE: &str = "
    DELETE FROM samok_rooms WHERE id = ANY (ARRAY(
        SELECT id FROM samok_rooms WHERE touched <= now() - make_interval(secs => $1)
        LIMIT $2 FOR UPDATE SKIP LOCKED))
    RETURNING id, pg_notify('samok_rooms', format($3, to_json(id)))::text";

#[derive(Clone)]
pub(super) struct Address {
    options: PgConnectOptions,
    sender: Arc<Sender>,
}

pub(super) struct Postgres {
    connection: PgConnection,
    sender: notice::Lease,
}

impl Engine for Postgres {
    type Address = Address;

    async fn connect(address: &Address) -> Result<Self, StoreError> {
        let mut connection = PgConnection::connect_with(&address.options).await.map_err(error)?;
        connection.execute(SETTINGS).await.map_err(error)?;
        let mut postgres = Self { connection, sender: notice::Lease(address.sender.clone()) };
        postgres.poll().await?;
        Ok(postgres)
    }

    async fn poll(&mut self) -> Result<bool, StoreError> {
        check_current(MIGRATIONS, open::format(&mut self.connection).await?)?;
        Ok(false)
    }

    async fn load(&mut self, ids: &[&str]) -> Result<Vec<Record>, StoreError> {
        let query =
            sqlx::query_as("SELECT id, version, state FROM samok_rooms WHERE id = ANY ($1)");
        let rows = query.bind(ids).fetch_all(&mut self.connection).await.map_err(error)?;
        Ok(rows.into_iter().map(|(id, version, state)| Record { id, version, state }).collect())
    }

    async fn write(&mut self, writes: &[Write]) -> Result<Vec<String>, StoreError> {
        let records = || writes.iter().map(|write| &write.record);
        let (announced, notices): (Vec<_>, Vec<_>) = writes
            .iter()
            .flat_map(|write| write.passed.iter().chain([&write.record]))
            .map(|it| (it.id.as_str(), self.sender.0.payload(&Notice::Changed(it.clone()))))
            .unzip();
        let query = sqlx::query_scalar(WRITE)
            .bind(records().map(|record| record.id.as_str()).collect::<Vec<_>>())
            .bind(writes.iter().map(|write| write.expected).collect::<Vec<_>>())
            .bind(records().map(|record| record.version).collect::<Vec<_>>())
            .bind(records().map(|record| record.state.as_str()).collect::<Vec<_>>())
            .bind(announced)
            .bind(notices);
        // The row arrives before the commit. Only reading to the end shows that it went through.
        let rows: Vec<Vec<String>> = query.fetch_all(&mut self.connection).await.map_err(error)?;
        Ok(rows.into_iter().flatten().collect())
    }

    async fn expire(&mut self, idle: Duration, limit: i64) -> Result<Vec<String>, StoreError> {
        let pattern = self.sender.0.payload(&Notice::Expired("%s".into())).replace("\"%s\"", "%s");
        let query = sqlx::query_scalar(EXPIRE).bind(idle.as_secs_f64()).bind(limit).bind(pattern);
        query.fetch_all(&mut self.connection).await.map_err(error)
    }

    async fn count(&mut self) -> Result<i64, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) FROM samok_rooms");
        query.fetch_one(&mut self.connection).await.map_err(error)
    }

    async fn signal(&mut self, signals: &[(RoomId, String)]) -> Result<(), StoreError> {
        let notices = signals.iter().enumerate().map(|(place, (id, text))| {
            self.sender.0.payload(&Notice::Signal { place, id: id.to_string(), text: text.clone() })
        });
        let query = sqlx::query("SELECT pg_notify('samok_rooms', sent) FROM unnest($1) AS sent");
        let query = query.bind(notices.collect::<Vec<_>>());
        query.execute(&mut self.connection).await.map(drop).map_err(error)
    }

    async fn close(self) {
        let _ = self.connection.close().await;
    }
}

fn error(error: sqlx::Error) -> StoreError {
    const DISK_FULL: &str = "53100";
    const DATA_CORRUPTED: &str = "XX001";
    const INDEX_CORRUPTED: &str = "XX002";
    const UNDEFINED_TABLE: &str = "42P01";
    const UNDEFINED_COLUMN: &str = "42703";

    let Some(refusal) = error.as_database_error() else {
        return StoreError::Unavailable(error.to_string());
    };
    let cause = refusal.message().to_owned();
    match refusal.code().as_deref() {
        Some(DISK_FULL) => StoreError::Full,
        Some(DATA_CORRUPTED | INDEX_CORRUPTED | UNDEFINED_TABLE | UNDEFINED_COLUMN) => {
            StoreError::Damaged(cause)
        }
        _ => StoreError::Unavailable(cause),
    }
}
