//! JSON documents: boards, matrices and lists of moves.

use serde_json::{Deserializer, Map, Value};

use crate::marks::{self, is_mark};
use crate::reading::Outcome;
use crate::table::MOVES_NAMES;
use crate::{Cause, Note, Options, Side, board, grid, moves, table, tidy};

const BOARD_NAMES: [&str; 2] = ["board", "grid"];

pub(crate) enum Parsed {
    Complete(Vec<Outcome>),
    Unfinished,
    Malformed,
}

/// Reads the documents in a text.
pub(crate) fn read(text: &str, options: Options) -> Parsed {
    match Deserializer::from_str(&strict(text)).into_iter().collect::<Result<Vec<Value>, _>>() {
        Ok(values) => {
            Parsed::Complete(values.iter().flat_map(|value| positions(value, options)).collect())
        }
        Err(error) if error.is_eof() => Parsed::Unfinished,
        Err(_) => Parsed::Malformed,
    }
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

fn positions(value: &Value, options: Options) -> Vec<Outcome> {
    let is_game = |item: &Value| {
        item.as_str()
            .is_some_and(|text| text.len() > 1 && tidy::is_number(text) && !text.contains('0'))
    };
    match value {
        Value::Array(items)
            if !items.is_empty() && items.iter().all(|item| item.is_object() || is_game(item)) =>
        {
            items.iter().flat_map(|item| positions(item, options)).collect()
        }
        Value::Object(fields) => vec![read_object(fields, options)],
        Value::Array(items) if is_board(items) => vec![read_board(value, options)],
        _ => vec![read_moves(value, options)],
    }
}

fn is_board(items: &[Value]) -> bool {
    let is_row =
        |item: &Value| item.is_array() || item.as_str().is_some_and(|row| row.chars().count() > 4);
    items.iter().any(is_row) || (items.len() >= 20 && items.iter().all(|item| is_mark(&text(item))))
}

fn field<'a>(fields: &'a Map<String, Value>, names: &[&str]) -> Option<&'a Value> {
    names.iter().find_map(|name| {
        let is_named = |key: &str| key.eq_ignore_ascii_case(name);
        fields.iter().find(|(key, value)| is_named(key) && !value.is_null()).map(|(_, value)| value)
    })
}

fn read_object(fields: &Map<String, Value>, options: Options) -> Outcome {
    let number = |names: &[&str]| text(field(fields, names)?).parse::<usize>().ok();
    if let (Some(columns), Some(rows)) =
        (number(&["columns", "width"]), number(&["rows", "height"]))
        && (columns, rows) != (7, 6)
    {
        return Err(Cause::GridSize { columns, rows });
    }
    // Beside a board, a number is a count of the moves.
    let board = field(fields, &BOARD_NAMES);
    let moves = field(fields, &MOVES_NAMES).filter(|moves| board.is_none() || !moves.is_number());
    match (moves, board) {
        (Some(moves), Some(board)) => {
            board::only([Ok(read_moves(moves, options)?), Ok(read_board(board, options)?)])
        }
        (Some(moves), None) => read_moves(moves, options),
        (None, Some(board)) => {
            let (game, note) = read_board(board, options)?;
            let is_swapped = note.is_some() != (options.first == Side::O);
            let mover =
                game.status().turn().map(|mover| if is_swapped { mover.opponent() } else { mover });
            let differs = number(&["mark"])
                .zip(mover)
                .is_some_and(|(mark, mover)| mark != usize::from(mover.number()));
            Ok((game, if differs { Some(Note::MarkIgnored) } else { note }))
        }
        (None, None) => {
            let inner = fields.values().filter_map(Value::as_object);
            let outcomes = inner.map(|inner| read_object(inner, options));
            board::only(outcomes.filter(|outcome| *outcome != Err(Cause::NoPosition)))
        }
    }
}

fn read_moves(value: &Value, options: Options) -> Outcome {
    let Value::Array(items) = value else {
        return moves::read(&tidy::plain(&text(value)), options);
    };
    // The separators of a list would swallow a minus sign or a decimal point.
    let is_odd = |item: &Value| !item.is_string() && !item.is_u64();
    if let Some(index) = items.iter().position(is_odd) {
        return Err(Cause::NotAMove { ply: index + 1, found: tidy::excerpt(&text(&items[index])) });
    }
    moves::read(&items.iter().map(text).collect::<Vec<_>>().join(" "), options)
}

fn read_board(value: &Value, options: Options) -> Outcome {
    let cells = |row: &Value| match row {
        Value::Array(cells) => cells.iter().map(|cell| tidy::plain(text(cell).trim())).collect(),
        _ => marks::split(&tidy::plain(&text(row))),
    };
    match value {
        Value::Array(rows) if rows.len() < 20 || rows.iter().any(Value::is_array) => {
            grid::read_cells(&rows.iter().map(cells).collect::<Vec<_>>(), options.first)
        }
        Value::Array(_) => board::read(&cells(value), board::by_rows(), options.first),
        _ => table::read_board(&tidy::plain(&text(value).trim().replace('\n', "/")), options)
            .unwrap_or(Err(Cause::NoPosition)),
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
