//! A room as clients see it.

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use samok_rooms::{Name, Occupant, Room, Seat};
use samok_rules::Player;

use super::types::{RoomState, SeatState};

/// A [`RoomState`] as JSON. The reply to a move and every socket share the same bytes.
#[derive(Clone)]
pub(crate) struct StateJson(pub(crate) Utf8Bytes);

impl StateJson {
    pub(crate) fn of(room: &Room, is_present: impl Fn(Seat) -> bool) -> Self {
        let seat = |seat, occupant: &Occupant| SeatState {
            name: occupant.name().map(Name::to_string),
            player: room.player(seat).number(),
            wins: occupant.wins(),
            rematch: occupant.wants_rematch(),
            present: is_present(seat),
        };
        let state = RoomState {
            id: room.id().to_string(),
            version: room.version(),
            game: room.game_number(),
            moves: room.game().to_string(),
            status: room.status().to_string(),
            ended_by: room.end().map(|end| end.name().to_owned()),
            resigned: room.resigned().map(Player::number),
            draws: room.draws(),
            host: seat(Seat::Host, room.host()),
            guest: room.guest().map(|guest| seat(Seat::Guest, guest)),
        };
        Self(serde_json::to_string(&state).expect("its keys are strings").into())
    }
}

impl IntoResponse for StateJson {
    fn into_response(self) -> Response {
        let json = HeaderValue::from_static("application/json");
        ([(CONTENT_TYPE, json)], Bytes::from(self.0)).into_response()
    }
}
