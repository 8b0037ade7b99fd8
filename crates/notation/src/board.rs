//! From the marks in 42 cells to a game.

use samok_rules::{Cell, Cells, Column, Row};

use crate::doubt::{self, Way};
use crate::marks::Mark;
use crate::opener::{self, Kind};
use crate::reading::Outcome;
use crate::{Cause, Layout, Options, tidy};

pub(crate) const CELLS: usize = Cells::ALL.len();

/// The layouts that a form may have, and the usual one if there is one.
pub(crate) type Layouts = (&'static [Layout], Option<Layout>);
pub(crate) const ARRAY: Layouts = (Layout::ALL, Some(Layout::Rows));

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = &[Self::Rows, Self::RowsUp, Self::Columns, Self::ColumnsDown];

    /// The cell that is listed in this place.
    pub(crate) fn cell(self, index: usize) -> Cell {
        let (column, row) = match self {
            Self::Rows => (index % 7, 5 - index / 7),
            Self::RowsUp => (index % 7, index / 7),
            Self::Columns => (index / 6, index % 6),
            Self::ColumnsDown => (index / 6, 5 - index % 6),
        };
        Cell::new(Column::ALL[column], Row::ALL[row])
    }
}

/// Reads marks that are listed in one of `layouts`. Gravity mostly leaves only one.
pub(crate) fn read(texts: &[String], (layouts, usual): Layouts, options: Options) -> Outcome {
    if texts.len() != CELLS {
        return Err(Cause::CellCount { cells: texts.len() });
    }
    let mut kinds: Vec<Kind> = Vec::new();
    for (text, cell) in texts.iter().zip(Cells::ALL) {
        let mark = Mark::of(text).ok_or_else(|| unknown(text))?;
        let new = Kind { mark, text, cells: cell.into() };
        match kinds.iter_mut().find(|kind| kind.mark == mark && is_zero(kind) == is_zero(&new)) {
            Some(kind) => kind.cells |= new.cells,
            None => kinds.push(new),
        }
    }
    // The rows of a table have one layout, so a damaged row gets no other.
    let is_known =
        |it: &Layout| options.is_in_table && options.known & doubt::laid_out(*it, usual) != 0;
    let chosen =
        options.layout.filter(|it| layouts.contains(it)).or(layouts.iter().copied().find(is_known));
    let read_stones = |stones: Result<[Kind; 2], Cause>| {
        let stones = stones?;
        let way = |&layout: &Layout| {
            let place = |it: Cell| layout.cell(6 * it.column().index() + it.row().index());
            let stones =
                stones.map(|it| Kind { cells: it.cells.iter().map(place).collect(), ..it });
            (Way::Layout(layout), doubt::laid_out(layout, usual), opener::read(stones, options))
        };
        let ways = if chosen.is_some() { chosen.as_slice() } else { layouts }.iter().map(way);
        let usual = usual.map_or(0, |layout| doubt::laid_out(layout, usual));
        doubt::settle(ways.collect(), options.known, usual)
    };
    let ways = [Some(kinds.clone()), with_zero_as_stone(kinds)];
    doubt::only(ways.into_iter().flatten().flat_map(without_background).map(read_stones))
}

fn is_zero(kind: &Kind) -> bool {
    kind.mark == Mark::Empty && kind.text.contains('0')
}

/// `0` is an O beside another mark for empty, and the first of the players 0 and 1 beside `-1`.
fn with_zero_as_stone(mut kinds: Vec<Kind>) -> Option<Vec<Kind>> {
    let zero = kinds.iter().position(is_zero)?;
    kinds[zero].mark = Mark::Nought;
    if kinds.iter().all(|kind| kind.mark != Mark::Empty) {
        kinds.iter_mut().find(|kind| kind.text.starts_with("-1"))?.mark = Mark::Empty;
        kinds[zero].mark = Mark::Cross;
    }
    // A spreadsheet may leave some of its zeros blank.
    let is_numeric = kinds.iter().all(|kind| kind.text.is_empty() || kind.text == "0");
    (!is_numeric).then_some(kinds)
}

/// The stones of X and of O, for each mark that could be the empty cells'.
fn without_background(mut kinds: Vec<Kind>) -> Vec<Result<[Kind; 2], Cause>> {
    // The likeliest background comes first, since its refusal is the one reported.
    tiny_sort::stable::sort_by_key(&mut kinds, |kind| std::cmp::Reverse(kind.cells.len()));
    let marks = || kinds.iter().map(|kind| kind.mark);
    let mut backgrounds: Vec<_> = marks().filter(|mark| mark.may_be_empty()).collect();
    if backgrounds.is_empty() || marks().any(|mark| mark == Mark::Empty) {
        backgrounds = vec![Mark::Empty];
    } else if let [most, _] = &kinds[..] {
        // Two marks in like numbers are the stones of a full board.
        backgrounds = vec![if most.cells.len() < 28 { Mark::Empty } else { most.mark }];
    }
    let absent = Kind { mark: Mark::Empty, text: "", cells: Cells::EMPTY };
    let stones = |background| {
        let mut stones = kinds.iter().copied().filter(|kind| kind.mark != background);
        match [stones.next(), stones.next(), stones.next()] {
            [_, _, Some(rarest)] => Err(unknown(rarest.text)),
            [Some(one), Some(two), _] if two.mark < one.mark => Ok([two, one]),
            [one, two, _] => Ok([one.unwrap_or(absent), two.unwrap_or(absent)]),
        }
    };
    backgrounds.into_iter().map(stones).collect()
}

fn unknown(text: &str) -> Cause {
    Cause::UnknownMark { found: tidy::excerpt(text) }
}
