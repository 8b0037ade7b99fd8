//! The databases that released servers wrote open whole, and their games go on.

use std::fs;
use std::path::{Path, PathBuf};

use samok_rules::Game;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::{Client, Database, Room, Server};

/// How far a running clock may be from its old reading, in seconds. It runs only during the test.
const CLOCK_DRIFT: f64 = 120.0;

/// A room as a released server left it.
#[derive(Deserialize)]
struct OldRoom {
    about: String,
    tokens: (String, Option<String>),
    state: Value,
    /// The games before the current one. Format 1 kept none.
    #[serde(default)]
    earlier_games: Vec<Value>,
}

/// A tournament as a released server left it.
#[derive(Deserialize)]
struct OldTournament {
    about: String,
    path: String,
    host: String,
    /// The token of each player, by id.
    players: Vec<String>,
    answers: Vec<Answer>,
}

/// What that server answered to a `GET`. A body that is no JSON is kept as a string.
#[derive(Deserialize)]
struct Answer {
    path: String,
    token: Option<String>,
    status: u16,
    body: Value,
}

on_each_engine!(written_by_e4b9c77, written_by_42ec00f);

fn written_by_e4b9c77(database: &Database) {
    let mut rooms: Vec<OldRoom> = read("e4b9c77", database, "json");
    assert_eq!(rooms.len(), 13);
    // That server did not send these two fields.
    for OldRoom { state, .. } in &mut rooms {
        state["ended_by"] = json!(ending(state));
        state["clock"] = Value::Null;
    }
    opens_whole_and_goes_on("e4b9c77", database, &rooms, &[]);
}

fn written_by_42ec00f(database: &Database) {
    let rooms = read("42ec00f", database, "json");
    let tournaments = read("42ec00f", database, "tournaments.json");
    assert_eq!((rooms.len(), tournaments.len()), (13, 5));
    opens_whole_and_goes_on("42ec00f", database, &rooms, &tournaments);
}

fn opens_whole_and_goes_on(
    release: &str,
    database: &Database,
    rooms: &[OldRoom],
    tournaments: &[OldTournament],
) {
    match database.file() {
        Some(file) => fs::write(file, fs::read(fixture(release, "rooms.sqlite")).unwrap()).unwrap(),
        None => {
            database.query(&fs::read_to_string(fixture(release, "rooms.postgres.sql")).unwrap());
        }
    }
    let start_and_check = || {
        let mut command = Server::command(&database.url);
        // The fixtures grow older with every day, and must not expire.
        command.args(["--room-days", "36500"]);
        let server = Server::try_start(command).unwrap();
        rooms.iter().for_each(|old| old.check(&mut server.client()));
        tournaments.iter().for_each(|old| old.check(&mut server.client()));
        server
    };
    // The first server migrates, and the second finds that done.
    start_and_check().kill();
    let server = start_and_check();
    rooms.iter().for_each(|old| old.play_on(&mut server.client()));
    tournaments.iter().for_each(|old| old.play_on(&mut server.client()));
}

fn fixture(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release).join(name)
}

fn read<T: DeserializeOwned>(release: &str, database: &Database, extension: &str) -> Vec<T> {
    let engine = if database.file().is_some() { "sqlite" } else { "postgres" };
    let file = fixture(release, &format!("{engine}.{extension}"));
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

impl OldRoom {
    fn room(&self) -> Room {
        let (host, guest) = self.tokens.clone();
        let guest = guest.unwrap_or_else(|| host.chars().rev().collect());
        Room { id: self.state["id"].as_str().unwrap().into(), tokens: [host, guest] }
    }

    fn check(&self, client: &mut Client) {
        assert_keeps(&client.state(&self.room()), &self.state, &self.about);
    }

    /// Finishes the game, plays a rematch, and reads the series back.
    fn play_on(&self, client: &mut Client) {
        let (room, number) = (self.room(), self.state["game"].as_u64().unwrap());
        client.join(&room, "손님", &room.tokens[1]).unwrap().expect(200);
        let last = play_to_the_end(client, &room);
        assert!(moves(&last).starts_with(moves(&self.state)), "{}", self.about);

        for token in &room.tokens {
            let (path, body) = (room.path(), json!({ "game": number }).to_string());
            client.ask(&format!("POST {path}/rematch"), Some(token), &body).unwrap().expect(200);
        }
        let next = play_to_the_end(client, &room);
        assert_eq!(next["game"], number + 1, "{}", self.about);
        assert_eq!(next["host"]["player"], last["guest"]["player"], "{}", self.about);

        let mut past = |number| client.get(&format!("{}/games/{number}", room.path()));
        let kept = json!({
            "game": number, "moves": last["moves"], "status": last["status"],
            "ended_by": last["ended_by"], "host_player": last["host"]["player"],
        });
        assert_eq!(past(number).expect(200), kept, "{}", self.about);
        for (number, game) in (1..).zip(&self.earlier_games) {
            assert_keeps(&past(number).expect(200), game, &self.about);
        }
        if self.earlier_games.is_empty() {
            past(number - 1).expect(404);
        }
    }
}

impl OldTournament {
    fn check(&self, client: &mut Client) {
        for Answer { path, token, status, body } in &self.answers {
            let reply = client.ask(&format!("GET {path}"), token.as_deref(), "").unwrap();
            let about = format!("{}: {path}", self.about);
            assert_eq!(reply.status, *status, "{about}");
            assert_keeps(
                &serde_json::from_str(&reply.text).unwrap_or(json!(reply.text)),
                body,
                &about,
            );
        }
    }

    /// Plays every game and round that is left.
    fn play_on(&self, client: &mut Client) {
        let games = |client: &mut Client| self.ask(client, "GET", "/games", "")["games"].take();
        let before = games(client);
        loop {
            let (state, games) = (self.ask(client, "GET", "", ""), games(client));
            let mut games = games.as_array().unwrap().iter();
            if let Some(game) = games.find(|game| game["ended_by"].is_null()) {
                let id = |side: usize| game["players"][side]["id"].as_u64().unwrap() as usize;
                let tokens = [0, 1].map(|side| self.players[id(side)].clone());
                let room = Room { id: game["room"].as_str().unwrap().into(), tokens };
                play_to_the_end(client, &room);
                let version = &self.ask(client, "GET", "", "")["version"];
                assert_ne!(version, &state["version"], "{}: no result was filed", self.about);
            } else if state["round"] == state["rounds"] {
                assert_eq!(state["phase"], "finished", "{}", self.about);
                break;
            } else {
                let next = json!({ "round": state["round"].as_u64().unwrap() + 1 });
                self.ask(client, "POST", "/rounds", &next.to_string());
            }
        }
        let after = games(client);
        for (index, game) in before.as_array().unwrap().iter().enumerate() {
            assert!(game["ended_by"].is_null() || *game == after[index], "{}: {game}", self.about);
        }
    }

    /// A request of the host's, which must succeed.
    fn ask(&self, client: &mut Client, method: &str, path: &str, body: &str) -> Value {
        let request = format!("{method} {}{path}", self.path);
        client.ask(&request, Some(&self.host), body).unwrap().expect(200)
    }
}

/// Every value of the old answer is in the new one, which may have more fields.
fn assert_keeps(new: &Value, old: &Value, place: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, value) in old {
                let mut found = new.get(key).unwrap_or_else(|| panic!("{place}: no {key}")).clone();
                // The time of the player to move has gone on running.
                if key == "left"
                    && let Some(player) = old["running"].as_u64()
                {
                    let side = player as usize - 1;
                    let drift = found[side].as_f64().unwrap() - value[side].as_f64().unwrap();
                    assert!(drift.abs() < CLOCK_DRIFT, "{place}: {found} is left, of {value}");
                    found[side] = value[side].clone();
                }
                assert_keeps(&found, value, &format!("{place}, {key}"));
            }
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_keeps(new, old, place));
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

fn moves(state: &Value) -> &str {
    state["moves"].as_str().unwrap()
}

/// How a game without a clock ended, from the fields that every release has.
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
    while state["ended_by"].is_null() {
        let game: Game = moves(&state).parse().unwrap();
        let column = game.position().legal_columns().next().unwrap().number();
        let expected = format!("{}{column}", moves(&state));
        state = client.play(&by_side, expected.len(), column).unwrap().expect(200);
        assert_eq!((moves(&state), state["ended_by"].as_str()), (&*expected, ending(&state)));
    }
    state
}
