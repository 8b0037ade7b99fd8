//! One position in many spellings.

use samok_notation::{Cause, Options, Reader, Way, read_all};
use samok_rules::Game;

pub(crate) const MOVES: &str = "335421";
pub(crate) const GRID: &str = ".......\n.......\n.......\n.......\n..O....\nOXXOX..";

pub(crate) fn game() -> Game {
    MOVES.parse().unwrap()
}

/// The grid with other marks, and with each row put between `left` and `right`.
pub(crate) fn drawn(marks: [&str; 3], [left, between, right]: [&str; 3]) -> String {
    let mark = |cell| marks[".XO".find(cell).unwrap()];
    let row = |row: &str| row.chars().map(mark).collect::<Vec<_>>().join(between);
    GRID.lines().map(|line| format!("{left}{}{right}\n", row(line))).collect()
}

pub(crate) fn low(rows: &[&str]) -> String {
    ".......\n".repeat(6 - rows.len()) + &rows.join("\n")
}

/// The moves of each position, and `!` for each refusal.
pub(crate) fn all(text: &str) -> Vec<String> {
    all_with(text, |_| ())
}

pub(crate) fn all_with(text: &str, set: impl Fn(&mut Options)) -> Vec<String> {
    let mut options = Options::default();
    set(&mut options);
    let readings = read_all(text, options).into_iter();
    readings.map(|reading| reading.game.map_or("!".into(), |game| game.to_string())).collect()
}

/// The line and the cause of each refusal.
pub(crate) fn refusals(text: &str) -> Vec<(usize, Cause)> {
    let errors = read_all(text, Options::default()).into_iter().filter_map(|read| read.game.err());
    errors.map(|error| (error.line, error.cause)).collect()
}

/// The ways and the moves that the first refusal offers.
#[track_caller]
pub(crate) fn doubt(text: &str) -> Vec<(Vec<Way>, String)> {
    let Some((_, Cause::Doubt(alternatives))) = refusals(text).into_iter().next() else {
        panic!("{text} raises no doubt: {:?} {:?}", all(text), refusals(text));
    };
    alternatives.into_iter().map(|it| (it.ways, it.game.to_string())).collect()
}

/// What is answered if the lines arrive one by one.
pub(crate) fn stream(text: &str) -> Vec<Result<String, Cause>> {
    let mut reader = Reader::new(Options::default());
    for line in text.lines() {
        reader.push(line);
        reader.pause();
    }
    reader.finish();
    let games = std::iter::from_fn(|| reader.pop()).map(|reading| reading.game);
    games.map(|game| game.map(|game| game.to_string()).map_err(|error| error.cause)).collect()
}
