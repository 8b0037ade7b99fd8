//! Tournaments, and the rooms that are stored together with them.

use std::sync::Arc;

use futures_util::future::join_all;
use samok_rooms::tournament::{
    Admission, Amendment, Command, PairedGame, Rules, System, Tournament,
    TournamentRefusal as Refusal, Verdict,
};
use samok_rooms::{Action, ChangeError, Code, Name, News, Store, StoreError, Token};
use samok_rules::{GameEnd, Player};

use super::support::{Database, HOUR, age, next, open, open_fixture, play, rooms_in};

samok_testkit::on_both_engines!(
    the_last_move_of_a_game_is_stored_with_its_result_and_the_next_room,
    stores_that_race_start_a_round_once_and_lose_no_join_or_result,
    the_host_removes_reseats_settles_and_corrects,
    a_tournament_goes_with_its_rooms_and_only_when_all_are_idle,
    format_2_opens_whole,
    a_tournament_that_breaks_the_rules_is_damage,
);

/// A stored tournament, with the tokens of its members.
struct Hosted {
    store: Store,
    code: Code,
    host: Token,
    pupils: Vec<Token>,
}

fn join(name: &str) -> Command {
    Command::Join { name: Name::parse(name).unwrap().unwrap() }
}

fn amend(player: usize, is_removed: Option<bool>, is_seat_offered: Option<bool>) -> Command {
    let is_admitted = is_removed.map(|is_removed| !is_removed);
    Command::Amend {
        player,
        change: Amendment { is_admitted, is_seat_offered, ..Amendment::default() },
    }
}

impl Hosted {
    async fn of(store: &Store, size: usize, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = Rules {
            title: None,
            system: System::Swiss,
            rounds: 3,
            has_return_games: true,
            clock: None,
        };
        change(&mut rules);
        let (tournament, host) = store.create_tournament(rules).await.unwrap();
        let mut hosted =
            Self { store: store.clone(), code: tournament.code(), host, pupils: vec![] };
        for number in 0..size {
            hosted.enrol(&format!("pupil {number}")).await.unwrap();
        }
        hosted
    }

    async fn enrol(&mut self, name: &str) -> Result<(), ChangeError> {
        let token = Token::random();
        self.store.command(self.code, &token, join(name)).await?;
        self.pupils.push(token);
        Ok(())
    }

    async fn now(&self) -> Arc<Tournament> {
        self.store.tournament(self.code).await.unwrap().unwrap()
    }

    async fn order(&self, command: Command) -> Result<Arc<Tournament>, ChangeError> {
        self.store.command(self.code, &self.host, command).await
    }

    /// Starts a round, and gives its first games.
    async fn start(&self, round: usize) -> Vec<PairedGame> {
        let started = self.store.start_round(self.code, &self.host, round).await.unwrap();
        started.running().cloned().collect()
    }

    async fn play(&self, store: &Store, game: &PairedGame, moves: &str) {
        for (index, digit) in moves.bytes().enumerate() {
            let token = &self.pupils[game.players[index % 2]];
            store.apply(game.room, token, play(index + 1, digit - b'0')).await.unwrap();
        }
    }

    /// Settles every game of the round: `wins` says whether the first beats the second.
    async fn settle_all(&self, wins: impl Fn([usize; 2]) -> Option<bool>) {
        while let Some(game) = self.now().await.running().next().cloned() {
            let won = |first| Verdict::Won(if first { Player::One } else { Player::Two });
            let verdict = wins(game.players).map_or(Verdict::Draw, won);
            self.order(Command::Settle { room: game.room, verdict, is_correction: false })
                .await
                .unwrap();
        }
    }

    async fn half_points(&self, player: usize) -> u32 {
        self.now().await.standings().iter().find(|it| it.player == player).unwrap().half_points()
    }
}

async fn the_last_move_of_a_game_is_stored_with_its_result_and_the_next_room(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 3, |rules| rules.rounds = 1).await;
    let first = hosted.start(1).await.remove(0);
    let [starter, other] = first.players;
    assert_eq!(hosted.half_points(3 - starter - other).await, 4, "a bye is both games");
    let refused = store.start_round(hosted.code, &hosted.host, 2).await;
    assert_eq!(refused, Err(Refusal::RoundRunning.into()));

    hosted.play(&store, &first, "1212121").await;
    let second = hosted.now().await.game_of(starter).cloned().unwrap();
    assert_eq!((second.players, hosted.half_points(starter).await), ([other, starter], 2));
    for action in
        [Action::AskRematch { game: None }, Action::ReplaceToken { new: Token::random().hash() }]
    {
        let refused = store.apply(first.room, &hosted.pupils[starter], action).await;
        assert_eq!(refused, Err(samok_rooms::Refusal::InTournament.into()));
    }
    hosted.play(&store, &second, "121212343434565656212121434343656565777777").await;
    assert_eq!([hosted.half_points(starter).await, hosted.half_points(other).await], [3, 1]);
    assert!(hosted.now().await.is_finished());
    assert_eq!(
        store.start_round(hosted.code, &hosted.host, 2).await,
        Err(Refusal::NotNextRound.into())
    );

    let rooms = database.run("SELECT state FROM samok_documents WHERE kind = 'room'").await;
    assert!(rooms.len() == 2 && !rooms.concat().contains("pupil"), "a room holds no names");
    let all = database.run("SELECT state FROM samok_documents").await.concat();
    assert!(hosted.pupils.iter().chain([&hosted.host]).all(|it| !all.contains(&it.reveal())));
}

async fn stores_that_race_start_a_round_once_and_lose_no_join_or_result(database: &Database) {
    let stores = [open(database).await, open(database).await, open(database).await];
    let mut hosted = Hosted::of(&stores[0], 0, |rules| rules.has_return_games = false).await;
    let tokens: Vec<_> = (0..20).map(|_| Token::random()).collect();
    let joins = tokens.iter().zip(stores.iter().cycle()).enumerate();
    let joins = joins.map(|(number, (token, store))| {
        store.command(hosted.code, token, join(&number.to_string()))
    });
    join_all(joins).await.into_iter().for_each(|joined| drop(joined.unwrap()));
    let names =
        hosted.now().await.entrants().iter().map(|it| it.name().to_string()).collect::<Vec<_>>();
    hosted.pupils =
        names.iter().map(|name| tokens[name.parse::<usize>().unwrap()].clone()).collect();

    for round in 1..=3 {
        let starts = stores
            .iter()
            .cycle()
            .take(9)
            .map(|it| it.start_round(hosted.code, &hosted.host, round));
        let started: Vec<_> = join_all(starts).await.into_iter().map(Result::unwrap).collect();
        assert!(started.iter().all(|it| it == &started[0] && it.rounds().len() == round));
        assert_eq!(rooms_in(&stores[1]).await, 10 * round as u64);
        let games = started[0].running().zip(stores.iter().cycle());
        join_all(games.map(|(game, store)| hosted.play(store, game, "1212121"))).await;
        let points: u32 = hosted.now().await.standings().iter().map(|it| it.half_points()).sum();
        assert_eq!(points, 20 * round as u32);
    }
}

async fn the_host_removes_reseats_settles_and_corrects(database: &Database) {
    let store = open(database).await;
    let mut hosted = Hosted::of(&store, 4, |_| {}).await;
    let games = hosted.start(1).await;
    let [gone, stays] = games[0].players;
    hosted.play(&store, &games[0], "44").await;
    let by_pupil = store.command(hosted.code, &hosted.pupils[stays], amend(gone, Some(true), None));
    assert_eq!(by_pupil.await, Err(Refusal::NotHost.into()));
    let after = hosted.order(amend(gone, Some(true), None)).await.unwrap();
    assert_eq!((after.standings().len(), hosted.half_points(stays).await), (3, 4));
    assert_eq!(after.member(hosted.pupils[gone].hash()), Err(Refusal::Removed));
    assert_eq!(after.rounds()[0].pairings[0].games[0].game.to_string(), "44");
    let end = store.get(games[0].room).await.unwrap().unwrap().end();
    assert_eq!(end, Some(GameEnd::Decision { winner: Some(Player::Two) }));
    hosted.order(amend(gone, Some(false), None)).await.unwrap();
    assert_eq!(hosted.half_points(gone).await, 0);

    let (game, [unlucky, _]) = (&games[1], games[1].players);
    hosted
        .order(Command::Arrange { is_open: Some(false), rounds: None, is_paused: None })
        .await
        .unwrap();
    assert_eq!(hosted.enrol("late").await, Err(Refusal::DoorClosed.into()));
    assert_eq!(hosted.enrol(&format!("PUPIL{unlucky}")).await, Err(Refusal::NameTaken.into()));
    hosted.order(amend(unlucky, None, Some(true))).await.unwrap();
    hosted.enrol(&format!("PUPIL{unlucky}")).await.unwrap();
    assert_eq!(hosted.enrol(&format!("pupil {unlucky}")).await, Err(Refusal::NameTaken.into()));
    let old = hosted.pupils.swap_remove(unlucky);
    let refused = store.apply(game.room, &old, play(1, 4)).await;
    assert_eq!(refused, Err(samok_rooms::Refusal::NoSeat.into()));
    hosted.play(&store, game, "1212121").await;

    let settle =
        |is_correction| Command::Settle { room: game.room, verdict: Verdict::Draw, is_correction };
    assert_eq!(
        hosted.order(settle(false)).await,
        Err(Refusal::NotRunning.into()),
        "it ended first"
    );
    assert_eq!(hosted.half_points(unlucky).await, 2);
    let corrected = hosted.order(settle(true)).await.unwrap();
    assert_eq!(hosted.order(settle(true)).await, Ok(corrected), "a repeat changes nothing");
    assert_eq!(hosted.half_points(unlucky).await, 1);
}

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

async fn format_2_opens_whole(database: &Database) {
    let store = open_fixture(database, 2).await;
    let room = store.get("qwtn5kncp9h95mwgyx4w".parse().unwrap()).await.unwrap().unwrap();
    assert_eq!((room.game_number(), room.clock().unwrap().control().initial()), (2, 5));
    let first = store.finished_game(&room, 1).await.unwrap().unwrap();
    assert_eq!(
        (first.game.to_string(), first.end),
        ("44".into(), GameEnd::Time { winner: Player::Two })
    );

    let token = |digit: usize| format!("{digit:x}").repeat(32).parse().unwrap();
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

async fn a_tournament_that_breaks_the_rules_is_damage(database: &Database) {
    let store = open(database).await;
    let hosted = Hosted::of(&store, 2, |_| {}).await;
    hosted.start(1).await;
    let clean =
        database.run("SELECT state FROM samok_documents WHERE kind = 'tournament'").await.remove(0);
    for (sound, broken) in [
        (r#""games":2"#, r#""games":1"#),
        (r#""planned_rounds":3"#, r#""planned_rounds":0"#),
        (r#""byes":[]"#, r#""byes":[0]"#),
        (r#""byes":[]"#, r#""byes":[2]"#),
        (r#""circle":[]"#, r#""circle":[7]"#),
        ("[0,1]", "[0,9]"),
        (r#""moves":"""#, r#""moves":"8""#),
        (r#""end":null"#, r#""end":{"by":"four","winner":1}"#),
        (r#""end":null"#, r#""end":{"by":"decision","winner":1,"why":1}"#),
        (r#""name":"pupil 0""#, r#""name":"""#),
        (r#""open":true"#, r#""open":true,"prize":1"#),
    ] {
        let state = clean.replacen(sound, broken, 1);
        database
            .run(format!("UPDATE samok_documents SET state = '{state}' WHERE kind = 'tournament'"))
            .await;
        assert!(
            matches!(store.tournament(hosted.code).await, Err(StoreError::Damaged(_))),
            "{broken}"
        );
    }
}

async fn in_memory() -> Store {
    Store::open("sqlite::memory:").await.unwrap()
}

#[tokio::test]
async fn in_a_round_robin_ties_go_to_whoever_beat_the_stronger_and_else_are_shared() {
    let change =
        |rules: &mut Rules| (rules.system, rules.has_return_games) = (System::RoundRobin, false);
    let hosted = Hosted::of(&in_memory().await, 4, change).await;
    // 0 and 1 have two wins each, and 2 and 3 have one each.
    let wins = [[0, 1], [0, 2], [1, 2], [1, 3], [2, 3], [3, 0]];
    for round in 1..=3 {
        hosted.start(round).await;
        hosted.settle_all(|players| Some(wins.contains(&players))).await;
    }
    let table = |it: &Tournament| {
        let rows = it.standings().into_iter();
        rows.map(|it| (it.rank, it.player, it.buchholz_halves, it.sonneborn_berger_quarters))
            .collect::<Vec<_>>()
    };
    assert!(hosted.now().await.is_finished());
    assert_eq!(
        table(&*hosted.now().await),
        [(1, 0, 8, 12), (2, 1, 8, 8), (3, 3, 10, 8), (4, 2, 10, 4)]
    );

    let drawn = Hosted::of(&hosted.store, 2, change).await;
    drawn.start(1).await;
    drawn.settle_all(|_| None).await;
    assert_eq!(table(&*drawn.now().await), [(1, 0, 1, 1), (1, 1, 1, 1)]);
}

#[tokio::test]
async fn a_bye_does_not_rank_above_a_win() {
    let hosted = Hosted::of(&in_memory().await, 3, |rules| rules.has_return_games = false).await;
    let [winner, _] = hosted.start(1).await[0].players;
    hosted.settle_all(|_| Some(true)).await;
    let ranks: Vec<_> =
        hosted.now().await.standings().iter().map(|it| (it.rank, it.byes)).collect();
    assert!(ranks.contains(&(1, 0)) && hosted.half_points(winner).await == 2, "{ranks:?}");
}

#[tokio::test]
async fn a_latecomer_to_a_round_robin_takes_the_empty_seat_and_then_it_is_full() {
    let mut hosted =
        Hosted::of(&in_memory().await, 3, |rules| rules.system = System::RoundRobin).await;
    hosted.start(1).await;
    hosted.enrol("late").await.unwrap();
    assert_eq!(hosted.enrol("later").await, Err(Refusal::Full.into()));
    hosted.settle_all(|_| None).await;
    assert_eq!(hosted.start(2).await.len(), 2);
}

#[tokio::test]
async fn the_largest_field_is_paired_and_one_more_is_refused() {
    let mut hosted = Hosted::of(&in_memory().await, Tournament::MAX_PLAYERS, |_| {}).await;
    assert_eq!(hosted.enrol("one more").await, Err(Refusal::Full.into()));
    assert_eq!(hosted.start(1).await.len(), 128);
    assert_eq!(rooms_in(&hosted.store).await, 128);
}
