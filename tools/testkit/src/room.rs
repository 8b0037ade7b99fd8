//! The routes of a room.

use serde_json::{Value, json};

use crate::{Client, Reply};

/// Where rooms are made.
pub const ROOMS: &str = "/api/v1/rooms";

/// A room, and the tokens of its seats.
#[derive(Clone)]
pub struct Room {
    /// As in its link.
    pub id: String,
    /// Its path in the API.
    pub path: String,
    /// The host's token.
    pub host: String,
    /// A token for a guest to bring.
    pub guest: String,
}

/// A JSON value that must be a string.
#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

impl Room {
    /// The room with this id, whose host holds this token.
    pub fn new(id: String, host: String) -> Self {
        Self { path: format!("{ROOMS}/{id}"), id, guest: host.chars().rev().collect(), host }
    }

    /// The token of whoever has this ply, if the host is Player 1.
    pub fn mover(&self, ply: usize) -> &str {
        if ply % 2 == 1 { &self.host } else { &self.guest }
    }
}

impl Client {
    /// Makes a room, in which the host is Player 1.
    pub fn create(&self) -> Room {
        let created = self.post(ROOMS, json!({})).expect(201);
        Room::new(text(&created["id"]), text(&created["token"]))
    }

    /// Takes the guest's seat, and gives the token that the server made for it.
    pub fn join(&self, room: &Room) -> String {
        text(&self.post(&format!("{}/join", room.path), json!({})).expect(200)["token"])
    }

    /// Asks for the guest's seat, with a token of the guest's own making.
    pub fn join_as(&self, room: &Room, name: &str, token: &str) -> Reply {
        self.post(&format!("{}/join", room.path), json!({ "name": name, "token": token }))
    }

    /// Makes a room with both seats taken.
    pub fn seat_two(&self) -> Room {
        let room = self.create();
        self.join_as(&room, "guest", &room.guest).expect(200);
        room
    }

    /// `verb` is what follows the room's path, after a method if that is not `POST`.
    pub fn act(&self, room: &Room, token: &str, verb: &str, body: Value) -> Reply {
        let (method, verb) = verb.split_once(' ').unwrap_or(("POST", verb));
        self.ask_as(token, &format!("{method} {}/{verb}", room.path), body)
    }

    /// Sends a move, which need not be legal.
    pub fn play(&self, room: &Room, token: &str, ply: i64, column: i64) -> Reply {
        self.act(room, token, "moves", json!({ "ply": ply, "column": column }))
    }

    /// Moves as whoever has that ply.
    pub fn take_turn(&self, room: &Room, ply: usize, column: u8) -> Reply {
        self.play(room, room.mover(ply), ply as i64, column.into())
    }

    /// The state of a room that must exist.
    #[track_caller]
    pub fn state(&self, room: &Room) -> Value {
        self.get(&room.path).expect(200)
    }
}
