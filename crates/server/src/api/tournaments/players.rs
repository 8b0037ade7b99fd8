//! Joining a tournament, and following it.

use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use samok_rooms::Store;
use samok_rooms::tournament::{Command, Member, TournamentRefusal};

use super::types::{Door, Me, Membership, TournamentState};
use super::{InTournament, Visit, nickname, read, state};
use crate::api::body::Object;
use crate::api::request::PollQuery;
use crate::api::seats::chosen_or_random;
use crate::api::state::StateJson;
use crate::api::types::{ErrorBody, JoinRequest};
use crate::connections::Connection;
use crate::error::Error;
use crate::live::{self, TournamentFeed};

/// Say whether a tournament has this code, and whether it takes players.
#[utoipa::path(get, path = "/api/v1/events/{code}/door", tag = "events", params(InTournament),
    responses(
        (status = 200, description = "A tournament has it.", body = Door),
        (status = 404, description = "`event-not-found`", body = ErrorBody),
    ),
)]
pub(crate) async fn door(visit: Visit) -> Result<Json<Door>, Error> {
    let tournament = visit.ask(false, read).await?;
    Ok(Json(Door { open: tournament.check_door().is_ok() }))
}

/// Join under a nickname. A token that is a player's already gets that place again.
///
/// Once the first round has started, the token gets `not-admitted` until the host admits it.
#[utoipa::path(post, path = "/api/v1/events/{code}/players", tag = "events", params(InTournament),
    request_body = JoinRequest,
    responses(
        (status = 201, description = "The player is stored.", body = Membership),
        (status = 409, description = "`name-taken`, `door-closed` or `event-full`", body = ErrorBody),
        (status = 422, description = "`bad-name`", body = ErrorBody),
    ),
)]
pub(crate) async fn enrol(
    visit: Visit,
    Object(request): Object<JoinRequest>,
) -> Result<(StatusCode, Json<Membership>), Error> {
    let join = Command::Join { name: nickname(&request.name.unwrap_or_default())? };
    let token = chosen_or_random(request.token)?;
    visit
        .ask(false, async |store: &Store, code| Ok(store.command(code, &token, join).await?))
        .await?;
    Ok((StatusCode::CREATED, Json(Membership { token: token.reveal() })))
}

/// Give a tournament's state, to its host or one of its players.
#[utoipa::path(get, path = "/api/v1/events/{code}", tag = "events", params(InTournament, PollQuery),
    operation_id = "event",
    security(("member" = [])),
    responses((status = 200, description = "The state as it is stored now.", body = TournamentState)),
)]
pub(crate) async fn tournament(visit: Visit, query: PollQuery) -> Result<StateJson, Error> {
    if let Some(poll) = query.poll() {
        let (app, client, token) = (Arc::clone(&visit.app), visit.client, visit.token.clone());
        return poll.answer(&app, client, token, TournamentFeed::new(visit)).await;
    }
    let (tournament, member, token) = visit.enter().await?;
    visit.show(&tournament, member, &token).await
}

/// Tell a player where to play now.
#[utoipa::path(get, path = "/api/v1/events/{code}/me", tag = "events", params(InTournament),
    security(("member" = [])),
    responses((status = 200, description = "The player's own part.", body = Me)),
)]
pub(crate) async fn me(visit: Visit) -> Result<Json<Me>, Error> {
    match visit.enter().await? {
        (tournament, Member::Player(id), token) => Ok(Json(state::me(&tournament, id, &token))),
        (_, Member::Host, _) => Err(TournamentRefusal::NotPlayer.into()),
    }
}

/// Follow a tournament by WebSocket.
///
/// The server is silent until a `LiveMessage` brings a member's token. Then it sends an
/// `TournamentState` in answer to each message, and after changes.
#[utoipa::path(get, path = "/api/v1/events/{code}/live", tag = "events", params(InTournament),
    responses((status = 101, description = "The socket is open.")),
)]
pub(crate) async fn follow(
    Extension(connection): Extension<Arc<Connection>>,
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let (app, client) = (Arc::clone(&visit.app), visit.client);
    live::open(app, client, connection, upgrade, async { Ok(TournamentFeed::new(visit)) }).await
}
