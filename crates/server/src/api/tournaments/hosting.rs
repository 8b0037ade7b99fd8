//! What the host of a tournament does. Each reply comes once the change is durable.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use samok_rooms::tournament::{Command, Member, Rules, System, Tournament, TournamentRefusal};
use samok_rooms::{BadName, Store, Token};
use samok_rules::Player;

use super::types::{
    GameResult, Membership, PlayerChange, ResultRequest, RoundRequest, TournamentChange,
    TournamentCreated, TournamentRequest, TournamentState,
};
use super::{InTournament, Visit, nickname};
use crate::api::body::Object;
use crate::api::seats::{chosen_or_random, time_control};
use crate::api::state::StateJson;
use crate::api::types::{ErrorBody, TokenRequest};
use crate::app::App;
use crate::error::Error;
use crate::limits::Client;

/// Make a tournament, and be its host.
#[utoipa::path(post, path = "/api/v1/events", tag = "events", operation_id = "create_event",
    request_body = TournamentRequest,
    responses((status = 201, description = "The tournament is stored.", body = TournamentCreated)),
)]
pub(crate) async fn create_tournament(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Object(request): Object<TournamentRequest>,
) -> Result<(StatusCode, Json<TournamentCreated>), Error> {
    let rules = rules(request)?;
    let made = app.make_one(client, async |store| store.create_tournament(rules).await);
    let (tournament, token) = made.await?;
    app.guards.guesses.learn(client, tournament.code());
    let created = TournamentCreated { code: tournament.code().to_string(), token: token.reveal() };
    Ok((StatusCode::CREATED, Json(created)))
}

fn rules(request: TournamentRequest) -> Result<Rules, Error> {
    let refuse = |sentence: String| Err(Error::BadRequest(sentence));
    let (system, rounds) = match (request.system, request.rounds) {
        (Some(System::RoundRobin), None) => (System::RoundRobin, 1),
        (Some(System::RoundRobin), Some(_)) => {
            return refuse("A round robin takes no `rounds`: its players decide how many.".into());
        }
        (_, Some(rounds @ 1..=Tournament::MAX_ROUNDS)) => (System::Swiss, rounds),
        _ => return refuse(format!("`rounds` must be 1 to {}.", Tournament::MAX_ROUNDS)),
    };
    let has_return_games = match request.games {
        None | Some(2) => true,
        Some(1) => false,
        Some(_) => return refuse("`games` must be 1 or 2.".into()),
    };
    let title =
        Rules::parse_title(&request.name.unwrap_or_default()).map_err(|error| match error {
            BadName::TooLong => Error::LongTitle,
            BadName::Control(_) => error.into(),
        })?;
    Ok(Rules { title, system, rounds, has_return_games, clock: time_control(request.clock)? })
}

/// Start a round. Repeating it changes nothing and succeeds.
#[utoipa::path(post, path = "/api/v1/events/{code}/rounds", tag = "events", params(InTournament),
    security(("member" = [])),
    request_body = RoundRequest,
    responses(
        (status = 200, description = "The round and its rooms are stored.", body = TournamentState),
        (status = 409, description = "`wrong-phase`, `stale` or `too-few-players`", body = ErrorBody),
    ),
)]
pub(crate) async fn start_round(
    visit: Visit,
    Object(RoundRequest { round }): Object<RoundRequest>,
) -> Result<StateJson, Error> {
    let (app, (mut tournament, token)) = (&visit.app, visit.enter_as_host().await?);
    if tournament.awaits_round(round)? {
        let rooms = tournament.players().count() / 2 * tournament.rules().games();
        let too_many = |wait| Error::RateLimited { of: "games in events", wait };
        app.guards.tournament_rooms.check_many(visit.client, rooms as u32).map_err(too_many)?;
        let start = app.store()?.start_round(tournament.code(), &token, round);
        tournament = app.population.add(rooms as u64, app.limits.rooms, start).await?;
    }
    visit.show(tournament, Member::Host, &token).await
}

/// Open or close the door, or change the number of rounds.
#[utoipa::path(patch, path = "/api/v1/events/{code}", tag = "events", params(InTournament),
    security(("member" = [])),
    request_body = TournamentChange,
    responses((status = 200, description = "The change is stored.", body = TournamentState)),
)]
pub(crate) async fn arrange(
    visit: Visit,
    Object(TournamentChange { open, rounds }): Object<TournamentChange>,
) -> Result<StateJson, Error> {
    visit.command(Command::Arrange { is_open: open, rounds }).await
}

/// Rename a player, remove or readmit them, or offer their seat to a new device.
#[utoipa::path(patch, path = "/api/v1/events/{code}/players/{id}", tag = "events",
    params(InTournament, ("id" = usize, Path, description = "The player's id.")),
    security(("member" = [])),
    request_body = PlayerChange,
    responses(
        (status = 200, description = "The change is stored.", body = TournamentState),
        (status = 409, description = "`name-taken` or `event-full`", body = ErrorBody),
    ),
)]
pub(crate) async fn amend(
    path: Result<Path<(String, String)>, PathRejection>,
    visit: Visit,
    Object(change): Object<PlayerChange>,
) -> Result<StateJson, Error> {
    let (player, name) = (last_part(path)?, change.name.as_deref().map(nickname).transpose()?);
    let PlayerChange { removed: is_removed, seat_offered: is_seat_offered, .. } = change;
    visit.command(Command::Amend { player, name, is_removed, is_seat_offered }).await
}

/// Settle a game that is stuck, or correct a result.
#[utoipa::path(put, path = "/api/v1/events/{code}/games/{room}", tag = "events",
    params(InTournament, ("room" = String, Path, description = "The id of the game's room.")),
    security(("member" = [])),
    request_body = ResultRequest,
    responses(
        (status = 200, description = "The result is stored.", body = TournamentState),
        (status = 409, description = "`stale`: the game is not running.", body = ErrorBody),
    ),
)]
pub(crate) async fn settle(
    path: Result<Path<(String, String)>, PathRejection>,
    visit: Visit,
    Object(ResultRequest { result, correction }): Object<ResultRequest>,
) -> Result<StateJson, Error> {
    let winner = match result {
        GameResult::Won1 => Some(Player::One),
        GameResult::Won2 => Some(Player::Two),
        GameResult::Draw => None,
    };
    let is_correction = correction.unwrap_or(false);
    visit.command(Command::Settle { room: last_part(path)?, winner, is_correction }).await
}

fn last_part<T: std::str::FromStr>(
    path: Result<Path<(String, String)>, PathRejection>,
) -> Result<T, Error> {
    let part = path.ok().and_then(|Path((_, part))| part.parse().ok());
    Ok(part.ok_or(TournamentRefusal::Unknown)?)
}

/// Move the host's role to a new token. The old one then holds nothing.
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
    visit.command(Command::ReplaceHost { new: new.hash() }).await?;
    Ok(Json(Membership { token: new.reveal() }))
}

/// Delete a tournament with all of its names and games.
#[utoipa::path(delete, path = "/api/v1/events/{code}", tag = "events", params(InTournament),
    operation_id = "delete_event",
    security(("member" = [])),
    responses((status = 204, description = "It is gone.")),
)]
pub(crate) async fn delete_tournament(visit: Visit) -> Result<StatusCode, Error> {
    let delete =
        async |store: &Store, code, token: &Token| Ok(store.delete_tournament(code, token).await?);
    visit.ask_with_token(delete).await.map(|()| StatusCode::NO_CONTENT)
}
