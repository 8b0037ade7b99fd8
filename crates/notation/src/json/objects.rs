//! JSON objects: a position, and the fields that say how to take it.

use super::Json;
use super::values::{read_board, read_moves};
use crate::reading::{Found, Outcome};
use crate::table::{BOARD_NAMES, MOVES_NAMES};
use crate::{Cause, Options, Symbol, doubt, label, tidy, turn};

/// Each level of objects is scanned again, so the search for a position stops at this one.
const DEEPEST: usize = 4;

/// The field `games`, unless the object is a position itself or about another game than ours.
pub(super) fn games(object: Json) -> Option<Json> {
    let games = object.field(&["games"])?;
    let position = object.field(&MOVES_NAMES).or(object.field(&BOARD_NAMES));
    (position.is_none() && check_rules(object).is_ok()).then_some(games)
}

pub(super) fn read(object: Json, depth: usize, mut options: Options) -> Outcome {
    check_rules(object)?;
    let mut turns = object.fields().filter(|(name, _)| turn::is_field(name));
    options.to_move = turns.find_map(|(_, side)| turn::of_field(&side.text())).or(options.to_move);
    // Beside a board, a number is a count of the moves.
    let board = object.field(&BOARD_NAMES);
    let moves = object.field(&MOVES_NAMES).filter(|it| board.is_none() || !tidy::is_number(it.0));
    let setup = object.field(&["setup"]).filter(|setup| setup.0.parse::<f64>().is_ok());
    let found = match (moves, board) {
        (Some(moves), Some(board)) => confirm(moves, board, options)?,
        (Some(moves), None) => read_moves(moves, options)?,
        (None, Some(board)) => return read_board(board, options),
        (None, None) => return read_inner(object, depth, options),
    };
    Ok(found.set_up(setup.map(|count| count.0)))
}

pub(super) fn label(object: Json) -> Option<String> {
    let labels = label::NAMES.map(|name| object.field(&[name]).map(Json::text));
    label::joined(labels.iter().flatten().map(AsRef::as_ref))
}

/// Refuses another game than ours. Kaggle keeps the size apart from the board.
fn check_rules(object: Json) -> Result<(), Cause> {
    let number = |object: Json, names: &[&str]| object.field(names)?.text().parse::<usize>().ok();
    let (width, height) = (["columns", "width"], ["rows", "height"]);
    let configuration = object.field(&["configuration", "config", "conf"]);
    let own = number(object, &width).and_then(|columns| Some((columns, number(object, &height)?)));
    let configured =
        configuration.map(|it| (number(it, &width).unwrap_or(7), number(it, &height).unwrap_or(6)));
    if let Some((columns, rows)) = own.into_iter().chain(configured).find(|&size| size != (7, 6)) {
        return Err(Cause::GridSize { columns, rows });
    }
    let lengths = [Some(object), configuration].map(|object| number(object?, &["inarow"]));
    let other = lengths.into_iter().flatten().find(|&length| length != 4);
    other.map_or(Ok(()), |length| Err(Cause::InARow { length }))
}

/// Moves beside their board. They leave no doubt about who began or how columns are counted.
fn confirm(moves: Json, board: Json, options: Options) -> Outcome {
    let drawn = [Symbol::X, Symbol::O]
        .map(|first| read_board(board, Options { first: Some(first), ..options }));
    let played = [options.zero_based, !options.zero_based]
        .map(|zero_based| read_moves(moves, Options { zero_based, one_based: true, ..options }));
    let is_drawn = |found: &&Found| {
        drawn.iter().flatten().any(|drawn| drawn.game.position() == found.game.position())
    };
    if let Some(found) = played.iter().flatten().find(is_drawn) {
        return Ok(Found::played(found.game.clone()));
    }
    let ([played, _], [drawn, _]) = (played, drawn);
    played.and(drawn).and(Err(Cause::Ambiguous))
}

/// The last board of a Kaggle replay, or the one position among the objects inside.
fn read_inner(object: Json, depth: usize, options: Options) -> Outcome {
    let agent = object.field(&["steps"]).and_then(|steps| steps.items().last()?.items().next());
    if let Some(board) = agent.and_then(|agent| agent.field(&["observation"])?.field(&["board"])) {
        return read_board(board, Options { first: options.first.or(Some(Symbol::X)), ..options });
    }
    let inner = object.fields().filter(|(_, inner)| inner.is('{') && depth < DEEPEST);
    let outcomes = inner.map(|(_, inner)| read(inner, depth + 1, options));
    doubt::only(outcomes.filter(|outcome| *outcome != Err(Cause::NoPosition)))
}
