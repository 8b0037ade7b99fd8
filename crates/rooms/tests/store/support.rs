//! Throwaway databases, and short ways to play.

use std::{io::Write, path::PathBuf, sync::Once, time::Duration};

use samok_rooms::{Action, Event, Events, Room, RoomId, Store, Token};
use samok_rules::{Column, Player};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Executor, PgConnection, SqliteConnection,
    sqlite::SqliteConnectOptions,
};
use tempfile::TempDir;

pub(crate) const JOIN: Action = Action::Join { name: None };
/// Only a hang takes this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Database {
    pub(crate) url: String,
    place: Place,
}

enum Place {
    Folder(TempDir),
    Cluster { url: String, name: String },
}

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}", folder.path().join("rooms.db").display());
        Self { url, place: Place::Folder(folder) }
    }

    pub(crate) fn postgres() -> Option<Self> {
        let Some(cluster) = std::env::var("SAMOK_TEST_POSTGRES").ok().filter(|it| !it.is_empty())
        else {
            static SAID: Once = Once::new();
            // Not eprintln!, which the harness hides for a test that passes.
            let note = b"SAMOK_TEST_POSTGRES is not set: the PostgreSQL tests are skipped.\n";
            SAID.call_once(|| std::io::stderr().write_all(note).unwrap());
            return None;
        };
        let name = format!("samok_test_{}", Token::random().reveal());
        block_on(on_postgres(&cluster, format!("CREATE DATABASE {name}")));
        let mut url = url::Url::parse(&cluster).unwrap();
        url.set_path(&name);
        Some(Self { url: url.into(), place: Place::Cluster { url: cluster, name } })
    }

    pub(crate) async fn open(&self) -> Store {
        Store::open(&self.url).await.unwrap()
    }

    pub(crate) fn file(&self) -> Option<PathBuf> {
        match &self.place {
            Place::Folder(folder) => Some(folder.path().join("rooms.db")),
            Place::Cluster { .. } => None,
        }
    }

    pub(crate) async fn connect_to_file(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.file().unwrap());
        options.create_if_missing(true).connect().await.unwrap()
    }

    /// Runs SQL behind the store's back.
    pub(crate) async fn run(&self, sql: impl Into<String>) {
        if self.file().is_none() {
            return on_postgres(&self.url, sql.into()).await;
        }
        let mut connection = self.connect_to_file().await;
        connection.execute(AssertSqlSafe(sql.into())).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Reads a column of text behind the store's back.
    pub(crate) async fn texts(&self, sql: &'static str) -> Vec<String> {
        if self.file().is_some() {
            return sqlx::query_scalar(sql)
                .fetch_all(&mut self.connect_to_file().await)
                .await
                .unwrap();
        }
        let mut connection = PgConnection::connect(&self.url).await.unwrap();
        sqlx::query_scalar(sql).fetch_all(&mut connection).await.unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Place::Cluster { url, name } = &self.place {
            block_on(on_postgres(url, format!("DROP DATABASE {name} WITH (FORCE)")));
        }
    }
}

/// Ends every task before it returns: `DROP DATABASE` would wait a minute for a half-made login.
pub(crate) fn block_on(test: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(test);
}

async fn on_postgres(url: &str, sql: String) {
    let mut connection = PgConnection::connect(url).await.unwrap();
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

pub(crate) fn play(ply: usize, column: u8) -> Action {
    Action::Move { game: None, ply, column: Column::from_number(column).unwrap() }
}

/// A room at version 2, and the tokens of Player 1 and Player 2.
pub(crate) async fn seated(store: &Store) -> (RoomId, [Token; 2]) {
    let (room, host) = store.create(None, Player::One).await.unwrap();
    let guest = Token::random();
    store.apply(room.id(), &guest, JOIN).await.unwrap();
    (room.id(), [host, guest])
}

pub(crate) async fn moves(store: &Store, id: RoomId) -> String {
    store.get(id).await.unwrap().unwrap().game().to_string()
}

pub(crate) async fn next(events: &mut Events) -> Event {
    tokio::time::timeout(PATIENCE, events.next()).await.expect("no event came").unwrap()
}

pub(crate) async fn next_change(events: &mut Events) -> Room {
    loop {
        if let Event::Changed(room) = next(events).await {
            return Room::clone(&room);
        }
    }
}

/// Repeats `attempt` until it succeeds.
pub(crate) async fn eventually<T, E>(attempt: impl AsyncFn() -> Result<T, E>) -> T {
    let attempts = async {
        loop {
            match attempt().await {
                Ok(value) => return value,
                Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, attempts).await.expect("it never succeeded")
}
