//! Positions that stand on one line.

use crate::reading::Outcome;
use crate::tidy::{self, is_number};
use crate::{Cause, EMPTY_BOARD, Form, Options, label, link, moves, table};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Single {
    /// A row of a table, or a whole board.
    Record,
    /// A position, or a refused attempt at one.
    Position,
    /// A title if a board is next to it.
    MaybeTitle,
}

pub(crate) fn read(line: &str, options: Options) -> (Single, Outcome) {
    let may_have_score = matches!(options.form, None | Some(Form::Csv | Form::Digits));
    if may_have_score && let Some(row) = label::read_scored(line, options) {
        return (Single::Record, row);
    }
    let line = line.trim_end_matches([',', ';', ' ', '\t']);
    let line = if line.matches('"').count() > 2 { line.trim() } else { tidy::unquoted(line) };
    let board = table::read_board(line, options);
    let is_board = board.is_some();
    let (form, outcome) = if let Some(outcome) = board {
        (Some(options.form.filter(|form| form.is_grid()).unwrap_or(Form::Csv)), outcome)
    } else if let Some(outcome) = label::read(line, options) {
        (Some(Form::Digits), outcome)
    } else if let Some(outcome) = link::read(line, options) {
        (Some(Form::Link).filter(|_| outcome != Err(Cause::NoPosition)), outcome)
    } else {
        let form = moves::form_of(line);
        let outcome = match moves::read(line, options) {
            Err(Cause::NoSuchColumn { ply, found }) if form.is_none() && !is_number(&found) => {
                Err(Cause::NotAMove { ply, found })
            }
            // `4.5` and `-4` are more likely numbers than moves.
            Ok(_) if line.parse::<f64>().is_ok() => {
                Err(Cause::NotAMove { ply: 1, found: tidy::excerpt(line) })
            }
            Ok(found) if found.game.columns().is_empty() => Err(Cause::NoPosition),
            // A date, not a list.
            Err(Cause::Zero { .. }) if form.is_none() => Err(Cause::NoPosition),
            outcome => outcome,
        };
        (form, outcome)
    };
    let single = match (form, options.form) {
        _ if line.eq_ignore_ascii_case(EMPTY_BOARD) => Single::Position,
        (_, Some(wanted)) if !form.map_or(outcome.is_ok(), |it| options.allows(it)) => {
            return (Single::MaybeTitle, Err(Cause::NotInForm { form: wanted }));
        }
        _ if is_board => Single::Record,
        (Some(Form::Letters), None) if is_capitalised_word(line) => Single::MaybeTitle,
        (Some(Form::Digits), _) if outcome.is_err() && is_prose(line) => Single::MaybeTitle,
        (None, _) if !is_mistyped_digits(line) => Single::MaybeTitle,
        _ => Single::Position,
    };
    (single, outcome)
}

/// `Edge` is more likely a title than four moves.
fn is_capitalised_word(line: &str) -> bool {
    matches!(line.as_bytes(), [b'A'..=b'Z', rest @ ..] if rest.len() > 1 && rest.iter().all(u8::is_ascii_lowercase))
}

fn is_mistyped_digits(line: &str) -> bool {
    matches!(line.as_bytes(), [b'1'..=b'7', ..]) && line.is_ascii() && !line.contains([' ', '0'])
}

/// `2026 final` is more likely a title than a game with a label.
fn is_prose(line: &str) -> bool {
    let (number, rest) = tidy::split_number(line);
    number.contains(['0', '8', '9']) && rest.contains(char::is_alphabetic)
}
