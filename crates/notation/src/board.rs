//! From the marks in 42 cells to a game.

use samok_rules::{Cell, Cells, Column, Row};

use crate::marks::Mark;
use crate::opener::{Kind, Stones};
use crate::order::floating;
use crate::reading::Outcome;
use crate::{Cause, Options, tidy};

/// The cells row by row from the top left, as in a picture.
pub(crate) fn by_rows() -> impl Iterator<Item = Cell> {
    Row::ALL.into_iter().rev().flat_map(|row| Column::ALL.map(|column| Cell::new(column, row)))
}

/// The cells in the order of a picture that is upside down.
pub(crate) fn by_rows_upwards() -> impl Iterator<Item = Cell> {
    by_rows().map(flipped)
}

fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.column(), Row::ALL[5 - cell.row().index()])
}

/// Reads marks that are listed in the order of `layout`.
pub(crate) fn read(
    texts: &[String],
    layout: impl Iterator<Item = Cell>,
    options: Options,
) -> Outcome {
    if texts.len() != Cells::ALL.len() {
        return Err(Cause::CellCount { cells: texts.len() });
    }
    let mut spellings: Vec<Kind> = Vec::new();
    for (text, cell) in texts.iter().zip(layout) {
        match spellings.iter_mut().find(|kind| kind.text == text) {
            Some(kind) => kind.cells |= cell.into(),
            None => {
                let mark = Mark::of(text).ok_or_else(|| unknown(text))?;
                spellings.push(Kind { mark, text, cells: cell.into() });
            }
        }
    }
    let ways = [Some(spellings.clone()), with_zero_as_stone(spellings)];
    only(ways.into_iter().flatten().map(|spellings| read_marks(spellings, options)))
}

/// `0` is an O beside another mark for empty, and the first of the players 0 and 1 beside `-1`.
fn with_zero_as_stone(mut spellings: Vec<Kind>) -> Option<Vec<Kind>> {
    let zero =
        spellings.iter().position(|kind| kind.mark == Mark::Empty && kind.text.contains('0'))?;
    spellings[zero].mark = Mark::Nought;
    if spellings.iter().all(|kind| kind.mark != Mark::Empty) {
        spellings.iter_mut().find(|kind| kind.text.starts_with("-1"))?.mark = Mark::Empty;
        spellings[zero].mark = Mark::Cross;
    } else if spellings.iter().any(|kind| kind.mark == Mark::Empty && kind.text.contains('0')) {
        return None;
    }
    // A spreadsheet may leave some of its zeros blank.
    let is_numeric = spellings.iter().all(|kind| kind.text.is_empty() || kind.text == "0");
    (!is_numeric).then_some(spellings)
}

fn read_marks(spellings: Vec<Kind>, options: Options) -> Outcome {
    let mut kinds: Vec<Kind> = Vec::new();
    for spelling in spellings {
        match kinds.iter_mut().find(|kind| kind.mark == spelling.mark) {
            Some(kind) => kind.cells |= spelling.cells,
            None => kinds.push(spelling),
        }
    }
    // The likeliest background comes first, since its refusal is the one reported.
    tiny_sort::stable::sort_by_key(&mut kinds, |kind| std::cmp::Reverse(kind.cells.len()));
    let marks = || kinds.iter().map(|kind| kind.mark);
    let mut backgrounds: Vec<_> = marks().filter(|mark| mark.may_be_empty()).collect();
    if backgrounds.is_empty() || marks().any(|mark| mark == Mark::Empty) {
        backgrounds = vec![Mark::Empty];
    } else if let [most, _] = &kinds[..] {
        let is_full = most.cells.len() < 28;
        backgrounds = vec![if is_full { Mark::Empty } else { most.mark }];
    }
    only(backgrounds.into_iter().map(|background| {
        read_stones(kinds.iter().copied().filter(|kind| kind.mark != background).collect(), options)
    }))
}

/// The one position that some ways of reading give, or else the first way's refusal.
pub(crate) fn only(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let keep = |kept: Outcome, other: Outcome| match (&kept, &other) {
        (Ok(one), Ok(two)) if one.game.position() != two.game.position() => Err(Cause::Ambiguous),
        (Err(cause), Ok(_)) if *cause != Cause::Ambiguous => other,
        _ => kept,
    };
    outcomes.into_iter().reduce(keep).unwrap_or(Err(Cause::NoPosition))
}

fn unknown(text: &str) -> Cause {
    Cause::UnknownMark { found: tidy::excerpt(text) }
}

fn read_stones(mut kinds: Vec<Kind>, options: Options) -> Outcome {
    if let Some(rarest) = kinds.get(2) {
        return Err(unknown(rarest.text));
    }
    let occupied = kinds.iter().fold(Cells::EMPTY, |cells, kind| cells | kind.cells);
    if floating(occupied).is_some() && floating(occupied.iter().map(flipped).collect()).is_none() {
        return Err(Cause::UpsideDown);
    }
    tiny_sort::stable::sort_by_key(&mut kinds, |kind| kind.mark);
    match kinds[..] {
        [alone] if alone.mark.usually_follows() => Stones { x: None, o: Some(alone) },
        _ => Stones { x: kinds.first().copied(), o: kinds.get(1).copied() },
    }
    .read(options)
}
