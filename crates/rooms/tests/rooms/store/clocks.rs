//! Clocks, which the stores themselves run.

use std::time::{Duration, Instant};

use samok_rooms::{Refusal, RoomId, Store, TimeControl, Token};
use samok_rules::{GameEnd, Player};

use super::support::{Database, JOIN, eventually, next_change, open, play, skip};

samok_testkit::on_both_engines!(
    a_game_is_lost_on_time_with_nobody_asking_and_only_once,
    time_passes_once_for_several_stores_and_not_at_all_for_none,
    an_idle_store_counts_no_time,
);

/// A room in which the first player's hour has begun to run, and that player's token.
async fn running(store: &Store) -> (RoomId, Token) {
    let made = store.create(None, Player::One, TimeControl::new(3600, 0).ok());
    let ((room, host), guest) = (made.await.unwrap(), Token::random());
    for (token, action) in [(&guest, JOIN), (&host, play(1, 4)), (&guest, play(2, 4))] {
        store.apply(room.id(), token, action).await.unwrap();
    }
    (room.id(), host)
}

async fn uptime(database: &Database) -> Duration {
    let stored = database.run("SELECT CAST(uptime AS text) FROM samok_time").await;
    Duration::from_millis(stored[0].parse().unwrap())
}

async fn a_game_is_lost_on_time_with_nobody_asking_and_only_once(database: &Database) {
    let store = open(database).await;
    let (id, host) = running(&store).await;
    let mut news = store.subscribe();
    skip(database, 3600).await;
    let room = next_change(&mut news).await;
    assert_eq!((room.version(), room.end()), (5, Some(GameEnd::Time { winner: Player::Two })));
    assert_eq!(store.apply(id, &host, play(3, 4)).await, Err(Refusal::GameOver.into()));
    assert_eq!(open(database).await.get(id).await, Ok(Some(room)));
    assert!(database.run("SELECT id FROM samok_documents WHERE due IS NOT NULL").await.is_empty());
}

async fn time_passes_once_for_several_stores_and_not_at_all_for_none(database: &Database) {
    let stores = [open(database).await, open(database).await, open(database).await];
    running(&stores[0]).await;
    let reached = async |least: Duration| {
        eventually(async || Some(uptime(database).await).filter(|&it| it > least).ok_or(())).await
    };
    let start = Instant::now();
    let first = reached(Duration::ZERO).await;
    let counted = reached(first + Duration::from_secs(2)).await - first;
    assert!(counted < start.elapsed() + Duration::from_millis(500), "{counted:?} were counted");
    for store in stores {
        store.close().await;
    }

    let before = uptime(database).await;
    database.run("UPDATE samok_time SET counted = counted - 7200000").await;
    let (start, _store) = (Instant::now(), open(database).await);
    let counted = reached(before).await - before;
    assert!(counted < start.elapsed() + Duration::from_millis(500), "two hours away: {counted:?}");
}

async fn an_idle_store_counts_no_time(database: &Database) {
    let store = open(database).await;
    // The store shows that it has beaten by learning of this.
    skip(database, 60).await;
    eventually(async || (store.now().0 >= 60_000).then_some(()).ok_or(())).await;
    assert_eq!(uptime(database).await, Duration::from_secs(60));
}
