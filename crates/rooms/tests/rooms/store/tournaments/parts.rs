//! A change costs what it changes: the rows that are written, and those that are read.

use samok_rooms::tournament::{Amendment, Command};
use samok_rooms::{Name, StoreError};

use super::Hosted;
use crate::store::support::{Database, open};

samok_testkit::on_both_engines!(
    a_change_writes_the_head_and_only_the_parts_that_it_alters,
    a_tournament_that_breaks_the_rules_is_damage,
);

// On SQLite, a store reads everything again after another program has written.
samok_testkit::test_with_postgres! {
    fn on_postgres_another_store_reads_only_the_parts_that_have_changed() {
        samok_testkit::block_on(only_changed_parts_are_read(&Database::postgres()));
    }
}

fn rename(player: usize, name: &str) -> Command {
    let change = Amendment { name: Name::parse(name).unwrap(), ..Amendment::default() };
    Command::Amend { player, change }
}

async fn a_change_writes_the_head_and_only_the_parts_that_it_alters(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 12, |rules| rules.has_return_games = false).await;
    hosted.start(1).await;
    hosted.settle_all(|_| None).await;
    let game = hosted.start(2).await.remove(4);
    let (code, old) = (hosted.code, if database.file().is_some() { "0" } else { "'epoch'" });
    let written = async || {
        let ids = format!("SELECT id FROM samok_documents WHERE touched <> {old} ORDER BY kind");
        let ids = database.run(ids).await;
        database.run(format!("UPDATE samok_documents SET touched = {old}")).await;
        ids.join(" ")
    };
    written().await;
    hosted.order(rename(7, "새 이름")).await.unwrap();
    assert_eq!(written().await, format!("{code}/player/7 {code}"));
    hosted.play(&store, &game, "121212").await;
    assert_eq!(written().await, game.room.as_str());
    hosted.play(&store, &game, "1212121").await;
    assert_eq!(written().await, format!("{code}/pairing/1/4 {} {code}", game.room));
}

async fn only_changed_parts_are_read(database: &Database) {
    let (here, there) = (open(database).await, open(database).await);
    let hosted = Hosted::of(&here, 4, |_| {}).await;
    there.tournament(hosted.code).await.unwrap();
    // Reading this part again would fail.
    database.run("UPDATE samok_documents SET state = '' WHERE id LIKE '%/player/0'").await;
    hosted.order(rename(1, "새 이름")).await.unwrap();
    for round in 1..=2 {
        hosted.start(round).await;
        assert_eq!(there.tournament(hosted.code).await, Ok(Some(hosted.now().await)));
        hosted.settle_all(|_| Some(true)).await;
    }
    assert_eq!(there.tournament(hosted.code).await, Ok(Some(hosted.now().await)));
    assert!(open(database).await.tournament(hosted.code).await.is_err());
}

async fn a_tournament_that_breaks_the_rules_is_damage(database: &Database) {
    let hosted = Hosted::of(&open(database).await, 2, |_| {}).await;
    let players = hosted.start(1).await[0].players;
    let players = format!("[{},{}]", players[0], players[1]);
    // It has never read the tournament whole, so it knows no part.
    let (store, code) = (open(database).await, hosted.code);
    for (row, sound, broken) in [
        ("", r#""games":2"#, r#""games":1"#),
        ("", r#""planned_rounds":3"#, r#""planned_rounds":0"#),
        ("", r#""byes":[]"#, r#""byes":[0]"#),
        ("", r#""byes":[]"#, r#""byes":[2]"#),
        ("", r#""circle":[]"#, r#""circle":[7]"#),
        ("", r#""open":true"#, r#""open":true,"prize":1"#),
        ("", r#""players":2"#, r#""players":1"#),
        ("", r#""players":2"#, r#""players":3"#),
        ("", r#""pairings":1"#, r#""pairings":4000000000000"#),
        ("/pairing/0/0", &players, "[0,9]"),
        ("/pairing/0/0", r#""moves":"""#, r#""moves":"8""#),
        ("/pairing/0/0", r#""end":null"#, r#""end":{"by":"four","winner":1}"#),
        ("/pairing/0/0", r#""end":null"#, r#""end":{"by":"decision","winner":1,"why":1}"#),
        ("/pairing/0/0", r#""end":null"#, r#""end":null,"forfeit":true"#),
        ("/player/0", r#""name":"pupil 0""#, r#""name":"""#),
        ("/player/0", r#""removed":false"#, r#""removed":true,"waiting":true"#),
    ] {
        let row = format!("WHERE id = '{code}{row}'");
        let clean =
            database.run(format!("SELECT state FROM samok_documents {row}")).await.remove(0);
        let set = async |state| {
            database.run(format!("UPDATE samok_documents SET state = '{state}' {row}")).await
        };
        set(clean.replacen(sound, broken, 1)).await;
        assert!(matches!(store.tournament(code).await, Err(StoreError::Damaged(_))), "{broken}");
        set(clean).await;
    }
    assert_eq!(store.tournament(code).await, Ok(Some(hosted.now().await)));
}
