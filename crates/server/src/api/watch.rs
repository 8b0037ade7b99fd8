//! Looking at a room, once or for as long as a socket lives. Anyone with its id may.

use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Json};

use super::request::{Bearer, InRoom, PollQuery};
use super::state::StateJson;
use super::types::{ErrorBody, PastGame, RoomState};
use crate::app::App;
use crate::connections::Connection;
use crate::error::Error;
use crate::limits::Client;
use crate::live::{self, RoomFeed};

/// Give a room's state. A long poll with a seat's token shows that seat as present.
#[utoipa::path(get, path = "/api/v1/rooms/{id}", tag = "rooms", params(InRoom, PollQuery), responses(
    (status = 200, description = "The state as it is stored now.", body = RoomState),
    (status = 404, description = "`room-not-found`", body = ErrorBody),
))]
pub(super) async fn room(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Extension(client): Extension<Client>,
    bearer: Result<Bearer, Error>,
    query: PollQuery,
) -> Result<StateJson, Error> {
    let Some(poll) = query.poll() else { return Ok(app.hub.show(&app.room(id).await?)) };
    let token = bearer.ok().map(|Bearer(token)| token);
    poll.answer(&app, client, token, RoomFeed::open(&app, id).await?).await
}

/// Give a game of a room's series, once it is over.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/games/{game}", tag = "rooms",
    params(InRoom, ("game" = u32, Path, description = "Its number in the series, from 1.")),
    responses(
        (status = 200, description = "The game.", body = PastGame),
        (status = 404, description = "`room-not-found` or `not-found`", body = ErrorBody),
    ),
)]
pub(super) async fn past_game(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Path((_, number)): Path<(String, String)>,
) -> Result<Json<PastGame>, Error> {
    let (room, number) = (app.room(id).await?, number.parse().or(Err(Error::GameNotFound))?);
    let past = app.store()?.finished_game(&room, number).await?.ok_or(Error::GameNotFound)?;
    Ok(Json(PastGame {
        game: past.number,
        moves: past.game.to_string(),
        status: past.end.status(),
        ended_by: past.end.by(),
        host_player: past.host_player,
    }))
}

/// Follow a room by WebSocket.
///
/// The server sends a `RoomState` at once, after every change, and in answer to each
/// `LiveMessage`. A client that is slow to read may skip states, but never the latest.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/live", tag = "rooms", params(InRoom), responses(
    (status = 101, description = "The socket is open."),
    (status = 404, description = "`room-not-found`", body = ErrorBody),
))]
pub(super) async fn live(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Extension(client): Extension<Client>,
    Extension(connection): Extension<Arc<Connection>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    live::open(Arc::clone(&app), client, connection, upgrade, RoomFeed::open(&app, id)).await
}
