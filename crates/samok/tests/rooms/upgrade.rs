//! A database that the server of commit e4b9c77 wrote opens whole, and its games go on.

use samok_rules::Game;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::{Client, Database, Room, Server};

/// A room as that server left it.
#[derive(Deserialize)]
struct OldRoom {
    about: String,
    tokens: (String, Option<String>),
    state: Value,
}

on_each_engine!(every_room_is_as_it_was_and_goes_on);

fn every_room_is_as_it_was_and_goes_on(database: &Database) {
    let rooms = restore(database);
    assert_eq!(rooms.len(), 13);
    // The first server migrates, and the second finds that done.
    let server = start(database);
    rooms.iter().for_each(|old| old.check(&mut server.client()));
    server.kill();
    let server = start(database);
    let mut client = server.client();
    for old in &rooms {
        old.check(&mut client);
        let (room, number) = (old.room(), old.state["game"].as_u64().unwrap());
        client.join(&room, "손님", &room.tokens[1]).unwrap().expect(200);
        let last = play_to_the_end(&mut client, &room);
        assert!(moves(&last).starts_with(moves(&old.state)), "{}", old.about);

        for token in &room.tokens {
            let (path, body) = (room.path(), json!({ "game": number }).to_string());
            client.ask(&format!("POST {path}/rematch"), Some(token), &body).unwrap().expect(200);
        }
        let next = play_to_the_end(&mut client, &room);
        assert_eq!(next["game"], number + 1, "{}", old.about);
        assert_eq!(next["host"]["player"], last["guest"]["player"], "{}", old.about);

        let mut past = |number| client.get(&format!("{}/games/{number}", room.path()));
        let kept = json!({
            "game": number, "moves": last["moves"], "status": last["status"],
            "ended_by": ending(&last), "host_player": last["host"]["player"],
        });
        assert_eq!(past(number).expect(200), kept, "{}", old.about);
        // Format 1 kept no game before the last.
        past(number - 1).expect(404);
    }
}

fn restore(database: &Database) -> Vec<OldRoom> {
    let rooms = if let Some(file) = database.file() {
        std::fs::write(file, include_bytes!("../fixtures/e4b9c77/rooms.sqlite")).unwrap();
        include_str!("../fixtures/e4b9c77/sqlite.json")
    } else {
        database.query(include_str!("../fixtures/e4b9c77/rooms.postgres.sql"));
        include_str!("../fixtures/e4b9c77/postgres.json")
    };
    serde_json::from_str(rooms).unwrap()
}

/// The rooms grow older with every day, and must not expire.
fn start(database: &Database) -> Server {
    let mut command = Server::command(&database.url);
    command.args(["--room-days", "36500"]);
    Server::try_start(command).unwrap()
}

impl OldRoom {
    fn room(&self) -> Room {
        let (host, guest) = self.tokens.clone();
        let guest = guest.unwrap_or_else(|| host.chars().rev().collect());
        Room { id: self.state["id"].as_str().unwrap().into(), tokens: [host, guest] }
    }

    fn check(&self, client: &mut Client) {
        let state = client.state(&self.room());
        for (key, value) in self.state.as_object().unwrap() {
            assert_eq!(state.get(key), Some(value), "{key} of the room that is {}", self.about);
        }
        assert_eq!(state["ended_by"], json!(ending(&self.state)), "{}", self.about);
        assert_eq!(state["clock"], Value::Null);
    }
}

fn moves(state: &Value) -> &str {
    state["moves"].as_str().unwrap()
}

/// How a game ended, from the fields that both versions have.
fn ending(state: &Value) -> Option<&'static str> {
    match state["status"].as_str().unwrap() {
        "turn-1" | "turn-2" => None,
        "draw" => Some("full-board"),
        _ if state["resigned"].is_null() => Some("four"),
        _ => Some("resignation"),
    }
}

fn play_to_the_end(client: &mut Client, room: &Room) -> Value {
    let (mut state, mut by_side) = (client.state(room), room.clone());
    if state["host"]["player"] == 2 {
        by_side.tokens.reverse();
    }
    while ending(&state).is_none() {
        let game: Game = moves(&state).parse().unwrap();
        let column = game.position().legal_columns().next().unwrap().number();
        let expected = format!("{}{column}", moves(&state));
        state = client.play(&by_side, expected.len(), column).unwrap().expect(200);
        assert_eq!(moves(&state), expected);
    }
    state
}
