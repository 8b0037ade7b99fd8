//! Making a room, and taking a seat in one.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use samok_rooms::{Action, Name, Refusal, Room, Seat, TimeControl, Token};
use samok_rules::Player;

use super::body::Object;
use super::request::{Bearer, InRoom};
use super::types::{
    ClockSetting, CreateRequest, Created, ErrorBody, HeldSeat, JoinRequest, Joined, TokenRequest,
};
use crate::app::App;
use crate::error::Error;
use crate::limits::Client;

/// Make a room, and take the host's seat.
#[utoipa::path(post, path = "/api/v1/rooms", tag = "rooms",
    request_body = Option<CreateRequest>,
    responses(
        (status = 201, description = "The room is stored.", body = Created),
        (status = 422, description = "`bad-name`", body = ErrorBody),
    ),
)]
pub(super) async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Object(request): Object<CreateRequest>,
) -> Result<(StatusCode, Json<Created>), Error> {
    let name = name(request.name)?;
    let player = request.player.map_or(Some(Player::One), Player::from_number);
    let player = player.ok_or_else(|| Error::BadRequest("`player` must be 1 or 2.".into()))?;
    let clock = time_control(request.clock)?;
    let made = app.make_one(client, async |store| store.create(name, player, clock).await);
    let (room, token) = made.await?;
    let (id, held) = (room.id().to_string(), held(&room, Seat::Host));
    Ok((StatusCode::CREATED, Json(Created { id, token: token.reveal(), held })))
}

/// Take the guest's seat. A token that holds a seat already gets that one again.
#[utoipa::path(post, path = "/api/v1/rooms/{id}/join", tag = "rooms", params(InRoom),
    request_body = Option<JoinRequest>,
    responses(
        (status = 200, description = "The seat is stored.", body = Joined),
        (status = 409, description = "`room-full`", body = ErrorBody),
        (status = 422, description = "`bad-name`", body = ErrorBody),
    ),
)]
pub(super) async fn join(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Object(request): Object<JoinRequest>,
) -> Result<Json<Joined>, Error> {
    let name = name(request.name)?;
    let token = chosen_or_random(request.token)?;
    let applied = app.store()?.apply(id, &token, Action::Join { name }).await?;
    Ok(Json(Joined { token: token.reveal(), held: held(&applied.room, applied.seat) }))
}

/// Say which seat a token holds.
#[utoipa::path(get, path = "/api/v1/rooms/{id}/seat", tag = "rooms", params(InRoom),
    security(("seat" = [])),
    responses((status = 200, description = "The seat, and its side now.", body = HeldSeat)),
)]
pub(super) async fn seat(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Bearer(token): Bearer,
) -> Result<Json<HeldSeat>, Error> {
    let room = app.room(id).await?;
    let seat = room.seat_of(token.hash()).ok_or(Refusal::NoSeat)?;
    Ok(Json(held(&room, seat)))
}

/// Move a seat to a new token. The old one, and any private link with it, then holds nothing.
#[utoipa::path(put, path = "/api/v1/rooms/{id}/seat", tag = "rooms", params(InRoom),
    security(("seat" = [])),
    request_body = Option<TokenRequest>,
    responses((status = 200, description = "The new token is stored.", body = Joined)),
)]
pub(super) async fn replace_token(
    State(app): State<Arc<App>>,
    InRoom { id }: InRoom,
    Bearer(old): Bearer,
    Object(request): Object<TokenRequest>,
) -> Result<Json<Joined>, Error> {
    let new = chosen_or_random(request.token)?;
    let applied = app.store()?.apply(id, &old, Action::ReplaceToken { new: new.hash() }).await?;
    Ok(Json(Joined { token: new.reveal(), held: held(&applied.room, applied.seat) }))
}

pub(super) fn time_control(clock: Option<ClockSetting>) -> Result<Option<TimeControl>, Error> {
    let control = clock.map(|it| TimeControl::new(it.initial, it.increment)).transpose();
    control.map_err(|error| Error::BadRequest(format!("`clock` is refused: {error}.")))
}

pub(super) fn chosen_or_random(token: Option<String>) -> Result<Token, Error> {
    let token = token.map_or_else(|| Ok(Token::random()), |token| token.parse());
    token.map_err(|error| Error::BadRequest(format!("`token` is refused: {error}.")))
}

fn name(typed: Option<String>) -> Result<Option<Name>, Error> {
    Ok(Name::parse(&typed.unwrap_or_default())?)
}

fn held(room: &Room, seat: Seat) -> HeldSeat {
    HeldSeat { seat, player: room.player(seat) }
}
