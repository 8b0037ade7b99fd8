//! Checking a database and making its tables, however many servers start at once.

use std::{sync::Arc, time::Duration};

use tokio_postgres::Client;

use super::{
    Address, MIGRATIONS, Parameters, error,
    notice::{Key, Sender},
    session::Session,
};
use crate::random::random_bytes;
use crate::store::{
    DATABASE_WAIT, StoreError,
    engine::{pending, within},
};

/// Long enough to wait for another server's migration.
const MIGRATION_WAIT: Duration = Duration::from_secs(60);
const MIGRATION_LOCK: i64 = i64::from_be_bytes(*b"samok\0\0\0");
/// The first with `AS MATERIALIZED`, which the order of a write's locks rests on.
const LOWEST_VERSION: i32 = 12;

/// Refuses the database, or leaves it in the current format.
pub(in crate::store) async fn prepare(parameters: Parameters) -> Result<Address, StoreError> {
    let session = Session::open(&parameters).await?;
    // After an error the connection is dropped, which rolls back.
    let key = within(MIGRATION_WAIT, migrate(&session.client)).await?;
    let _ = tokio::time::timeout(DATABASE_WAIT, session.close()).await;
    Ok(Address { parameters, sender: Arc::new(Sender::new(key)) })
}

pub(super) async fn format(client: &Client) -> Result<i64, StoreError> {
    let rows = client.query_typed("SELECT version::bigint FROM samok_schema", &[]).await;
    match &rows.map_err(error)?.iter().map(|row| row.try_get(0).ok()).collect::<Vec<_>>()[..] {
        &[Some(format @ 1..)] => Ok(format),
        _ => Err(StoreError::Damaged("samok_schema must hold one format number".into())),
    }
}

/// Returns the key of the notices.
async fn migrate(client: &Client) -> Result<Key, StoreError> {
    client.batch_execute("BEGIN ISOLATION LEVEL READ COMMITTED").await.map_err(error)?;
    client.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATION_LOCK]).await.map_err(error)?;

    let needed = needed_migrations(client).await?;
    for &step in needed {
        client.batch_execute(step).await.map_err(error)?;
    }
    if !needed.is_empty() {
        let format = MIGRATIONS.len() as i64;
        client.execute("UPDATE samok_schema SET version = $1", &[&format]).await.map_err(error)?;
    }
    let fresh: Key = random_bytes();
    let keep_key = "UPDATE samok_schema SET notice_key = $1 WHERE notice_key IS NULL";
    client.execute(keep_key, &[&&fresh[..]]).await.map_err(error)?;
    let key = client.query_one("SELECT notice_key FROM samok_schema", &[]).await;
    let key: Vec<u8> = key.and_then(|row| row.try_get(0)).map_err(error)?;
    let key =
        key.try_into().or(Err(StoreError::Damaged("its notice_key is not 32 bytes".into())))?;
    let ending =
        "SELECT id, version, touched, kind, owner, due, state FROM samok_documents LIMIT 0;
        SELECT uptime, counted FROM samok_time LIMIT 0; COMMIT";
    client.batch_execute(ending).await.map(|()| key).map_err(error)
}

async fn needed_migrations(client: &Client) -> Result<&'static [&'static str], StoreError> {
    let survey = "
        SELECT current_setting('server_version_num')::int / 10000,
            current_setting('server_encoding'), ARRAY(
            SELECT relname::text FROM pg_class
            WHERE relname IN ('samok_schema', 'samok_rooms', 'samok_documents', 'samok_time')
                AND pg_table_is_visible(oid))";
    let row = client.query_one(survey, &[]).await.map_err(error)?;
    let (version, encoding, tables): (i32, String, Vec<String>) =
        (row.get(0), row.get(1), row.get(2));
    if version < LOWEST_VERSION {
        let cause = format!("PostgreSQL {version} is too old: {LOWEST_VERSION} or later is needed");
        return Err(StoreError::BadUrl(cause));
    }
    // In any other encoding, one player's name could fail a whole batch.
    if !matches!(encoding.as_str(), "UTF8" | "SQL_ASCII") {
        return Err(StoreError::BadUrl(format!("the database's encoding is {encoding}, not UTF8")));
    }
    if tables.is_empty() {
        Ok(MIGRATIONS)
    } else if tables.iter().any(|table| table == "samok_schema") {
        pending(MIGRATIONS, format(client).await?)
    } else {
        Err(StoreError::Foreign)
    }
}
