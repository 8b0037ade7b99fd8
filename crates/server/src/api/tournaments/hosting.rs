//! What the host of a tournament does. Each reply comes once the change is durable.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use samok_rooms::tournament::{Amendment, Command, Member, Rules, System, Tournament};
use samok_rooms::{BadName, Store, Token};

use super::types::{
    PlayerChange, RoundRequest, TournamentChange, TournamentCreated, TournamentRequest,
    TournamentState,
};
use super::{InTournament, InnerPath, Visit, last_part, nickname};
use crate::api::body::Object;
use crate::api::seats::time_control;
use crate::api::state::StateJson;
use crate::api::types::ErrorBody;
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
        let games = tournament.players().count() / 2 * tournament.rules().games();
        let start = visit.in_turn(app.store()?.start_round(tournament.code(), &token, round));
        tournament = app.start_games(visit.client, games as u32, start).await?;
    }
    visit.show(&tournament, Member::Host, &token).await
}

/// Open or close the door, change the number of rounds, or pause the round.
#[utoipa::path(patch, path = "/api/v1/events/{code}", tag = "events", params(InTournament),
    security(("member" = [])),
    request_body = TournamentChange,
    responses((status = 200, description = "The change is stored.", body = TournamentState)),
)]
pub(crate) async fn arrange(
    visit: Visit,
    Object(TournamentChange { open, rounds, paused }): Object<TournamentChange>,
) -> Result<StateJson, Error> {
    visit.command(Command::Arrange { is_open: open, rounds, is_paused: paused }).await
}

/// Rename a player, admit or remove them, or offer their seat to a new device.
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
    path: InnerPath,
    visit: Visit,
    Object(change): Object<PlayerChange>,
) -> Result<StateJson, Error> {
    let PlayerChange { name, removed, restore_games, admitted, seat_offered } = change;
    if removed.is_some() && removed == admitted {
        return Err(Error::BadRequest("`removed` and `admitted` contradict each other.".into()));
    }
    let change = Amendment {
        name: name.as_deref().map(nickname).transpose()?,
        is_admitted: admitted.or(removed.map(|removed| !removed)),
        is_seat_offered: seat_offered,
        restores_games: restore_games.unwrap_or(false),
    };
    visit.command(Command::Amend { player: last_part(path)?, change }).await
}

/// Delete a tournament with all of its names and games. Only its first host may.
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
