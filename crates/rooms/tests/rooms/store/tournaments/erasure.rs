//! Deleting and expiring: nothing stays behind, and other rooms go on meanwhile.

use std::cell::Cell;

use samok_rooms::tournament::{Amendment, Command, TournamentRefusal as Refusal};
use samok_rooms::{Name, News};

use super::Hosted;
use crate::store::support::{Database, HOUR, age, next, open, open_seated, play, seated};

samok_testkit::on_both_engines!(
    a_tournament_goes_with_its_rooms_and_only_when_all_are_idle,
    a_move_is_stored_in_the_middle_of_a_long_series_expiry,
    what_a_crash_left_of_a_deletion_stays_hidden_and_is_removed,
);

async fn a_tournament_goes_with_its_rooms_and_only_when_all_are_idle(database: &Database) {
    let store = open(database).await;
    let [deleted, idle] =
        [Hosted::of(&store, 4, |_| {}).await, Hosted::of(&store, 4, |_| {}).await];
    let (room, games) = (deleted.start(1).await[0].room, idle.start(1).await);
    let mut news = store.subscribe();
    let by_pupil = store.delete_tournament(deleted.code, &deleted.pupils[0]).await;
    assert_eq!(by_pupil, Err(Refusal::NotHost.into()));
    store.delete_tournament(deleted.code, &deleted.host).await.unwrap();
    while next(&mut news).await != News::RoomRemoved(room) {}
    assert_eq!(store.tournament(deleted.code).await, Ok(None));
    assert_eq!(
        database.run("SELECT id FROM samok_documents").await.len(),
        1 + 4 + 2 + 2,
        "the other one's"
    );

    age(database, "true").await;
    idle.play(&store, &games[0], "4").await;
    assert_eq!(store.expire(HOUR).await, Ok(0));
    age(database, "true").await;
    assert_eq!(store.expire(HOUR).await, Ok(2));
    assert!(database.run("SELECT id FROM samok_documents").await.is_empty());
}

async fn a_move_is_stored_in_the_middle_of_a_long_series_expiry(database: &Database) {
    let (store, old, _) = open_seated(database).await;
    let series = format!(
        "INSERT INTO samok_documents (id, version, kind, owner, touched, state)
        WITH RECURSIVE games (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM games WHERE number < 5000)
        SELECT id || '/' || number, 1, 'game', id, touched, '' FROM games, samok_documents WHERE id = '{old}'"
    );
    database.run(series).await;
    age(database, "true").await;
    let ((id, tokens), has_ended) = (seated(&store).await, Cell::new(false));
    let expiry = async {
        assert_eq!(store.expire(HOUR).await, Ok(1));
        has_ended.set(true);
    };
    let moves = async {
        for ply in 1..=6 {
            store.apply(id, &tokens[(ply - 1) % 2], play(ply, 4)).await.unwrap();
        }
        assert!(!has_ended.get(), "the moves waited for all of it");
    };
    tokio::join!(expiry, moves);
    assert_eq!(database.run("SELECT id FROM samok_documents").await, [id.as_str()]);
}

async fn what_a_crash_left_of_a_deletion_stays_hidden_and_is_removed(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 4, |_| {}).await;
    hosted.start(1).await;
    database
        .run("UPDATE samok_documents SET kind = 'gone', state = '' WHERE kind = 'tournament'")
        .await;
    assert_eq!(store.tournament(hosted.code).await, Ok(None));
    assert_eq!(store.expire(HOUR).await, Ok(2));
    assert!(database.run("SELECT id FROM samok_documents").await.is_empty());
}

#[tokio::test]
async fn no_name_stays_in_sqlites_files_after_a_deletion_or_an_expiry() {
    let database = Database::sqlite();
    let store = open(&database).await;
    let count = |word: &str| {
        let bytes = database.contents().into_values().collect::<Vec<_>>().concat();
        String::from_utf8_lossy(&bytes).matches(word).count()
    };
    // Their rows share pages, which split and merge as the rows grow.
    let mut classes = Vec::new();
    for word in ["deleted", "expired", "kept"] {
        classes
            .push((word, Hosted::of(&store, 0, |it| it.title = Name::parse(word).unwrap()).await));
    }
    for number in 0..60 {
        for (word, hosted) in &mut classes {
            hosted.enrol(&format!("{word} {number}")).await.unwrap();
            let name = Name::parse(&format!("{word} anew as {}", number / 2)).unwrap();
            let change = Amendment { name, ..Amendment::default() };
            hosted.order(Command::Amend { player: number / 2, change }).await.unwrap();
        }
    }
    for (word, hosted) in &classes {
        hosted.start(1).await;
        assert!(count(word) > 60);
    }
    store.delete_tournament(classes[0].1.code, &classes[0].1.host).await.unwrap();
    assert_eq!(count("deleted"), 0);
    age(&database, &format!("coalesce(owner, id) = '{}'", classes[1].1.code)).await;
    assert_eq!(store.expire(HOUR).await, Ok(30));
    assert_eq!((count("expired"), classes[2].1.now().await.standings().len()), (0, 60));
}
