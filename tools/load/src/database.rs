//! SQL on the server's database, for what its API would take too long to make.

use anyhow::{Context, Result};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection};
use tokio_postgres::{Client, NoTls};

pub(crate) enum Database {
    Sqlite(SqliteConnection),
    Postgres(Client),
}

impl Database {
    pub(crate) async fn open() -> Result<Self> {
        let url = std::env::var("SAMOK_DATABASE").context("SAMOK_DATABASE")?;
        if let Some(path) = url.strip_prefix("sqlite:") {
            let path = path.strip_prefix("//").unwrap_or(path);
            return Ok(Self::Sqlite(SqliteConnectOptions::new().filename(path).connect().await?));
        }
        let connected = tokio_postgres::connect(&url, NoTls).await;
        let (client, connection) = connected.context("cannot reach PostgreSQL without TLS")?;
        tokio::spawn(connection);
        Ok(Self::Postgres(client))
    }

    pub(crate) async fn run(&mut self, sql: &str) -> Result<()> {
        match self {
            Self::Sqlite(file) => _ = sqlx::raw_sql(AssertSqlSafe(sql)).execute(file).await?,
            Self::Postgres(client) => client.batch_execute(sql).await?,
        }
        Ok(())
    }

    /// How many rows a query finds.
    pub(crate) async fn count(&mut self, query: &str) -> Result<i64> {
        let sql = format!("SELECT count(*) FROM ({query}) AS found");
        Ok(match self {
            Self::Sqlite(file) => sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(file).await?,
            Self::Postgres(client) => client.query_one(&sql, &[]).await?.get(0),
        })
    }
}
