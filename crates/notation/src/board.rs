//! From the marks in 42 cells to a game.

use samok_rules::{ByPlayer, Cell, Cells, Column, Row};

use crate::marks::Mark;
use crate::order::floating;
use crate::reading::Outcome;
use crate::{Cause, Note, Side, game_from_stones, tidy};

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
pub(crate) fn read(texts: &[String], layout: impl Iterator<Item = Cell>, first: Side) -> Outcome {
    if texts.len() != Cells::ALL.len() {
        return Err(Cause::CellCount { cells: texts.len() });
    }
    let mut kinds: Vec<Kind> = Vec::new();
    for (text, cell) in texts.iter().zip(layout) {
        let mark = Mark::of(text).ok_or_else(|| unknown(text))?;
        match kinds.iter_mut().find(|kind| kind.mark == mark) {
            Some(kind) => kind.cells |= cell.into(),
            None => kinds.push(Kind { mark, text, cells: cell.into() }),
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
        read_stones(kinds.iter().filter(|kind| kind.mark != background).collect(), first)
    }))
}

/// The one position that some ways of reading give, or else the first way's refusal.
pub(crate) fn only(outcomes: impl IntoIterator<Item = Outcome>) -> Outcome {
    let keep = |kept: Outcome, other: Outcome| match (&kept, &other) {
        (Ok((one, _)), Ok((two, _))) if one.position() != two.position() => Err(Cause::Ambiguous),
        (Err(cause), Ok(_)) if *cause != Cause::Ambiguous => other,
        _ => kept,
    };
    outcomes.into_iter().reduce(keep).unwrap_or(Err(Cause::NoPosition))
}

struct Kind<'a> {
    mark: Mark,
    text: &'a str,
    cells: Cells,
}

fn unknown(text: &str) -> Cause {
    Cause::UnknownMark { found: tidy::excerpt(text) }
}

fn read_stones(mut kinds: Vec<&Kind>, first: Side) -> Outcome {
    if let Some(rarest) = kinds.get(2) {
        return Err(unknown(rarest.text));
    }
    tiny_sort::stable::sort_by_key(&mut kinds, |kind| kind.mark);
    let mut sides = [kinds.first(), kinds.get(1)];
    if matches!(kinds[..], [alone] if alone.mark.usually_follows()) != (first == Side::O) {
        sides.reverse();
    }
    let cells = |side: Option<&&Kind>| side.map_or(Cells::EMPTY, |kind| kind.cells);
    let [expected, other] = sides.map(cells);
    let occupied = expected | other;
    if floating(occupied).is_some() && floating(occupied.iter().map(flipped).collect()).is_none() {
        return Err(Cause::UpsideDown);
    }
    let swapped = || game_from_stones(ByPlayer { one: other, two: expected });
    match (game_from_stones(ByPlayer { one: expected, two: other }), sides[1]) {
        (Err(Cause::OtherSideBegan), Some(kind)) => {
            Ok((swapped()?, Some(Note::Began { mark: kind.text.to_owned() })))
        }
        (Err(Cause::Unreachable | Cause::PlayedOn), _) if swapped().is_ok() => {
            Err(Cause::OtherSideBegan)
        }
        (game, _) => Ok((game?, None)),
    }
}
