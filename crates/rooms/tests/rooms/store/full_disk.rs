//! No space left on PostgreSQL. The tests of the binary fill the disk under SQLite.

use futures_util::FutureExt;
use samok_rooms::StoreError;
use samok_rules::Player;

use super::support::{Database, at_commit, moves, open, open_seated, play, rooms_in};

samok_testkit::on_postgres!(fails_the_whole_batch_and_recovers);

/// A trigger stands in for the disk: it raises PostgreSQL's own error, at the commit.
async fn fails_the_whole_batch_and_recovers(database: &Database) {
    let (store, id, [one, _]) = open_seated(database).await;
    let mut news = store.subscribe();
    at_commit(database, "INSERT", "RAISE disk_full").await;
    let (created, played, repeated) = tokio::join!(
        store.create(None, Player::One, None),
        store.apply(id, &one, play(1, 4)),
        store.apply(id, &one, play(1, 4)),
    );
    assert_eq!(created.unwrap_err(), StoreError::Full);
    assert_eq!([played, repeated], [Err(StoreError::Full.into()), Err(StoreError::Full.into())]);
    assert_eq!((moves(&store, id).await.as_str(), rooms_in(&store).await), ("", 1));
    assert_eq!(news.next().now_or_never(), None);

    assert_eq!(open(database).await.ping().await, Err(StoreError::Full), "before any move");

    database.run("DROP TRIGGER at_commit ON samok_documents").await;
    assert_eq!((store.ping().await, rooms_in(&store).await), (Ok(()), 1));
    assert!(store.apply(id, &one, play(1, 5)).await.unwrap().changed);
}
