//! Looking at a room, once or for as long as a socket lives. Anyone with its id may.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::response::Response;

use super::request::InRoom;
use super::state::StateJson;
use super::types::{ErrorBody, RoomState};
use crate::app::App;
use crate::connections::Connection;
use crate::error::Error;
use crate::limits::{BODY_BYTES, Client};

/// Room for a few states and pongs. The library would let a peer that never reads fill the memory.
const UNSENT_BYTES: usize = 8 * 1024;

/// Give a room's state.
#[utoipa::path(get, path = "/api/v1/rooms/{id}", tag = "rooms", params(InRoom), responses(
    (status = 200, description = "The state as it is stored now.", body = RoomState),
    (status = 404, description = "`room-not-found`", body = ErrorBody),
    (status = "default", description = "Any other refusal.", body = ErrorBody),
))]
pub(super) async fn room(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
) -> Result<StateJson, Error> {
    Ok(app.hub.show(&app.room(id).await?))
}

/// Follow a room by WebSocket.
///
/// The server sends a `RoomState` at once, after every change, and in answer to each
/// `LiveMessage`. A client that is slow to read may skip states, but never the latest.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/live", tag = "rooms", params(InRoom), responses(
    (status = 101, description = "The socket is open."),
    (status = 404, description = "`room-not-found`", body = ErrorBody),
    (status = "default", description = "Any other refusal.", body = ErrorBody),
))]
pub(super) async fn live(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Extension(client): Extension<Client>,
    Extension(connection): Extension<Arc<Connection>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let upgrade = upgrade.map_err(|_| Error::BadRequest("This route is a WebSocket.".into()))?;
    let pass = app.guards.sockets.enter(client)?;
    // Watch first and read second, so that no change can fall between the two.
    let watch = app.hub.watch(id);
    app.hub.offer(&app.room(id).await?);

    let places = (pass, connection, app.tasks.token());
    let upgrade = upgrade
        .read_buffer_size(BODY_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(UNSENT_BYTES)
        .max_frame_size(BODY_BYTES)
        .max_message_size(BODY_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        crate::live::serve(&app, socket, client, watch).await;
        drop(places);
    }))
}
