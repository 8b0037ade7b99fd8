//! Clocks, which the stores themselves run.

use std::time::{Duration, Instant};

use samok_rooms::{Store, TimeControl, Token};
use samok_rules::Player;

use super::support::{Database, JOIN, eventually, open, play};

samok_testkit::on_both_engines!(
    time_passes_once_for_several_stores_and_not_at_all_for_none,
    an_idle_store_counts_no_time,
);

/// Makes a room in which the first player's hour has begun to run.
async fn start_a_clock(store: &Store) {
    let made = store.create(None, Player::One, TimeControl::new(3600, 0).ok());
    let ((room, host), guest) = (made.await.unwrap(), Token::random());
    for (token, action) in [(&guest, JOIN), (&host, play(1, 4)), (&guest, play(2, 4))] {
        store.apply(room.id(), token, action).await.unwrap();
    }
}

async fn uptime(database: &Database) -> Duration {
    let stored = database.run("SELECT CAST(uptime AS text) FROM samok_time").await;
    Duration::from_millis(stored[0].parse().unwrap())
}

async fn time_passes_once_for_several_stores_and_not_at_all_for_none(database: &Database) {
    let stores = [open(database).await, open(database).await, open(database).await];
    start_a_clock(&stores[0]).await;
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
    database.run("UPDATE samok_time SET uptime = uptime + 60000").await;
    eventually(async || (store.now().0 >= 60_000).then_some(()).ok_or(())).await;
    assert_eq!(uptime(database).await, Duration::from_secs(60));
}
