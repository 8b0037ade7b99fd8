//! Requests that exclude each other, sent at the same moment, have exactly one winner.

use samok_testkit::{Client, Database, Reply, Server, at_once};
use serde_json::json;

use crate::support::{serve, serve_two};

/// One for each column.
const RACERS: usize = 7;
const ROOMS: usize = 8;

samok_testkit::on_both_engines!(on_one_server);

fn on_one_server(database: &Database) {
    all_races(&[serve(&database.url)]);
}

samok_testkit::test_with_postgres! {
    fn across_two_servers() {
        let database = Database::postgres();
        all_races(&serve_two([&database.url; 2]));
    }
}

fn all_races(servers: &[Server]) {
    let clients: Vec<_> = servers.iter().cycle().take(RACERS).map(|it| it.kept_alive()).collect();
    for _ in 0..ROOMS {
        one_guest_gets_the_seat(&clients);
        one_column_gets_the_ply(&clients);
        the_same_move_is_played_once(&clients);
        a_game_ends_once(&clients);
    }
}

fn one_guest_gets_the_seat(clients: &[Client]) {
    let room = clients[0].create();
    let token = |racer: usize| format!("{racer:032x}");
    let replies =
        race(clients, |racer, client| client.join_as(&room, &racer.to_string(), &token(racer)));
    let winner = only_winner(&replies, &["room-full"]);
    for (racer, client) in clients.iter().enumerate() {
        let state = client.state(&room);
        assert_eq!(state["guest"]["name"], winner.to_string());
        assert_eq!(state["version"], 2);
        client.act(&room, &token(racer), "GET seat", json!({})).expect(if racer == winner {
            200
        } else {
            401
        });
    }
}

fn one_column_gets_the_ply(clients: &[Client]) {
    let room = clients[0].seat_two();
    let mut moves = String::new();
    // No column fills and nobody wins in six plies.
    for ply in 1..=6 {
        let replies = race(clients, |racer, client| client.take_turn(&room, ply, racer as u8 + 1));
        let winner = only_winner(&replies, &["stale", "out-of-turn"]);
        moves += &(winner + 1).to_string();
        assert_eq!(replies[winner].expect(200)["moves"], moves);
    }
    for client in clients {
        let state = client.state(&room);
        assert_eq!((&state["moves"], &state["version"]), (&moves.as_str().into(), &8.into()));
    }
}

fn the_same_move_is_played_once(clients: &[Client]) {
    let room = clients[0].seat_two();
    for reply in race(clients, |_, client| client.take_turn(&room, 1, 4)) {
        let state = reply.expect(200);
        assert_eq!((&state["moves"], &state["version"]), (&"4".into(), &3.into()));
    }
}

/// The host resigns in one tab while making four in another.
fn a_game_ends_once(clients: &[Client]) {
    let room = clients[0].seat_two();
    for (ply, column) in (1..).zip([1, 2, 1, 2, 1, 2]) {
        clients[0].take_turn(&room, ply, column).expect(200);
    }
    let replies = race(&clients[..2], |racer, client| match racer {
        0 => client.take_turn(&room, 7, 1),
        _ => client.act(&room, &room.host, "resign", json!({})),
    });
    let state = clients[0].state(&room);
    let (moves, status, winner) = match [replies[0].status, replies[1].status] {
        [200, 422] => ("1212121", "won-1", "host"),
        [422, 200] => ("121212", "won-2", "guest"),
        statuses => panic!("exactly one must be refused: {statuses:?}"),
    };
    assert_eq!((&state["moves"], &state["status"]), (&moves.into(), &status.into()));
    assert_eq!((&state[winner]["wins"], &state["version"]), (&1.into(), &9.into()));
}

fn race(clients: &[Client], run: impl Fn(usize, &Client) -> Reply + Sync) -> Vec<Reply> {
    at_once(clients.iter().enumerate(), |(racer, client)| run(racer, client))
}

/// Who got a 200. All the others must have a 409 with one of these codes.
#[track_caller]
fn only_winner(replies: &[Reply], refusals: &[&str]) -> usize {
    let winner = replies.iter().position(|reply| reply.status == 200);
    let winner = winner.unwrap_or_else(|| panic!("nobody won: {replies:?}"));
    for (_, reply) in replies.iter().enumerate().filter(|&(racer, _)| racer != winner) {
        assert!(refusals.contains(&reply.expect(409)["error"].as_str().unwrap()), "{reply:?}");
    }
    winner
}
