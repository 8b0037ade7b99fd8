//! What servers on one PostgreSQL database tell each other.

use std::time::Duration;

use futures_util::future::join_all;
use samok_rooms::{News, Store};

use super::support::{Database, next, next_change, open, open_seated, play};

samok_testkit::on_postgres!(
    the_other_server_hears_each_change_once_and_in_order,
    signals_reach_only_the_others_whole_and_in_order,
    a_notice_that_cannot_be_read_asks_for_a_reload
);

async fn the_other_server_hears_each_change_once_and_in_order(database: &Database) {
    let (here, id, tokens) = open_seated(database).await;
    let there = open(database).await;
    let mut both = [here.subscribe(), there.subscribe()];

    join_all((1..=4).map(|ply| here.apply(id, &tokens[(ply - 1) % 2], play(ply, 4)))).await;
    for news in &mut both {
        for version in 3..=6 {
            assert_eq!(next_change(news).await.version(), version);
        }
    }
    assert_eq!(there.expire(Duration::ZERO).await, Ok(1));
    for news in &mut both {
        assert_eq!(next(news).await, News::RoomRemoved(id));
    }
}

async fn signals_reach_only_the_others_whole_and_in_order(database: &Database) {
    let (here, there) = (open(database).await, open(database).await);
    let (mut own, mut news) = (here.subscribe(), there.subscribe());
    let id = "a".repeat(20).parse().unwrap();
    let longest = "\0".repeat(Store::MAX_SIGNAL_BYTES);
    let texts = ["on", "off", "on", "'한 \"글\\", &longest];
    assert!(texts.iter().all(|text| here.signal(id, text)));
    assert!(!here.signal(id, &format!("{longest}x")));
    for text in texts {
        assert_eq!(next(&mut news).await, News::Signal(id, text.into()));
    }
    there.signal(id, "back");
    assert_eq!(next(&mut own).await, News::Signal(id, "back".into()));
}

async fn a_notice_that_cannot_be_read_asks_for_a_reload(database: &Database) {
    let store = open(database).await;
    let mut news = store.subscribe();
    database.run("NOTIFY samok_rooms, 'ff 0 {\"later\":1}'").await;
    assert_eq!(next(&mut news).await, News::Missed);
}
