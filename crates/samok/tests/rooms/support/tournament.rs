//! A tournament, and the requests of its members.

use serde_json::{Value, json};

use super::{Call, Fleet};

pub(crate) struct Tournament {
    pub(crate) path: String,
    pub(crate) host: String,
    /// The tokens of those who are to join. Each goes by the name of their place here.
    pub(crate) pupils: Vec<String>,
}

/// A game, by what never changes about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) room: String,
    /// The places of Player 1 and Player 2 in [`Tournament::pupils`].
    pub(crate) pupils: [usize; 2],
}

impl Tournament {
    pub(crate) fn create(fleet: &Fleet, rules: Value, pupils: usize) -> Self {
        let created = fleet.ask(0, &Call::post("/events".into(), None, rules)).expect(201);
        let [code, host] = ["code", "token"].map(|key| created[key].as_str().unwrap().to_owned());
        let pupils = (0..pupils).map(|pupil| format!("{}{pupil:04x}", &host[4..])).collect();
        Self { path: format!("/events/{code}"), host, pupils }
    }

    pub(crate) fn join(&self, pupil: usize) -> Call<'_> {
        let body = json!({ "name": pupil.to_string(), "token": self.pupils[pupil] });
        Call::post(format!("{}/players", self.path), None, body)
    }

    pub(crate) fn start_round(&self, round: usize) -> Call<'_> {
        Call::post(format!("{}/rounds", self.path), Some(&self.host), json!({ "round": round }))
    }

    /// Plays the last of `moves`.
    pub(crate) fn play(&self, table: &Table, moves: &str) -> Call<'_> {
        let (ply, column) = (moves.len(), moves[moves.len() - 1..].parse::<u8>().unwrap());
        let token = &self.pupils[table.pupils[(ply - 1) % 2]];
        let body = json!({ "ply": ply, "column": column });
        Call::post(format!("{}/moves", table.path()), Some(token), body)
    }

    /// The state as the host sees it.
    pub(crate) fn state(&self, fleet: &Fleet, server: usize) -> Value {
        fleet.get(server, &self.path, Some(&self.host))
    }

    pub(crate) fn games(&self, fleet: &Fleet, server: usize) -> Vec<Value> {
        let listed = fleet.get(server, &format!("{}/games", self.path), Some(&self.host));
        listed["games"].as_array().unwrap().clone()
    }

    /// The points of each pupil who is in the standings, by their places.
    pub(crate) fn points(&self, fleet: &Fleet, server: usize) -> Vec<f64> {
        let mut lines = self.state(fleet, server)["standings"].as_array().unwrap().clone();
        lines.sort_by_key(pupil);
        lines.iter().map(|line| line["points"].as_f64().unwrap()).collect()
    }
}

impl Table {
    pub(crate) fn of(game: &Value) -> Self {
        let pupils = [0, 1].map(|side| pupil(&game["players"][side]));
        Self { room: game["room"].as_str().unwrap().into(), pupils }
    }

    /// The games of each pairing on a host's wall.
    pub(crate) fn on_wall(state: &Value) -> Vec<Vec<Self>> {
        let games = |pairing: &Value| pairing.as_array().unwrap().iter().map(Self::of).collect();
        state["wall"].as_array().unwrap().iter().map(games).collect()
    }

    pub(crate) fn path(&self) -> String {
        format!("/rooms/{}", self.room)
    }
}

fn pupil(player: &Value) -> usize {
    player["name"].as_str().unwrap().parse().unwrap()
}
