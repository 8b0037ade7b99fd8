//! The databases that released servers wrote open whole, and their games go on.

use std::fs;

use samok_rules::Game;
use samok_testkit::{Client, Database, Room, Server, bearer, block_on, text};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::support::command;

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

samok_testkit::on_both_engines!(written_by_e4b9c77, written_by_42ec00f);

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
    block_on(database.restore(&fixture(release, "rooms")));
    let start_and_check = || {
        // The fixtures grow older with every day, and must not expire.
        let server = Server::start(command(&database.url).args(["--room-days", "36500"])).unwrap();
        rooms.iter().for_each(|old| old.check(&server));
        tournaments.iter().for_each(|old| old.check(&server));
        server
    };
    // The first server migrates, and the second finds that done.
    start_and_check().kill();
    let server = start_and_check();
    rooms.iter().for_each(|old| old.play_on(&server));
    tournaments.iter().for_each(|old| old.play_on(&server));
}

fn fixture(release: &str, name: &str) -> String {
    format!("{}/tests/fixtures/{release}/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn read<T: DeserializeOwned>(release: &str, database: &Database, extension: &str) -> Vec<T> {
    let engine = if database.file().is_some() { "sqlite" } else { "postgres" };
    let file = fixture(release, &format!("{engine}.{extension}"));
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

impl OldRoom {
    fn room(&self) -> Room {
        let room = Room::new(text(&self.state["id"]), self.tokens.0.clone());
        Room { guest: self.tokens.1.clone().unwrap_or(room.guest), ..room }
    }

    fn check(&self, client: &Client) {
        assert_keeps(&client.state(&self.room()), &self.state, &self.about);
    }

    /// Finishes the game, plays a rematch, and reads the series back.
    fn play_on(&self, client: &Client) {
        let (room, number) = (self.room(), self.state["game"].as_u64().unwrap());
        client.join_as(&room, "손님", &room.guest).expect(200);
        let last = play_to_the_end(client, &room);
        assert!(moves(&last).starts_with(moves(&self.state)), "{}", self.about);

        for token in [&room.host, &room.guest] {
            client.act(&room, token, "rematch", json!({ "game": number })).expect(200);
        }
        let next = play_to_the_end(client, &room);
        assert_eq!(next["game"], number + 1, "{}", self.about);
        assert_eq!(next["host"]["player"], last["guest"]["player"], "{}", self.about);

        let past = |number| client.get(&format!("{}/games/{number}", room.path));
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
    fn check(&self, client: &Client) {
        for Answer { path, token, status, body } in &self.answers {
            let token = token.as_deref().map(bearer);
            let reply = client.ask(&format!("GET {path}"), token.as_deref().as_slice(), "");
            let about = format!("{}: {path}", self.about);
            assert_eq!(reply.status, *status, "{about}");
            let new = serde_json::from_str(&reply.body).unwrap_or(json!(reply.body));
            assert_keeps(&new, &with_byes_in_the_tie_breaks(body), &about);
        }
    }

    /// Plays every game and round that is left.
    fn play_on(&self, client: &Client) {
        let get = |path| client.ask_as(&self.host, &format!("GET {}{path}", self.path), json!({}));
        let (state, games) = (|| get("").expect(200), || get("/games").expect(200)["games"].take());
        let before = games();
        loop {
            let (now, games) = (state(), games());
            let mut games = games.as_array().unwrap().iter();
            if let Some(game) = games.find(|game| game["ended_by"].is_null()) {
                let id = |side: usize| game["players"][side]["id"].as_u64().unwrap() as usize;
                let [host, guest] = [0, 1].map(|side| self.players[id(side)].clone());
                let room = Room { guest, ..Room::new(text(&game["room"]), host) };
                play_to_the_end(client, &room);
                let version = &state()["version"];
                assert_ne!(version, &now["version"], "{}: no result was filed", self.about);
            } else if now["round"] == now["rounds"] {
                assert_eq!(now["phase"], "finished", "{}", self.about);
                break;
            } else {
                let next = json!({ "round": now["round"].as_u64().unwrap() + 1 });
                client.ask_as(&self.host, &format!("POST {}/rounds", self.path), next).expect(200);
            }
        }
        let after = games();
        for (index, game) in before.as_array().unwrap().iter().enumerate() {
            assert!(game["ended_by"].is_null() || *game == after[index], "{}: {game}", self.about);
        }
    }
}

/// 42ec00f counted a bye as 0 in the tie-breaks, where FIDE's rules have a stand-in. Two of the
/// fixtures' players had a bye, one with 1 point and one with 2, and no rank changes by it.
fn with_byes_in_the_tie_breaks(old: &Value) -> Value {
    if let Some(csv) = old.as_str() {
        let csv = csv.replace(",1,0,0,0,1,0,0,1\r", ",1,0,0,0,1,1,1,1\r");
        return json!(csv.replace(",2,0,0,2,1,4,0,0,2\r", ",2,0,0,2,1,6,4,0,2\r"));
    }
    let mut new = old.clone();
    let lines = new.get_mut("standings").and_then(Value::as_array_mut).into_iter().flatten();
    for line in lines.filter(|line| line["byes"] == 1) {
        let [buchholz, berger] = if line["points"] == 1.0 { [1.0, 1.0] } else { [6.0, 4.0] };
        (line["buchholz"], line["sonneborn_berger"]) = (json!(buchholz), json!(berger));
    }
    new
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

fn play_to_the_end(client: &Client, room: &Room) -> Value {
    let (mut state, mut by_side) = (client.state(room), room.clone());
    if state["host"]["player"] == 2 {
        std::mem::swap(&mut by_side.host, &mut by_side.guest);
    }
    while state["ended_by"].is_null() {
        let game: Game = moves(&state).parse().unwrap();
        let column = game.position().legal_columns().next().unwrap().number();
        let expected = format!("{}{column}", moves(&state));
        state = client.take_turn(&by_side, expected.len(), column).expect(200);
        assert_eq!((moves(&state), state["ended_by"].as_str()), (&*expected, ending(&state)));
    }
    state
}
