//! JSON values that hold moves or a board.

use super::Json;
use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Cause, Options, TEXT_LIMIT, board, grid, link, moves, table, tidy};

/// The value, unless it is too long to be one position.
pub(super) fn short(value: Json) -> Result<Json, Cause> {
    if value.0.len() > TEXT_LIMIT { Err(Cause::TooLong { limit: TEXT_LIMIT }) } else { Ok(value) }
}

pub(super) fn is_board(array: Json) -> bool {
    let is_drawn = |row: Json| {
        let cells = marks::split(&tidy::plain(&row.text()));
        cells.len() > 4 && cells.iter().all(|cell| is_mark(cell))
    };
    array.items().any(|item| item.is('[') || (item.is('"') && is_drawn(item)))
        || (array.items().all(|item| is_mark(&item.text())) && array.items().count() >= 20)
}

/// Whether rows hold only 0 and 1, as the plane of one player's stones does.
pub(super) fn is_plane(rows: Json) -> bool {
    let is_bit = |cell: Json| matches!(Mark::of(&cell.text()), Some(Mark::Empty | Mark::One));
    rows.items().all(|row| row.is('[') && row.items().all(is_bit))
}

pub(super) fn read_moves(value: Json, options: Options) -> Outcome {
    if value.is('{') {
        return Err(Cause::NoPosition);
    } else if !short(value)?.is('[') {
        let text = tidy::plain(&value.text());
        return link::read(&text, options).unwrap_or_else(|| moves::read(&text, options));
    }
    // The separators of a list would swallow a minus sign or a decimal point.
    let is_odd = |item: Json| match item.text() {
        word if item.is('"') => word.len() > 1 && moves::form_of(&word).is_none(),
        number => !tidy::is_number(&number),
    };
    match (1..).zip(value.items()).find(|(_, item)| is_odd(*item)) {
        Some((ply, item)) => Err(Cause::NotAMove { ply, found: tidy::excerpt(&item.text()) }),
        None => moves::read(value.0, options),
    }
}

pub(super) fn read_board(value: Json, options: Options) -> Outcome {
    let cells = |row: Json| match row.is('[') {
        true => row.items().map(|cell| tidy::plain(cell.text().trim())).collect(),
        false => marks::split(&tidy::plain(&row.text())),
    };
    if !short(value)?.is('[') {
        let line = tidy::plain(&value.text().trim().replace('\n', "/"));
        table::read_board(&line, options).unwrap_or(Err(Cause::NoPosition))
    } else if value.items().next().and_then(|row| row.items().next()).is_some_and(|it| it.is('[')) {
        Err(Cause::Planes)
    } else if value.items().nth(20).is_none() || value.items().any(|it| it.is('[')) {
        grid::read_cells(&value.items().map(cells).collect::<Vec<_>>(), true, options)
    } else {
        board::read(&cells(value), board::ARRAY, options)
    }
}
