//! A database that is away, hung or locked.

use samok_rooms::{ChangeError, News, NewsReceiver, RoomId, Store, StoreError};
use samok_testkit::Relay;
use sqlx::{Connection, Executor};
use tokio::time::timeout;

use super::support::{
    Database, PATIENCE, at_commit, eventually, moves, next, next_change, open, open_seated, play,
    seated,
};

samok_testkit::on_postgres!(
    recovers_from_dropped_connections,
    recovers_from_silently_dead_connections,
    a_write_that_lands_after_it_was_given_up_is_announced
);

async fn assert_unavailable<T: std::fmt::Debug>(
    call: impl Future<Output = Result<T, impl Into<ChangeError>>>,
) {
    let answer = timeout(PATIENCE, call).await.expect("it hung").map_err(Into::into);
    assert!(matches!(answer, Err(ChangeError::Store(StoreError::Unavailable(_)))), "{answer:?}");
}

/// An outage makes a store repeat any change whose echo is still on its way. Notices keep their
/// order, so a signal from `other` comes after the last echo.
async fn subscribe_past_echoes(store: &Store, other: &Store, id: RoomId) -> NewsReceiver {
    let mut news = store.subscribe();
    assert!(other.signal(id, "last"));
    assert_eq!(next(&mut news).await, News::Signal(id, "last".into()));
    news
}

async fn recovers_from(database: &Database, outage: fn(&Relay)) {
    let relay = Relay::before(database);
    let (store, other) = (Store::open(&relay.url).await.unwrap(), open(database).await);
    let (id, [one, two]) = seated(&store).await;
    let mut news = subscribe_past_echoes(&store, &other, id).await;

    outage(&relay);
    tokio::join!(
        assert_unavailable(store.apply(id, &one, play(1, 1))),
        assert_unavailable(store.get(id)),
        assert_unavailable(store.ping()),
        assert_unavailable(Store::open(&relay.url)),
    );
    other.apply(id, &one, play(1, 4)).await.unwrap();

    relay.mend();
    // One from the writer and one from the listener.
    for _ in 0..2 {
        assert_eq!(next(&mut news).await, News::Missed);
    }
    assert_eq!(eventually(async || store.get(id).await).await.unwrap().game().to_string(), "4");
    other.apply(id, &two, play(2, 5)).await.unwrap();
    assert_eq!(next_change(&mut news).await.game().to_string(), "45");
    assert!(store.apply(id, &one, play(3, 6)).await.unwrap().changed);
}

async fn recovers_from_dropped_connections(database: &Database) {
    recovers_from(database, Relay::cut).await;
}

async fn recovers_from_silently_dead_connections(database: &Database) {
    recovers_from(database, Relay::silence).await;
}

async fn a_write_that_lands_after_it_was_given_up_is_announced(database: &Database) {
    let (store, other) = (open(database).await, open(database).await);
    let (id, [one, _]) = seated(&store).await;
    let mut news = subscribe_past_echoes(&store, &other, id).await;
    // A deferred trigger stalls the commit itself, as a slow disk would.
    at_commit(database, "UPDATE", "PERFORM pg_advisory_xact_lock(1)").await;
    let gate = database.connect_to_postgres().await;
    gate.batch_execute("SELECT pg_advisory_lock(1)").await.unwrap();

    assert_unavailable(store.apply(id, &one, play(1, 4))).await;
    assert_eq!(next(&mut news).await, News::Missed);
    assert_eq!(moves(&store, id).await, "");
    drop(gate);
    assert_eq!(next_change(&mut news).await.game().to_string(), "4");
    assert!(!store.apply(id, &one, play(1, 4)).await.unwrap().changed);
}

#[tokio::test]
async fn a_locked_file_refuses_moves_but_is_still_read() {
    let database = Database::sqlite();
    let (store, id, [one, _]) = open_seated(&database).await;
    let mut intruder = database.connect_to_file().await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    assert_unavailable(store.apply(id, &one, play(1, 1))).await;
    assert_eq!(moves(&store, id).await, "");
    intruder.close().await.unwrap();
    assert!(store.apply(id, &one, play(1, 4)).await.unwrap().changed);
}
