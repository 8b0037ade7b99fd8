//! A database of a test's own, and a way into it that passes no server.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};
use tempfile::TempDir;
use url::Url;

pub(crate) struct Database {
    pub(crate) url: String,
    home: Home,
}

enum Home {
    Folder(TempDir),
    Postgres { admin: String, name: String },
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        let mut database = Self { url: String::new(), home: Home::Folder(folder) };
        database.url = format!("sqlite:{}", database.file("").display());
        database
    }

    pub(crate) fn postgres() -> Option<Self> {
        let Ok(admin) = std::env::var("SAMOK_TEST_POSTGRES") else {
            // Not `eprintln`, which a passing test swallows.
            let _ = writeln!(io::stderr(), "skipped PostgreSQL: SAMOK_TEST_POSTGRES is not set");
            return None;
        };
        let name = format!("samok_test_{:016x}", fastrand::u64(..));
        query(&admin, &format!("CREATE DATABASE {name}"));
        let mut url = Url::parse(&admin).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), home: Home::Postgres { admin, name } })
    }

    /// SQLite's file, or with a suffix such as `-wal` one beside it.
    pub(crate) fn file(&self, suffix: &str) -> PathBuf {
        let Home::Folder(folder) = &self.home else { panic!("only SQLite has a file") };
        folder.path().join(format!("rooms.db{suffix}"))
    }

    /// The first column of each row, which must be text.
    pub(crate) fn query(&self, sql: &str) -> Vec<String> {
        query(&self.url, sql)
    }

    /// All that is stored: SQLite's files, or PostgreSQL's tables as text.
    pub(crate) fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        if let Home::Folder(folder) = &self.home {
            let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            return files
                .map(|path| (path.display().to_string(), fs::read(path).unwrap()))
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
        if let Home::Postgres { admin, name } = &self.home {
            query(admin, &format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

fn query(url: &str, sql: &str) -> Vec<String> {
    let statement = || AssertSqlSafe(sql.to_owned());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let rows: sqlx::Result<_> = runtime.block_on(async {
        if url.starts_with("sqlite:") {
            let mut connection = SqliteConnection::connect(url).await?;
            let rows = sqlx::raw_sql(statement()).fetch_all(&mut connection).await?;
            connection.close().await?;
            rows.iter().map(|row| row.try_get(0)).collect()
        } else {
            let mut connection = PgConnection::connect(url).await?;
            let rows = sqlx::raw_sql(statement()).fetch_all(&mut connection).await?;
            connection.close().await?;
            rows.iter().map(|row| row.try_get(0)).collect()
        }
    });
    rows.unwrap_or_else(|error| panic!("{sql}: {error}"))
}
