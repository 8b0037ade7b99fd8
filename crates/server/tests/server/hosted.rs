//! A tournament on a server, with the tokens of its members.

use samok_testkit::{Reply, Room, Socket, text};
use serde_json::{Value, json};

use crate::support::Served;

pub(crate) const TOURNAMENTS: &str = "/api/v1/events";

pub(crate) struct Tournament<'a> {
    served: &'a Served,
    pub(crate) path: String,
    pub(crate) host: String,
    pub(crate) players: Vec<String>,
}

impl<'a> Tournament<'a> {
    pub(crate) fn of(served: &'a Served, rules: Value, names: &[&str]) -> Self {
        let created = served.post(TOURNAMENTS, rules).expect(201);
        let path = format!("{TOURNAMENTS}/{}", text(&created["code"]));
        let mut tournament = Self { served, path, host: text(&created["token"]), players: vec![] };
        for name in names {
            tournament.players.push(text(&tournament.join(name).expect(201)["token"]));
        }
        tournament
    }

    pub(crate) fn join(&self, name: &str) -> Reply {
        self.served.post(&format!("{}/players", self.path), json!({ "name": name }))
    }

    /// `request` is a method, and what follows the tournament's path.
    pub(crate) fn ask(&self, token: &str, request: &str, body: Value) -> Reply {
        let (method, rest) = request.split_once(' ').unwrap_or((request, ""));
        self.served.ask_as(token, &format!("{method} {}{rest}", self.path), body)
    }

    pub(crate) fn order(&self, request: &str, body: Value) -> Reply {
        self.ask(&self.host, request, body)
    }

    pub(crate) fn start(&self, round: usize) -> Reply {
        self.order("POST /rounds", json!({ "round": round }))
    }

    pub(crate) fn me(&self, player: usize) -> Value {
        self.ask(&self.players[player], "GET /me", json!({})).expect(200)
    }

    /// A member's socket on any server, opened before the first round.
    pub(crate) fn follow(&self, served: &Served, token: &str) -> Socket {
        let mut socket = served.try_socket(&self.path).unwrap();
        socket.hello(token);
        assert_eq!(socket.state()["phase"], "lobby");
        socket
    }

    /// Plays these moves in the game of the first two players, and gives the last state.
    pub(crate) fn play(&self, moves: &str) -> Value {
        let mut seats = [self.me(0), self.me(1)];
        seats.sort_by_key(|seat| seat["player"].as_u64());
        let room = Room {
            guest: text(&seats[1]["token"]),
            ..Room::new(text(&seats[0]["room"]), text(&seats[0]["token"]))
        };
        let play =
            |(ply, digit): (_, u8)| self.served.take_turn(&room, ply, digit - b'0').expect(200);
        (1..).zip(moves.bytes()).map(play).collect::<Vec<_>>().pop().unwrap()
    }
}
