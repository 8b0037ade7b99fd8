//! A room as clients see it.

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use samok_rooms::{Clock, Name, Occupant, Room, Seat, TimeControl, Uptime};
use samok_rules::{GameEnd, Player};

use super::types::{ClockSetting, ClockState, RoomState, SeatState};

/// A room or a tournament as JSON. The reply to a move and every socket share the same bytes.
#[derive(Clone)]
pub(crate) struct StateJson(pub(crate) Utf8Bytes);

impl StateJson {
    pub(crate) fn new(state: &impl serde::Serialize) -> Self {
        Self(serde_json::to_string(state).expect("its keys are strings").into())
    }

    /// Joins the fields of two JSON objects. Neither may be empty.
    pub(crate) fn merged_with(&self, Self(other): &Self) -> Self {
        Self([&self.0[..self.0.len() - 1], &other[1..]].join(",").into())
    }

    pub(crate) fn of(room: &Room, now: Uptime, present: [bool; Seat::ALL.len()]) -> Self {
        let seat = |seat, occupant: &Occupant| SeatState {
            name: occupant.name().map(Name::to_string),
            player: room.player(seat),
            wins: occupant.wins(),
            rematch: occupant.wants_rematch(),
            present: present[seat as usize],
        };
        Self::new(&RoomState {
            id: room.id().to_string(),
            version: room.version(),
            game: room.game_number(),
            moves: room.game().to_string(),
            status: room.status(),
            ended_by: room.end().map(GameEnd::by),
            resigned: room.resigned(),
            draws: room.draws(),
            paused: room.is_paused(),
            clock: room.clock().map(|clock| clock_state(clock, now)),
            host: seat(Seat::Host, room.host()),
            guest: room.guest().map(|guest| seat(Seat::Guest, guest)),
        })
    }
}

pub(crate) fn clock_state(clock: &Clock, now: Uptime) -> ClockState {
    let ClockSetting { initial, increment } = clock.control().into();
    let left = Player::ALL.map(|player| clock.left(player, now).as_millis() as f64 / 1000.0);
    ClockState { initial, increment, left, running: clock.running() }
}

impl From<TimeControl> for ClockSetting {
    fn from(control: TimeControl) -> Self {
        Self { initial: control.initial(), increment: control.increment() }
    }
}

impl IntoResponse for StateJson {
    fn into_response(self) -> Response {
        let json = HeaderValue::from_static("application/json");
        ([(CONTENT_TYPE, json)], Bytes::from(self.0)).into_response()
    }
}
