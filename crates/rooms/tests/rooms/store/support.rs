//! Short ways to open a store and to play in it.

use std::time::Duration;

use samok_rooms::{Action, News, NewsReceiver, Room, RoomId, Store, Token};
use samok_rules::{Column, Player};
pub(crate) use samok_testkit::{Database, PATIENCE};

pub(crate) const JOIN: Action = Action::Join { name: None };
pub(crate) const HOUR: Duration = Duration::from_secs(3600);

pub(crate) async fn open(database: &Database) -> Store {
    Store::open(&database.url).await.unwrap()
}

pub(crate) async fn restore_fixture(database: &Database, format: u8) {
    database
        .restore(&format!("{}/tests/fixtures/version-{format}", env!("CARGO_MANIFEST_DIR")))
        .await;
}

pub(crate) async fn open_fixture(database: &Database, format: u8) -> Store {
    restore_fixture(database, format).await;
    open(database).await
}

pub(crate) fn play(ply: usize, column: u8) -> Action {
    Action::Move { game: None, ply, column: Column::from_number(column).unwrap() }
}

/// A room at version 2, and the tokens of Player 1 and Player 2.
pub(crate) async fn seated(store: &Store) -> (RoomId, [Token; 2]) {
    let (room, host) = store.create(None, Player::One, None).await.unwrap();
    let guest = Token::random();
    store.apply(room.id(), &guest, JOIN).await.unwrap();
    (room.id(), [host, guest])
}

/// A store, and a room in it as [`seated`] makes it.
pub(crate) async fn open_seated(database: &Database) -> (Store, RoomId, [Token; 2]) {
    let store = open(database).await;
    let (id, tokens) = seated(&store).await;
    (store, id, tokens)
}

pub(crate) async fn moves(store: &Store, id: RoomId) -> String {
    store.get(id).await.unwrap().unwrap().game().to_string()
}

pub(crate) async fn rooms_in(store: &Store) -> u64 {
    store.census().await.unwrap().rooms
}

pub(crate) async fn next(news: &mut NewsReceiver) -> News {
    tokio::time::timeout(PATIENCE, news.next()).await.expect("no news came").unwrap()
}

pub(crate) async fn next_change(news: &mut NewsReceiver) -> Room {
    loop {
        if let News::RoomChanged(room) = next(news).await {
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

/// Makes the documents that meet an SQL condition two hours older.
pub(crate) async fn age(database: &Database, condition: &str) {
    let two_hours = if database.file().is_some() { "7200000" } else { "interval '2 hours'" };
    let set = format!("SET touched = touched - {two_hours}");
    database.run(format!("UPDATE samok_documents {set} WHERE {condition}")).await;
}

/// Makes PostgreSQL run `statement` when it commits such a `change` to a document.
pub(crate) async fn at_commit(database: &Database, change: &str, statement: &str) {
    let sql = format!(
        "CREATE FUNCTION at_commit() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN {statement}; RETURN NULL; END';
        CREATE CONSTRAINT TRIGGER at_commit AFTER {change} ON samok_documents
            INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION at_commit()"
    );
    database.run(sql).await;
}
