//! No space left.

use std::process::Command;

use futures_util::FutureExt;
use samok_rooms::{Store, StoreError};
use samok_rules::Player;

use super::support::{Database, at_commit, moves, open, play, rooms_in, seated};

samok_testkit::on_postgres!(fails_the_whole_batch_and_recovers);

const CHILD_DATABASE: &str = "SAMOK_TEST_LIMITED_DATABASE";

/// Runs itself again in a process whose files cannot grow past a limit.
#[tokio::test]
async fn sqlite_keeps_just_what_it_acknowledged() {
    if let Ok(url) = std::env::var(CHILD_DATABASE) {
        return fill(&url).await;
    }
    let database = Database::sqlite();
    let child = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$@\"", "sh"])
        .arg(std::env::current_exe().unwrap())
        .args([
            "--exact",
            "store::full_disk::sqlite_keeps_just_what_it_acknowledged",
            "--nocapture",
        ])
        .env(CHILD_DATABASE, &database.url)
        .output()
        .unwrap();
    assert!(child.status.success(), "{child:?}");
    let output = String::from_utf8(child.stdout).unwrap();
    let acknowledged = output.matches("<stored>").count() as u64;
    assert!(acknowledged > 1, "{output}");

    let store = open(&database).await;
    assert_eq!(rooms_in(&store).await, acknowledged);
    seated(&store).await;
}

async fn fill(url: &str) {
    let store = Store::open(url).await.unwrap();
    let (id, [one, _]) = seated(&store).await;
    println!("<stored>");
    for _ in 0..1000 {
        match store.create(None, Player::One, None).await {
            Ok(_) => println!("<stored>"),
            Err(error) => {
                assert_eq!(error, StoreError::Full);
                break;
            }
        }
    }
    // A move is smaller than a new room, so one may still fit.
    let resign = samok_rooms::Action::Resign { game: None };
    let _ = store.apply(id, &one, play(1, 4)).await;
    let (before, mut news) = (store.get(id).await.unwrap(), store.subscribe());
    assert_eq!(store.apply(id, &one, resign).await, Err(StoreError::Full.into()));
    assert_eq!(store.get(id).await, Ok(before));
    assert_eq!(store.ping().await, Err(StoreError::Full));
    assert_eq!(news.next().now_or_never(), None);
}

/// A trigger stands in for the disk: it raises PostgreSQL's own error, at the commit.
async fn fails_the_whole_batch_and_recovers(database: &Database) {
    let store = open(database).await;
    let (id, [one, _]) = seated(&store).await;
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
