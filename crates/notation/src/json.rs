//! JSON documents: boards, matrices, lists of moves, and arrays of any of them.

mod objects;
mod values;

use serde_json::{Deserializer, Value};

use crate::marks::{self, is_mark};
use crate::reading::Outcome;
use crate::{Options, TEXT_LIMIT, label, moves, tidy};
use values::{field, is_board, read_board, read_moves, text};

pub(crate) enum Parsed {
    Complete(Vec<Item>),
    Unfinished,
    Malformed,
}

/// One position of a document.
pub(crate) struct Item {
    pub(crate) outcome: Outcome,
    /// Its own JSON, if the whole document is too long to quote.
    pub(crate) text: Option<String>,
    pub(crate) label: Option<String>,
}

/// Reads the documents in a text.
pub(crate) fn read(text: &str, options: Options) -> Parsed {
    let quote = |value: &Value| {
        let own = value.to_string();
        if own.len() > TEXT_LIMIT { tidy::excerpt(&own) } else { own }
    };
    let item = |value| Item {
        outcome: read_position(value, options),
        text: (text.len() > TEXT_LIMIT).then(|| quote(value)),
        label: label::if_wanted(|| objects::label(value.as_object()?)),
    };
    match Deserializer::from_str(&strict(text)).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(values) => Parsed::Complete(values.iter().flat_map(positions).map(item).collect()),
        Err(error) if error.is_eof() => Parsed::Unfinished,
        Err(_) => Parsed::Malformed,
    }
}

/// How many more brackets a line opens than it closes.
pub(crate) fn depth(line: &str) -> isize {
    let line = line.replace("\\\\", "").replace("\\\"", "");
    let outside_strings = line.split('"').step_by(2).flat_map(str::bytes);
    let step = |byte| isize::from(b"[{".contains(&byte)) - isize::from(b"]}".contains(&byte));
    outside_strings.map(step).sum()
}

/// JSON from what Python prints and people type: other quotes, comments, `NaN`, a last comma.
fn strict(text: &str) -> String {
    let mut text = if text.contains('"') { text.to_owned() } else { text.replace('\'', "\"") };
    for (loose, word) in [
        ("-Infinity", "null"),
        ("Infinity", "null"),
        ("NaN", "null"),
        ("None", "null"),
        ("True", "true"),
        ("False", "false"),
    ] {
        text = text.replace(loose, word);
    }
    let mut strict = String::with_capacity(text.len());
    for character in text
        .split_inclusive('\n')
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::chars)
    {
        if matches!(character, ']' | '}')
            && let Some(before) = strict.trim_end().strip_suffix(',')
        {
            strict.truncate(before.len());
        }
        strict.push(character);
    }
    strict
}

/// The values that each hold one position.
fn positions(value: &Value) -> Vec<&Value> {
    let games = value.as_object().filter(|fields| objects::may_hold_games(fields));
    match games.and_then(|fields| field(fields, &["games"])).unwrap_or(value) {
        Value::Array(items) if is_collection(items) => items.iter().collect(),
        _ => vec![value],
    }
}

/// Whether the items are whole positions, rather than the moves or the rows of one.
fn is_collection(items: &[Value]) -> bool {
    let is_run = |text: &str| text.len() > 1 && tidy::is_number(text) && !text.contains('0');
    let is_plain = |item: &Value| item.is_object() || item.as_str().is_some_and(is_run);
    let is_whole = |item: &&Value| match item {
        Value::Object(_) => true,
        // Two numbers may be a row and a column.
        Value::Array(inner) if inner.len() <= 2 => false,
        Value::Array(inner) if is_board(inner) => !values::is_plane(inner),
        Value::Array(inner) => inner.iter().any(|step| is_move_and_no_mark(&text(step))),
        Value::String(game) => {
            let is_several = is_run(game) || moves::tokens(game, true).len() > 1;
            game.contains("pos=") || (is_several && is_move_and_no_mark(game))
        }
        _ => items.len() > 2 && item.as_u64().is_some_and(|game| game > 100),
    };
    !items.is_empty()
        && (items.iter().all(is_plain) || 2 * items.iter().filter(is_whole).count() > items.len())
}

fn is_move_and_no_mark(text: &str) -> bool {
    moves::form_of(text).is_some() && !marks::split(text).iter().all(|cell| is_mark(cell))
}

fn read_position(value: &Value, options: Options) -> Outcome {
    match value {
        Value::Object(fields) => objects::read(fields, options),
        Value::Array(items) if is_board(items) => read_board(value, options),
        _ => read_moves(value, options),
    }
}
