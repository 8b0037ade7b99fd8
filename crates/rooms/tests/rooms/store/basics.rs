//! What one store promises.

use std::time::Duration;

use futures_util::{FutureExt, future::join_all};
use samok_rooms::{Action, ChangeError, Name, News, Refusal, Store, StoreError, Token};
use samok_rules::Player;

use super::support::{
    Database, HOUR, JOIN, age, eventually, moves, next, next_change, open, open_seated, play,
    rooms_in, seated,
};

samok_testkit::on_both_engines!(
    every_state_of_a_series_reads_back,
    actions_on_one_room_in_one_batch_follow_each_other,
    closing_finishes_and_announces_what_a_caller_left_behind,
    only_idle_rooms_expire,
);

async fn every_state_of_a_series_reads_back(database: &Database) {
    let store = open(database).await;
    let name = Name::parse("흑돌 '); \"\\ %s $1 😀").unwrap();
    let (mut model, host) = store.create(name.clone(), Player::Two, None).await.unwrap();
    let (id, guest) = (model.id(), Token::random());
    assert_eq!(store.get(id).await, Ok(Some(model.clone())));

    let game = |moves: &'static str, first: usize| {
        (1..)
            .zip(moves.bytes())
            .map(move |(ply, digit)| ((first + ply - 1) % 2, play(ply, digit - b'0')))
    };
    let rematch = || [0, 1].map(|person| (person, Action::AskRematch { game: None }));
    let script = [(1, Action::Join { name })]
        .into_iter()
        .chain(game("4455667", 1))
        .chain(rematch())
        .chain(game("121212343434565656212121434343656565777777", 0))
        .chain(rematch())
        .chain([(1, Action::Resign { game: None })]);
    for (person, action) in script {
        let token = [&host, &guest][person];
        model.apply(token.hash(), &action).unwrap();
        assert_eq!(store.apply(id, token, action).await.unwrap().room, model);
        assert_eq!(store.get(id).await, Ok(Some(model.clone())));
    }
    store.close().await;
    let store = open(database).await;
    assert_eq!(store.get(id).await, Ok(Some(model.clone())));
    let mut series = Vec::new();
    for number in 0..=4 {
        let game = store.finished_game(&model, number).await.unwrap();
        series.extend(
            game.map(|it| format!("{number} {} {:?} {:?}", it.game, it.end.by(), it.host_player)),
        );
    }
    let drawn = "2 121212343434565656212121434343656565777777 FullBoard One";
    assert_eq!(series, ["1 4455667 Four Two", drawn, "3  Resignation Two"]);
    assert_eq!(rooms_in(&store).await, 1, "a game that is kept is no room");

    let stored = database.run("SELECT state FROM samok_documents").await.concat();
    assert!(stored.contains("흑돌"));
    assert!(!stored.contains(&host.reveal()) && !stored.contains(&guest.reveal()));

    age(database, "kind = 'game'").await;
    assert_eq!(store.expire(HOUR).await, Ok(0));
    assert!(
        store.finished_game(&model, 1).await.unwrap().is_some(),
        "it stays while its room does"
    );
    age(database, "true").await;
    assert_eq!(store.expire(HOUR).await, Ok(1));
    assert!(database.run("SELECT id FROM samok_documents").await.is_empty());
}

// The test's runtime has one thread, so all that is queued before a yield is one batch.
async fn actions_on_one_room_in_one_batch_follow_each_other(database: &Database) {
    let (store, id, [one, two]) = open_seated(database).await;
    let mut news = store.subscribe();
    let batch =
        [(&one, 1, 4), (&one, 1, 4), (&one, 1, 5), (&one, 2, 5), (&two, 2, 3), (&one, 3, 2)];
    let answers = join_all(batch.map(|(who, ply, column)| store.apply(id, who, play(ply, column))));
    let answers = answers.await.into_iter().map(|it| it.map(|it| (it.room.version(), it.changed)));
    let [stale, out_of_turn] = [Refusal::Stale, Refusal::OutOfTurn].map(|it| Err(it.into()));
    let expected =
        [Ok((3, true)), Ok((3, false)), stale, out_of_turn, Ok((4, true)), Ok((5, true))];
    assert_eq!(answers.collect::<Vec<_>>(), expected);
    for expected in ["4", "43", "432"] {
        assert_eq!(next_change(&mut news).await.game().to_string(), expected);
    }
    assert_eq!(moves(&store, id).await, "432");
    assert_eq!(news.next().now_or_never(), None);
}

async fn closing_finishes_and_announces_what_a_caller_left_behind(database: &Database) {
    let (store, id, [one, _]) = open_seated(database).await;
    let mut news = store.subscribe();
    assert_eq!(store.apply(id, &one, play(1, 4)).now_or_never(), None);
    store.close().await;
    assert!(matches!(store.ping().await, Err(StoreError::Unavailable(_))));
    assert_eq!(next_change(&mut news).await.version(), 3);
    assert_eq!(news.next().await, None);
    assert_eq!(moves(&open(database).await, id).await, "4");
}

async fn only_idle_rooms_expire(database: &Database) {
    let store = open(database).await;
    let rooms = join_all((0..450).map(|_| store.create(None, Player::One, None))).await;
    let ids: Vec<_> = rooms.into_iter().map(|room| room.unwrap().0.id()).collect();
    age(database, "true").await;
    store.apply(ids[0], &Token::random(), JOIN).await.unwrap();

    let mut news = store.subscribe();
    assert_eq!(store.expire(Duration::MAX).await, Ok(0));
    assert_eq!(store.expire(Duration::from_secs(3 * 3600)).await, Ok(0));
    assert_eq!(store.expire(Duration::from_secs(3600)).await, Ok(449));
    assert_eq!(rooms_in(&store).await, 1);
    assert!(store.get(ids[0]).await.unwrap().is_some());
    assert_eq!(store.get(ids[1]).await, Ok(None));
    assert_eq!(store.apply(ids[1], &Token::random(), JOIN).await, Err(ChangeError::NoRoom));
    while next(&mut news).await != News::RoomRemoved(ids[1]) {}
}

#[tokio::test]
async fn a_flood_is_refused_and_a_slow_subscriber_is_told() {
    let store = Store::open("sqlite::memory:").await.unwrap();
    let (id, _) = seated(&store).await;
    let mut gets: Vec<_> = (0..20_000).map(|_| Box::pin(store.get(id))).collect();
    let at_once: Vec<_> = gets.iter_mut().filter_map(FutureExt::now_or_never).collect();
    assert_eq!(at_once.len(), 20_000 - 16_384);
    assert!(at_once.iter().all(|answer| matches!(answer, Err(StoreError::Unavailable(_)))));
    eventually(async || store.ping().await).await;

    let mut news = store.subscribe();
    for _ in 0..20 {
        join_all((0..500).map(|_| store.create(None, Player::One, None))).await;
    }
    assert_eq!(store.expire(Duration::ZERO).await, Ok(10_001));
    assert_eq!(next(&mut news).await, News::Missed);
}
