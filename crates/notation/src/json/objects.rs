//! JSON objects: a position, and the fields that say how to take it.

use serde_json::Value;

use super::values::{Fields, field, read_board, read_moves, text};
use crate::reading::{Found, Outcome};
use crate::table::MOVES_NAMES;
use crate::{Cause, Note, Options, Symbol, board, label, turn};

const BOARD_NAMES: [&str; 2] = ["board", "grid"];

/// Whether the object is neither a position itself nor about another game than ours.
pub(super) fn may_hold_games(fields: &Fields) -> bool {
    field(fields, &MOVES_NAMES).or(field(fields, &BOARD_NAMES)).is_none()
        && check_rules(fields).is_ok()
}

pub(super) fn read(fields: &Fields, mut options: Options) -> Outcome {
    check_rules(fields)?;
    let mut turns = fields.iter().filter(|(name, _)| turn::is_field(name));
    options.to_move = turns.find_map(|(_, side)| turn::of_field(&text(side))).or(options.to_move);
    // Beside a board, a number is a count of the moves.
    let board = field(fields, &BOARD_NAMES);
    let moves = field(fields, &MOVES_NAMES).filter(|moves| board.is_none() || !moves.is_number());
    let setup = field(fields, &["setup"]).filter(|setup| setup.is_number()).map(text);
    match (moves, board) {
        (Some(moves), Some(board)) => {
            let played = read_moves(moves, options)?;
            confirm(played, board, options).map(|found| found.set_up(setup.as_deref()))
        }
        (Some(moves), None) => Ok(read_moves(moves, options)?.set_up(setup.as_deref())),
        (None, Some(board)) => Ok(held_against_mark(read_board(board, options)?, fields)),
        (None, None) => read_inner(fields, options),
    }
}

pub(super) fn label(fields: &Fields) -> Option<String> {
    let labels = fields.iter().filter(|(name, value)| label::is_field(name) && !value.is_null());
    let labels: Vec<_> = labels.map(|(_, value)| text(value)).collect();
    label::joined(labels.iter().map(String::as_str))
}

fn number(fields: &Fields, names: &[&str]) -> Option<usize> {
    text(field(fields, names)?).parse().ok()
}

/// Refuses another game than ours. Kaggle keeps the size apart from the board.
fn check_rules(fields: &Fields) -> Result<(), Cause> {
    let configuration =
        field(fields, &["configuration", "config", "conf"]).and_then(Value::as_object);
    let size =
        |fields| (number(fields, &["columns", "width"]), number(fields, &["rows", "height"]));
    let own = size(fields).0.zip(size(fields).1);
    let configured =
        configuration.map(size).map(|(columns, rows)| (columns.unwrap_or(7), rows.unwrap_or(6)));
    if let Some((columns, rows)) = own.into_iter().chain(configured).find(|&size| size != (7, 6)) {
        return Err(Cause::GridSize { columns, rows });
    }
    let lengths = [Some(fields), configuration].map(|fields| number(fields?, &["inarow"]));
    match lengths.into_iter().flatten().find(|&length| length != 4) {
        Some(length) => Err(Cause::InARow { length }),
        None => Ok(()),
    }
}

/// Moves beside their board. They leave no doubt about who began or how columns are counted.
fn confirm(played: Found, board: &Value, options: Options) -> Outcome {
    let drawn = [Symbol::X, Symbol::O]
        .map(|first| read_board(board, Options { first: Some(first), ..options }));
    if drawn.iter().flatten().any(|drawn| drawn.game.position() == played.game.position()) {
        return Ok(Found::played(played.game));
    }
    Err(read_board(board, options).err().unwrap_or(Cause::Ambiguous))
}

/// Kaggle's `mark` is whoever is shown the board, and so it cannot decide whose turn it is.
fn held_against_mark(found: Found, fields: &Fields) -> Found {
    let mover = found.game.status().turn();
    let mover = mover.map(|mover| if found.began == Symbol::O { mover.opponent() } else { mover });
    let note = match number(fields, &["mark"]).zip(mover) {
        Some((mark, mover)) if mark != usize::from(mover.number()) => Some(Note::MarkIgnored),
        Some(_) if matches!(found.note, Some(Note::Guessed { .. })) => None,
        _ => return found,
    };
    Found { note, ..found }
}

/// The last board of a Kaggle replay, or the one position among the objects inside.
fn read_inner(fields: &Fields, options: Options) -> Outcome {
    let last_step =
        field(fields, &["steps"]).and_then(Value::as_array).and_then(|steps| steps.last());
    if let Some(board) = last_step.and_then(|agents| agents[0]["observation"].get("board")) {
        return read_board(board, Options { first: options.first.or(Some(Symbol::X)), ..options });
    }
    let inner: Vec<_> = fields.values().filter_map(Value::as_object).collect();
    let outcomes = inner.into_iter().map(|inner| read(inner, options));
    board::only(outcomes.filter(|outcome| *outcome != Err(Cause::NoPosition)))
}
