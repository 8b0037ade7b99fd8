//! What the holder of a seat does. Each reply comes once the change is durable.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use samok_rooms::{Action, Refusal};
use samok_rules::Column;

use super::body::Object;
use super::request::{Bearer, InRoom};
use super::state::StateJson;
use super::types::{ErrorBody, GameRequest, MoveRequest, RoomState};
use crate::app::App;
use crate::error::Error;
use crate::limits::Client;

/// The server, the room and the token that a request came with.
type Sender = (State<Arc<App>>, InRoom, Bearer);

/// Play a move. Repeating it, even after later moves, changes nothing and succeeds.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/moves", tag = "play", params(InRoom),
    security(("seat" = [])),
    request_body = MoveRequest,
    responses(
        (status = 200, description = "The move is stored.", body = RoomState),
        (status = 409, description = "`out-of-turn`, `stale`, or `wrong-phase` in a paused game", body = ErrorBody),
        (status = 422, description = "`illegal-move`", body = ErrorBody),
    ),
)]
pub(super) async fn play(
    sender: Sender,
    Object(MoveRequest { ply, column, game }): Object<MoveRequest>,
) -> Result<StateJson, Error> {
    let column = column.try_into().ok().and_then(Column::from_number).ok_or(Error::OffTheBoard)?;
    let ply = ply.try_into().map_err(|_| Refusal::Stale)?;
    act(sender, Action::Move { game, ply, column }).await
}

/// Give up the game.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/resign", tag = "play", params(InRoom),
    security(("seat" = [])),
    request_body = Option<GameRequest>,
    responses(
        (status = 200, description = "The resignation is stored.", body = RoomState),
        (status = 409, description = "`wrong-phase`: nobody has joined yet.", body = ErrorBody),
        (status = 422, description = "`illegal-move`: the game has ended.", body = ErrorBody),
    ),
)]
pub(super) async fn resign(sender: Sender, body: Object<GameRequest>) -> Result<StateJson, Error> {
    act(sender, Action::Resign { game: body.0.game }).await
}

/// Ask for a rematch, or accept one. Once both have asked it starts, with the sides swapped.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/rematch", tag = "play", params(InRoom),
    security(("seat" = [])),
    request_body = Option<GameRequest>,
    responses(
        (status = 200, description = "The request is stored.", body = RoomState),
        (status = 409, description = "`wrong-phase`: the game still runs.", body = ErrorBody),
    ),
)]
pub(super) async fn ask_rematch(
    (State(app), InRoom { id }, Bearer(token)): Sender,
    Extension(client): Extension<Client>,
    Object(GameRequest { game }): Object<GameRequest>,
) -> Result<StateJson, Error> {
    // Either request may be the one that starts the game, so each counts as one.
    let ask = app.store()?.apply(id, &token, Action::AskRematch { game });
    let applied = app.start_games(client, 1, ask).await?;
    if !applied.changed || applied.room.end().is_some() {
        app.population.take_back(1);
    }
    Ok(app.hub.show(&applied.room))
}

/// Withdraw one's own request for a rematch, or decline the other's.
#[utoipa::path(delete, path = "/api/v1/rooms/{id}/rematch", tag = "play", params(InRoom),
    security(("seat" = [])),
    request_body = Option<GameRequest>,
    responses((status = 200, description = "No request is left.", body = RoomState)),
)]
pub(super) async fn drop_rematch(
    sender: Sender,
    body: Object<GameRequest>,
) -> Result<StateJson, Error> {
    act(sender, Action::DropRematch { game: body.0.game }).await
}

async fn act(sender: Sender, action: Action) -> Result<StateJson, Error> {
    let (State(app), InRoom { id }, Bearer(token)) = sender;
    let applied = app.store()?.apply(id, &token, action).await?;
    Ok(app.hub.show(&applied.room))
}
