//! What the host of a tournament does to one game.

use samok_rooms::tournament::{Command, Member, Verdict};
use samok_rules::Player;

use super::types::{GameChange, GameResult, ResultRequest, TournamentState};
use super::{InTournament, InnerPath, Visit, last_part};
use crate::api::body::Object;
use crate::api::state::StateJson;
use crate::api::types::ErrorBody;
use crate::error::Error;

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
    path: InnerPath,
    visit: Visit,
    Object(ResultRequest { result, correction }): Object<ResultRequest>,
) -> Result<StateJson, Error> {
    let verdict = match result {
        GameResult::Won1 => Verdict::Won(Player::One),
        GameResult::Won2 => Verdict::Won(Player::Two),
        GameResult::Draw => Verdict::Draw,
        GameResult::BothAbsent => Verdict::BothAbsent,
    };
    let is_correction = correction.unwrap_or(false);
    visit.command(Command::Settle { room: last_part(path)?, verdict, is_correction }).await
}

/// Pause a running game and its clock, or let it go on.
#[utoipa::path(patch, path = "/api/v1/events/{code}/games/{room}", tag = "events",
    params(InTournament, ("room" = String, Path, description = "The id of the game's room.")),
    security(("member" = [])),
    request_body = GameChange,
    responses(
        (status = 200, description = "The change is stored.", body = TournamentState),
        (status = 409, description = "`stale`: the game is not running.", body = ErrorBody),
    ),
)]
pub(crate) async fn pause(
    path: InnerPath,
    visit: Visit,
    Object(GameChange { paused }): Object<GameChange>,
) -> Result<StateJson, Error> {
    visit.command(Command::Pause { room: last_part(path)?, is_paused: paused }).await
}

/// Start a game of the latest round again, in a new room. Repeating it changes nothing.
#[utoipa::path(post, path = "/api/v1/events/{code}/games/{room}/replay", tag = "events",
    params(InTournament, ("room" = String, Path, description = "The id of the game's room.")),
    security(("member" = [])),
    responses(
        (status = 200, description = "The new game is stored.", body = TournamentState),
        (status = 409, description = "`stale`: of an earlier round, or of a removed player.", body = ErrorBody),
    ),
)]
pub(crate) async fn replay(path: InnerPath, visit: Visit) -> Result<StateJson, Error> {
    let replay = visit.order(Command::Replay { room: last_part(path)? });
    let (tournament, token) = visit.app.start_games(visit.client, 1, replay).await?;
    visit.show(&tournament, Member::Host, &token).await
}
