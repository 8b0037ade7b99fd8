//! Hosting a tournament from more than one device.

use axum::Json;
use axum::http::StatusCode;
use samok_rooms::Token;
use samok_rooms::tournament::{Command, LINK_LIFETIME};

use super::types::{HostLink, Membership, TournamentState};
use super::{InTournament, Visit};
use crate::api::body::Object;
use crate::api::seats::chosen_or_random;
use crate::api::state::StateJson;
use crate::api::types::{ErrorBody, TokenRequest};
use crate::error::Error;

/// Move this device's role to a new token, and shut out the devices that came after it.
#[utoipa::path(put, path = "/api/v1/events/{code}/host", tag = "events", params(InTournament),
    security(("member" = [])),
    request_body = Option<TokenRequest>,
    responses((status = 200, description = "The new token is stored.", body = Membership)),
)]
pub(crate) async fn replace_host(
    visit: Visit,
    Object(request): Object<TokenRequest>,
) -> Result<Json<Membership>, Error> {
    let new = chosen_or_random(request.token)?;
    visit.order(Command::ReplaceHost { new: new.hash() }).await?;
    Ok(Json(Membership { token: new.reveal() }))
}

/// Make a link for one more device. It replaces this device's earlier link.
#[utoipa::path(post, path = "/api/v1/events/{code}/host/link", tag = "events", params(InTournament),
    security(("member" = [])),
    responses((status = 201, description = "The link is stored.", body = HostLink)),
)]
pub(crate) async fn make_link(visit: Visit) -> Result<(StatusCode, Json<HostLink>), Error> {
    let secret = Token::random();
    visit.order(Command::SetLink { secret: Some(secret.hash()) }).await?;
    let link = HostLink { secret: secret.reveal(), minutes: LINK_LIFETIME.as_secs() / 60 };
    Ok((StatusCode::CREATED, Json(link)))
}

/// Withdraw this device's link.
#[utoipa::path(delete, path = "/api/v1/events/{code}/host/link", tag = "events", params(InTournament),
    security(("member" = [])),
    responses((status = 200, description = "No link is left.", body = TournamentState)),
)]
pub(crate) async fn withdraw_link(visit: Visit) -> Result<StateJson, Error> {
    visit.command(Command::SetLink { secret: None }).await
}

/// Become a host, with a link's secret in place of a token.
#[utoipa::path(post, path = "/api/v1/events/{code}/hosts", tag = "events", params(InTournament),
    security(("member" = [])),
    request_body = Option<TokenRequest>,
    responses(
        (status = 201, description = "The new host is stored.", body = Membership),
        (status = 401, description = "`no-seat`: the link was used, or has expired.", body = ErrorBody),
        (status = 409, description = "`event-full`: it has 8 hosts.", body = ErrorBody),
    ),
)]
pub(crate) async fn use_link(
    visit: Visit,
    Object(request): Object<TokenRequest>,
) -> Result<(StatusCode, Json<Membership>), Error> {
    let new = chosen_or_random(request.token)?;
    visit.order(Command::UseLink { new: new.hash() }).await?;
    Ok((StatusCode::CREATED, Json(Membership { token: new.reveal() })))
}
