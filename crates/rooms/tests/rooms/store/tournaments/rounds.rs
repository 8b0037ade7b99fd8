//! Starting rounds, and filing their games.

use futures_util::future::join_all;
use samok_rooms::tournament::{Tournament, TournamentRefusal as Refusal};
use samok_rooms::{Action, Token};

use super::{Hosted, amend, in_memory, join, round_robin};
use crate::store::support::{Database, open, rooms_in};

samok_testkit::on_both_engines!(
    the_last_move_of_a_game_is_stored_with_its_result_and_the_next_room,
    stores_that_race_start_a_round_once_and_lose_no_join_or_result,
);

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

#[tokio::test]
async fn the_largest_field_is_paired_and_one_more_is_refused() {
    let mut hosted = Hosted::of(&in_memory().await, Tournament::MAX_PLAYERS, |_| {}).await;
    assert_eq!(hosted.enrol("one more").await, Err(Refusal::Full.into()));
    assert_eq!(hosted.start(1).await.len(), 128);
    assert_eq!(rooms_in(&hosted.store).await, 128);
}

#[tokio::test]
async fn a_round_robin_repeats_no_pair_when_players_go_and_come_back() {
    for gone in [[0, 1], [1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]] {
        let mut hosted = Hosted::of(&in_memory().await, 4, round_robin).await;
        let mut pairs = hosted.start(1).await;
        hosted.settle_all(|_| None).await;
        for player in gone {
            hosted.order(amend(player, Some(true), None)).await.unwrap();
        }
        hosted.enrol("E").await.unwrap();
        for player in [4, gone[0]] {
            hosted.order(amend(player, Some(false), None)).await.unwrap();
        }
        for round in [2, 3] {
            pairs.extend(hosted.start(round).await);
            hosted.settle_all(|_| None).await;
        }
        let met = pairs.iter().map(|game| 1 << game.players[0] | 1 << game.players[1]);
        assert_eq!(met.collect::<std::collections::HashSet<u8>>().len(), 6, "{gone:?}");
    }
}
