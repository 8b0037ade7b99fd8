//! Checking a database and making its tables, however many servers start at once.

use std::{sync::Arc, time::Duration};

use sqlx::{ConnectOptions, Connection, Executor, PgConnection, postgres::PgConnectOptions};

use super::{Address, MIGRATIONS, error, notice::Sender};
use crate::store::{
    DATABASE_WAIT, StoreError,
    engine::{pending, within},
};

/// Long enough to wait for another server's migration.
const MIGRATION_WAIT: Duration = Duration::from_secs(60);
const MIGRATION_LOCK: i64 = i64::from_be_bytes(*b"samok\0\0\0");

/// Refuses the database, or leaves it in the current format.
pub(in crate::store) async fn prepare(options: PgConnectOptions) -> Result<Address, StoreError> {
    let options = options.disable_statement_logging();
    let connecting = async { options.connect().await.map_err(error) };
    let mut connection = within(DATABASE_WAIT, connecting).await?;
    // After an error the connection is dropped, which rolls back.
    within(MIGRATION_WAIT, migrate(&mut connection)).await?;
    let _ = tokio::time::timeout(DATABASE_WAIT, connection.close()).await;
    Ok(Address { options, sender: Arc::new(Sender::new()) })
}

pub(super) async fn format(connection: &mut PgConnection) -> Result<i64, StoreError> {
    let query = sqlx::query_scalar("SELECT version::bigint FROM samok_schema");
    match query.fetch_all(connection).await.map_err(error)?[..] {
        [format] if format > 0 => Ok(format),
        _ => Err(StoreError::Damaged("samok_schema must hold one format number".into())),
    }
}

async fn migrate(connection: &mut PgConnection) -> Result<(), StoreError> {
    connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED").await.map_err(error)?;
    let lock = sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(MIGRATION_LOCK);
    lock.execute(&mut *connection).await.map_err(error)?;

    let needed = needed_migrations(connection).await?;
    for &step in needed {
        connection.execute(step).await.map_err(error)?;
    }
    if !needed.is_empty() {
        let stamp = sqlx::query("UPDATE samok_schema SET version = $1");
        stamp.bind(MIGRATIONS.len() as i64).execute(&mut *connection).await.map_err(error)?;
    }
    let columns = "SELECT id, version, touched, state FROM samok_rooms LIMIT 0";
    connection.execute(columns).await.map_err(error)?;
    connection.execute("COMMIT").await.map(drop).map_err(error)
}

async fn needed_migrations(
    connection: &mut PgConnection,
) -> Result<&'static [&'static str], StoreError> {
    let survey = "
        SELECT current_setting('server_encoding'), ARRAY(
            SELECT relname::text FROM pg_class
            WHERE relname IN ('samok_schema', 'samok_rooms') AND pg_table_is_visible(oid))";
    let (encoding, tables): (String, Vec<String>) =
        sqlx::query_as(survey).fetch_one(&mut *connection).await.map_err(error)?;
    // In any other encoding, one player's name could fail a whole batch.
    if !matches!(encoding.as_str(), "UTF8" | "SQL_ASCII") {
        return Err(StoreError::BadUrl(format!("the database's encoding is {encoding}, not UTF8")));
    }
    if tables.is_empty() {
        Ok(MIGRATIONS)
    } else if tables.iter().any(|table| table == "samok_schema") {
        pending(MIGRATIONS, format(connection).await?)
    } else {
        Err(StoreError::Foreign)
    }
}
