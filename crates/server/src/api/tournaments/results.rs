//! What the host takes away from a tournament: its games, and its table for a spreadsheet.

use axum::Json;
use axum::extract::RawQuery;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use samok_rooms::tournament::Tournament;
use samok_text::Language;

use super::types::{TournamentGames, TournamentStanding};
use super::{InTournament, Visit, state};
use crate::error::Error;

/// Without it Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 9] =
    ["rank", "name", "points", "wins", "draws", "losses", "byes", "buchholz", "sonneborn-berger"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Give every game of a tournament.
#[utoipa::path(get, path = "/api/v1/events/{code}/games", tag = "events", params(InTournament),
    security(("member" = [])),
    responses((status = 200, description = "The games.", body = TournamentGames)),
)]
pub(crate) async fn games(visit: Visit) -> Result<Json<TournamentGames>, Error> {
    let (tournament, _) = visit.enter_as_host().await?;
    Ok(Json(TournamentGames { games: state::games(&tournament, |_| true) }))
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
    Ok((headers, write(&tournament, language).expect("the rows are of one length, and in memory")))
}

fn write(tournament: &Tournament, language: Language) -> csv::Result<Vec<u8>> {
    let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let round =
        |round: usize| language.format("tournaments-column-round", &[("round", round.into())]);
    let headings = COLUMNS.map(|column| language.text(&format!("tournaments-column-{column}")));
    table.write_record(headings.into_iter().chain((1..=tournament.rounds().len()).map(round)))?;
    for standing in state::standings(tournament) {
        let TournamentStanding { wins, draws, losses, byes, buchholz, sonneborn_berger, .. } =
            standing;
        let counts = [wins, draws, losses, byes].map(f64::from);
        let figures =
            [standing.points].into_iter().chain(counts).chain([buchholz, sonneborn_berger]);
        let figures = figures.map(Some).chain(standing.by_round);
        let figures = figures.map(|figure| figure.map(|it| it.to_string()).unwrap_or_default());
        let who = [standing.rank.to_string(), as_text(standing.player.name)];
        table.write_record(who.into_iter().chain(figures))?;
    }
    table.flush()?;
    drop(table);
    Ok(bytes)
}

/// Puts an apostrophe before a name that a spreadsheet would run, or take for a number, a date, a
/// time or a truth value. Quotes do not stop it from doing so.
fn as_text(name: String) -> String {
    let lower = name.to_lowercase();
    let has_digit = name.contains(char::is_numeric);
    // Signs of any width, and money.
    let is_sign = |it| matches!(it, '!'..='\u{bf}' | '\u{20a0}'..='\u{20cf}' | '\u{2212}' | '\u{fe50}'..='\u{ffef}');
    let is_converted = name
        .starts_with(|it: char| it.is_numeric() || (is_sign(it) && !it.is_alphabetic()))
        || ["true", "false"].contains(&lower.as_str())
        || (has_digit
            && MONTHS.iter().chain(&["오전", "오후"]).any(|start| lower.starts_with(start)));
    if is_converted { format!("'{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn only_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe() {
        let changed = "=1+1|+82|-민|@SUM(A1)|＝1|007|3-2|1E5|3월 1일|(5)|.5|₩100|#N/A|TRUE|Mar 1|오후 3:00|'a|１２";
        for name in changed.split('|') {
            assert_eq!(as_text(name.into()), format!("'{name}"));
        }
        for name in ["민지", "민지2", "Mary", "a=b", "🐰", "김, \"철수\"", "ㅋㅋ"] {
            assert_eq!(as_text(name.into()), name);
        }
    }
}
