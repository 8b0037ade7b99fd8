//! A database of a test's own, and ways into it that pass no store.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Row, SqliteConnection};
use tempfile::TempDir;
use tokio_postgres::{Client, NoTls, SimpleQueryMessage};
use url::Url;

use crate::block_on;

const FILE: &str = "rooms.db";

/// An empty database, which is removed when this is dropped.
pub struct Database {
    /// What a store or a server opens.
    pub url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Postgres { admin: String, name: String },
}

impl Database {
    /// A file that does not exist yet, alone in its folder.
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join(FILE).display());
        Self { url, home: Home::Folder(folder) }
    }

    /// Needs `SAMOK_TEST_POSTGRES`. Make it and drop it outside any async runtime.
    pub fn postgres() -> Self {
        let admin = std::env::var("SAMOK_TEST_POSTGRES").expect("SAMOK_TEST_POSTGRES is set");
        let name = format!("samok_test_{:016x}", fastrand::u64(..));
        block_on(on_postgres(&admin, &format!("CREATE DATABASE {name}")));
        let mut url = Url::parse(&admin).unwrap();
        url.set_path(&name);
        Self { url: url.into(), home: Home::Postgres { admin, name } }
    }

    /// SQLite's file.
    pub fn file(&self) -> Option<PathBuf> {
        match &self.home {
            Home::Folder(folder) => Some(folder.path().join(FILE)),
            Home::Postgres { .. } => None,
        }
    }

    /// Opens SQLite's file, and makes it if need be.
    pub async fn connect_to_file(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.file().unwrap());
        options.create_if_missing(true).connect().await.unwrap()
    }

    /// Opens a session on PostgreSQL, which ends when it is dropped.
    pub async fn connect_to_postgres(&self) -> Client {
        let (client, connection) = tokio_postgres::connect(&self.url, NoTls).await.unwrap();
        tokio::spawn(connection);
        client
    }

    /// Fills it from the fixtures `STEM.sqlite` or `STEM.postgres.sql`.
    pub async fn restore(&self, stem: &str) {
        let read = |extension| fs::read(format!("{stem}.{extension}")).unwrap();
        match self.file() {
            Some(file) => fs::write(file, read("sqlite")).unwrap(),
            None => drop(self.run(String::from_utf8(read("postgres.sql")).unwrap()).await),
        }
    }

    /// Runs SQL, and returns the first column of each row, which must be text.
    pub async fn run(&self, sql: impl AsRef<str>) -> Vec<String> {
        let sql = sql.as_ref();
        if self.file().is_none() {
            return on_postgres(&self.url, sql).await;
        }
        let mut connection = self.connect_to_file().await;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.expect(sql);
        connection.close().await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }

    /// [`run`](Self::run), for a test that is not async.
    pub fn query(&self, sql: &str) -> Vec<String> {
        block_on(self.run(sql))
    }

    /// Runs SQL on PostgreSQL from outside this database, with its name in place of `{}`.
    pub async fn administer(&self, sql: &str) {
        if let Home::Postgres { admin, name } = &self.home {
            on_postgres(admin, &sql.replace("{}", name)).await;
        }
    }

    /// All that is stored, by name: PostgreSQL's tables as text, or SQLite's files but `-shm`, a
    /// cache that any reader rebuilds.
    pub fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        if let Home::Folder(folder) = &self.home {
            let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
            return entries
                .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
                .filter(|(name, _)| !name.ends_with("-shm"))
                .collect();
        }
        let tables =
            self.query("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
        let rows = |table: &str| self.query(&format!("SELECT t::text FROM {table} t ORDER BY 1"));
        tables.into_iter().map(|table| (table.clone(), rows(&table).join("\n").into())).collect()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.file().is_none() {
            block_on(self.administer("DROP DATABASE {} WITH (FORCE)"));
        }
    }
}

async fn on_postgres(url: &str, sql: &str) -> Vec<String> {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
    let connection = tokio::spawn(connection);
    let messages = client.simple_query(sql).await.expect(sql);
    drop(client);
    connection.await.unwrap().unwrap();
    let first_column = |message| match message {
        SimpleQueryMessage::Row(row) => Some(row.get(0).unwrap().to_owned()),
        _ => None,
    };
    messages.into_iter().filter_map(first_column).collect()
}
