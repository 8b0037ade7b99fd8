//! What the host takes away from a tournament: its games, and its table for a spreadsheet.

use axum::extract::RawQuery;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use samok_rooms::tournament::Tournament;
use samok_text::{Language, spreadsheet};

use super::types::{TournamentGames, TournamentStanding};
use super::{InTournament, Visit, state, summary};
use crate::api::state::StateJson;
use crate::error::Error;

/// Without it Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 9] =
    ["rank", "name", "points", "wins", "draws", "losses", "byes", "buchholz", "sonneborn-berger"];

/// Give every game of a tournament.
#[utoipa::path(get, path = "/api/v1/events/{code}/games", tag = "events", params(InTournament),
    security(("member" = [])),
    responses((status = 200, description = "The games.", body = TournamentGames)),
)]
pub(crate) async fn games(visit: Visit) -> Result<StateJson, Error> {
    let (tournament, _) = visit.enter_as_host().await?;
    let games =
        async { StateJson::new(&TournamentGames { games: state::games(&tournament, |_| true) }) };
    Ok(visit.in_turn(games).await)
}

/// Give the standings as CSV: a row of headings, and a row for each player.
#[utoipa::path(get, path = "/api/v1/events/{code}/results.csv", tag = "events",
    params(InTournament,
        ("lang" = Option<String>, Query, description = "Of the headings: `ko` unless `en`.")),
    security(("member" = [])),
    responses((status = 200, description = "The table.", body = String, content_type = "text/csv")),
)]
pub(crate) async fn table(
    RawQuery(query): RawQuery,
    visit: Visit,
) -> Result<impl IntoResponse, Error> {
    let query = query.unwrap_or_default();
    let tag = url::form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == "lang");
    let language = tag.map_or(Some(Language::Korean), |(_, tag)| Language::from_tag(&tag));
    let language = language.ok_or_else(|| Error::BadRequest("`lang` must be ko or en.".into()))?;
    let (tournament, _) = visit.enter_as_host().await?;
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"samok-{}.csv\"", tournament.code())),
    ];
    Ok((headers, visit.in_turn(async { write(&tournament, language) }).await))
}

fn write(tournament: &Tournament, language: Language) -> String {
    let round =
        |round: usize| language.format("tournaments-column-round", &[("round", round.into())]);
    let headings = COLUMNS.map(|column| language.text(&format!("tournaments-column-{column}")));
    let rounds = (1..=tournament.rounds().len()).map(round);
    let mut rows = vec![spreadsheet::row(headings.into_iter().chain(rounds))];
    for standing in summary::standings(tournament) {
        let TournamentStanding { wins, draws, losses, byes, buchholz, sonneborn_berger, .. } =
            standing;
        let counts = [wins, draws, losses, byes].map(f64::from);
        let figures =
            [standing.points].into_iter().chain(counts).chain([buchholz, sonneborn_berger]);
        let figures = figures.map(Some).chain(standing.by_round);
        let figures = figures.map(|figure| figure.map(|it| it.to_string()).unwrap_or_default());
        let who = [standing.rank.to_string(), spreadsheet::name(&standing.player.name)];
        rows.push(spreadsheet::row(who.into_iter().chain(figures)));
    }
    format!("{BYTE_ORDER_MARK}{}\r\n", rows.join("\r\n"))
}
