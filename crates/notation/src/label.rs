//! Digits with something after them: a label, a score, or more moves.

use samok_rules::{Cell, Column, Game};

use crate::moves::Token;
use crate::reading::{Found, Outcome};
use crate::{Cause, EMPTY_BOARD, Form, Note, Options, moves, record, tidy};

/// No position scores more.
const HIGHEST_SCORE: u32 = 21;
/// Nobody writes moves in longer groups.
const LONGEST_GROUP: usize = 7;

/// Whether the line is digits and a label, though the label may look like cells: `52 -1 0 2 1`.
pub(crate) fn has_label(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let [first, label @ ..] = &words[..] else { return false };
    let is_run = !label.is_empty() && first.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    let are_scores = label.iter().all(|word| word.parse::<i32>().is_ok());
    // One digit may instead be a row's number, or the first of seven cells.
    let is_matrix_row = words.len() == 7 || label.iter().all(|word| tidy::is_digit(word));
    is_run && (first.len() > 1 || (are_scores && !is_matrix_row))
}

/// Reads a line that opens with `start` or a run of digits, and may go on with a label.
pub(crate) fn read(line: &str, options: Options) -> Option<Outcome> {
    let words: Vec<_> = line.split('#').next()?.split_whitespace().collect();
    let (&first, label) = words.split_first()?;
    if first.eq_ignore_ascii_case(EMPTY_BOARD) {
        let is_empty = label.is_empty() || !options.is_one_game;
        return is_empty.then(|| Ok(Found::played(Game::new())));
    }
    if !tidy::is_number(first) {
        return None;
    }
    let spaced: Vec<_> = words
        .iter()
        .map(|word| word.trim_end_matches(moves::is_gap))
        .filter(|word| !word.is_empty())
        .collect();
    let is_list = spaced.len() >= 3 && spaced.iter().all(|word| tidy::is_digit(word));
    if is_list || options.form == Some(Form::List) {
        return Some(moves::read(&words.join(" "), options));
    }
    if options.is_one_game {
        let found = moves::read(&words.join(" "), Options { form: Some(Form::List), ..options });
        return Some(found.map(|found| found.noting(is_uneven(&spaced).then_some(Note::Joined))));
    }
    let note = match spaced[1..] {
        [second, ..] if tidy::is_digit(first) && tidy::is_digit(second) => {
            Some(Note::Label { first: first.to_owned(), second: second.to_owned() })
        }
        _ => looks_like_moves(first, label, options)
            .then(|| Note::Groups { first: first.to_owned() }),
    };
    Some(moves::read(first, options).map(|found| found.noting(note)))
}

/// Looks for a label, in a build that has labels.
pub(crate) fn if_wanted<T: Default>(find: impl FnOnce() -> T) -> T {
    if cfg!(feature = "labels") { find() } else { T::default() }
}

/// The words after a line's moves, as written, unless they were read as more moves.
pub(crate) fn after_moves(line: &str, outcome: &Outcome) -> Option<String> {
    let (first, rest) = line.trim().split_once(char::is_whitespace)?;
    let first = tidy::plain(first);
    let plies = if first.eq_ignore_ascii_case(EMPTY_BOARD) { 0 } else { first.len() };
    let is_whole_game = match outcome {
        Ok(found) => found.setup == 0 && found.game.columns().len() == plies,
        // One digit may open a list.
        Err(_) => plies > 1,
    };
    let is_digits = plies == 0 || tidy::is_number(&first);
    let rest = tidy::without_comment(rest).trim_end_matches([',', ';', ' ', '\t']);
    joined([rest]).filter(|_| is_digits && is_whole_game)
}

/// One label of several fields, unless all are empty.
pub(crate) fn joined<'a>(fields: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let fields: Vec<_> = fields.into_iter().map(str::trim).collect();
    fields.iter().any(|field| !field.is_empty()).then(|| fields.join(","))
}

/// Whether a column or a JSON field of this name labels its position.
pub(crate) fn is_field(name: &str) -> bool {
    ["id", "label"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Reads `4453,-2`. Where the score could be moves, only a long game or its table tells.
pub(crate) fn read_scored(line: &str, is_in_table: bool, options: Options) -> Option<Outcome> {
    if !is_in_table && !tidy::unquoted(line).starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let separator = record::separator(line).filter(|separator| ",;".contains(*separator))?;
    let fields = record::fields(line.trim_end_matches([separator, ' ']), separator);
    let [game, scores @ ..] = &fields[..] else { return None };
    let is_value = |field: &String| {
        is_score(field) || field.is_empty() || (field.contains('.') && field.parse::<f64>().is_ok())
    };
    if !(scores.len() == 1 || (scores.len() == 7 && game.len() > 1)) || !scores.iter().all(is_value)
    {
        return None;
    }
    if game.is_empty() {
        return Some(Err(Cause::NoPosition));
    }
    let is_game = tidy::is_number(game) || game == EMPTY_BOARD || moves::is_rounded(game, options);
    let is_clear = game.len() > LONGEST_GROUP
        || (game.len() > 1 && !scores.iter().all(|score| is_run(score, options)));
    (is_game && (is_clear || is_in_table)).then(|| moves::read(game, options))
}

/// A full column has `-` for its score.
fn is_score(word: &str) -> bool {
    word == "-" || word.parse::<i32>().is_ok_and(|score| score.unsigned_abs() <= HIGHEST_SCORE)
}

fn is_run(word: &str, options: Options) -> bool {
    let columns = if options.zero_based { b'0'..=b'6' } else { b'1'..=b'7' };
    !word.is_empty() && word.bytes().all(|byte| columns.contains(&byte))
}

/// One score and seven scores are what solvers write, so they pass in silence.
fn looks_like_moves(first: &str, label: &[&str], options: Options) -> bool {
    let are_scores = matches!(label.len(), 1 | 7) && label.iter().all(|word| is_score(word));
    let label: Vec<_> = label.iter().map(|word| word.trim_end_matches([',', ';'])).collect();
    match label[..] {
        [] => false,
        [second, _, ..]
            if second.len() == first.len()
                && label.iter().all(|word| tidy::is_number(word) && word.len() <= first.len()) =>
        {
            true
        }
        [second, ..] if is_run(second, options) => !are_scores || second.len() == first.len(),
        [second, ..] => {
            let is_name = |token: &Token| match token {
                Token::Cell(letter, row) => Cell::from_name(&format!("{letter}{row}")).is_some(),
                Token::Letter(letter) => second.len() > 1 && Column::from_letter(*letter).is_some(),
                Token::Number(_) => second.ends_with('열'),
                Token::Other(_) => false,
            };
            let tokens = moves::tokens(second, false);
            !tokens.is_empty() && tokens.iter().all(is_name)
        }
    }
}

/// Groups of moves are equally long, but for the last.
fn is_uneven(groups: &[&str]) -> bool {
    match groups {
        [first, last] if first.len() > 2 => first.len() != last.len(),
        [first, middle @ .., last] => {
            last.len() > first.len() || middle.iter().any(|group| group.len() != first.len())
        }
        _ => false,
    }
}
