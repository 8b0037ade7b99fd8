//! Tournaments in the stored formats.

use samok_rooms::tournament::{Admission, Verdict};
use samok_rooms::{StoreError, Token};
use samok_rules::{GameEnd, Player};

use super::Hosted;
use crate::store::support::{Database, open, open_fixture, restore_fixture};

samok_testkit::on_both_engines!(
    format_2_opens_whole,
    a_damaged_tournament_does_not_stop_the_migration,
    format_3_opens_whole,
);

fn token(digit: usize) -> Token {
    format!("{digit:x}").repeat(32).parse().unwrap()
}

async fn format_2_opens_whole(database: &Database) {
    let store = open_fixture(database, 2).await;
    let room = store.get("qwtn5kncp9h95mwgyx4w".parse().unwrap()).await.unwrap().unwrap();
    assert_eq!((room.game_number(), room.clock().unwrap().control().initial()), (2, 5));
    let first = store.finished_game(&room, 1).await.unwrap().unwrap();
    assert_eq!(
        (first.game.to_string(), first.end),
        ("44".into(), GameEnd::Time { winner: Player::Two })
    );

    let hosted = Hosted {
        store,
        code: "T6HAP6".parse().unwrap(),
        host: token(15),
        pupils: (0..5).map(token).collect(),
    };
    let now = hosted.now().await;
    let standings = now.standings().into_iter();
    let table: Vec<_> =
        standings.map(|it| (now.entrants()[it.player].name().as_str(), it.half_points())).collect();
    assert_eq!(table, [("토끼", 4), ("수달", 3), ("판다", 2), ("O'<b>", 0)]);
    assert_eq!(now.rules().title.as_ref().unwrap().as_str(), "5학년 2반");
    assert_eq!(
        now.entrants()
            .iter()
            .filter(|it| it.admission == Admission::Removed || it.is_seat_offered)
            .count(),
        2
    );
    let running = now.running().next().unwrap();
    let clock = *hosted.store.get(running.room).await.unwrap().unwrap().clock().unwrap();
    assert_eq!(clock.running(), Some(Player::Two));
    hosted.play(&hosted.store, running, "4455667").await;
    assert_eq!(hosted.start(2).await.len(), 2);
}

async fn a_damaged_tournament_does_not_stop_the_migration(database: &Database) {
    restore_fixture(database, 2).await;
    let damaged = [
        ("AAAAAA", "{"),
        ("CCCCCC", "[1]"),
        ("DDDDDD", r#"{"players":7,"rounds":"x"}"#),
        ("EEEEEE", r#"{"players":["x"],"rounds":["y",{"pairings":3}]}"#),
    ];
    for (code, state) in damaged {
        let row = format!(
            "SELECT '{code}', version, kind, touched, '{state}' FROM samok_documents WHERE id = 'T6HAP6'"
        );
        database
            .run(format!("INSERT INTO samok_documents (id, version, kind, touched, state) {row}"))
            .await;
    }
    let store = open(database).await;
    for (code, state) in damaged {
        let read = store.tournament(code.parse().unwrap()).await;
        assert!(matches!(read, Err(StoreError::Damaged(_))), "{state}");
    }
    assert_eq!(
        store.tournament("T6HAP6".parse().unwrap()).await.unwrap().unwrap().entrants().len(),
        5
    );
}

async fn format_3_opens_whole(database: &Database) {
    let store = open_fixture(database, 3).await;
    let code = database.run("SELECT id FROM samok_documents WHERE kind = 'tournament'").await;
    let (code, pupils) = (code[0].parse().unwrap(), (0..7).map(token).collect());
    let hosted = Hosted { store, code, host: token(15), pupils };
    let now = hosted.now().await;
    let hosting = now.hosting(token(14).hash(), now.changed_at()).unwrap();
    assert_eq!((hosting.is_first, hosting.has_link), (false, true));
    let out = [Admission::Removed, Admission::Waiting].map(|it| now.with_admission(it).count());
    assert_eq!((out, now.entrants()[6].name().as_str()), ([1, 1], "지각생"));
    let verdicts = now.pairings().iter().flat_map(|it| &it.games).map(|game| game.verdict());
    let won = |player| Some(Verdict::Won(player));
    assert_eq!(
        verdicts.collect::<Vec<_>>(),
        [Some(Verdict::BothAbsent), None, won(Player::Two), won(Player::One), None, None]
    );
    let [paused, replayed] = [0, 2].map(|table| now.pairings()[table].running().unwrap());
    assert!(hosted.room(paused).await.is_paused());
    hosted.play(&hosted.store, replayed, "1212121").await;
    let postponed = hosted.now().await.game_of(replayed.players[0]).cloned().unwrap();
    hosted.play(&hosted.store, &postponed, "4444").await;
    assert_eq!(hosted.room(&postponed).await.clock().unwrap().running(), None);
    hosted.settle_all(|_| None).await;
    assert_eq!(hosted.start(2).await.len(), 2);
}
