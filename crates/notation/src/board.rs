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
    let mut spellings: Vec<Kind> = Vec::new();
    for (text, cell) in texts.iter().zip(Cells::ALL) {
        match spellings.iter_mut().find(|kind| kind.text == text) {
            Some(kind) => kind.cells |= cell.into(),
            None => {
                let mark = Mark::of(text).ok_or_else(|| unknown(text))?;
                spellings.push(Kind { mark, text, cells: cell.into() });
            }
        }
    }
    let chosen = options.layout.filter(|layout| layouts.contains(layout));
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
    let ways = [Some(spellings.clone()), with_zero_as_stone(spellings)];
    doubt::only(ways.into_iter().flatten().flat_map(without_background).map(read_stones))
}

/// `0` is an O beside another mark for empty, and the first of the players 0 and 1 beside `-1`.
fn with_zero_as_stone(mut spellings: Vec<Kind>) -> Option<Vec<Kind>> {
    let is_zero = |kind: &Kind| kind.mark == Mark::Empty && kind.text.contains('0');
    let zero = spellings.iter().position(is_zero)?;
    spellings[zero].mark = Mark::Nought;
    if spellings.iter().all(|kind| kind.mark != Mark::Empty) {
        spellings.iter_mut().find(|kind| kind.text.starts_with("-1"))?.mark = Mark::Empty;
        spellings[zero].mark = Mark::Cross;
    }
    // A spreadsheet may leave some of its zeros blank.
    let is_numeric = spellings.iter().all(|kind| kind.text.is_empty() || kind.text == "0");
    (!is_numeric && !spellings.iter().any(is_zero)).then_some(spellings)
}

/// The stones of X and of O, for each mark that could be the empty cells'.
fn without_background(spellings: Vec<Kind>) -> Vec<Result<[Kind; 2], Cause>> {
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
