//! Spreadsheet rows: a whole board on one line, or moves in a named column.

use samok_rules::{Cell, Cells};

use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Cause, Options, board, grid, moves, tidy};

const CELLS: usize = Cells::ALL.len();
/// More marks than three columns hold, so they are not moves.
const FEWEST_CELLS: usize = 20;
pub(crate) const MOVES_NAMES: [&str; 6] = ["moves", "pos", "position", "sequence", "수순", "기보"];

/// What a header says of the rows under it.
pub(crate) enum Header {
    /// The field of each cell.
    Cells {
        separator: char,
        places: Vec<(usize, Cell)>,
    },
    Moves {
        separator: char,
        place: usize,
    },
}

impl Header {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let separator = tidy::separator(line).unwrap_or(',');
        let names = tidy::fields(line, separator);
        let is_moves =
            |name: &&str| MOVES_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
        if let Some(place) = names.iter().position(is_moves) {
            return Some(Self::Moves { separator, place });
        }
        let cell = |(place, name): (usize, &&str)| Some((place, Cell::from_name(name)?));
        let places: Vec<_> = names.iter().enumerate().filter_map(cell).collect();
        let named: Cells = places.iter().map(|&(_, cell)| cell).collect();
        (places.len() == CELLS && named == Cells::ALL).then_some(Self::Cells { separator, places })
    }

    /// Reads a row, unless the line is no row of this table.
    pub(crate) fn read(&self, line: &str, options: Options) -> Option<Outcome> {
        match self {
            Self::Moves { separator, place } => {
                let fields = tidy::fields(line, *separator);
                let field = fields.get(*place).filter(|_| fields.len() > 1)?;
                // Unquoted, `4,4,5` would lose all but its first move.
                if fields.len() > 2 && fields.iter().all(|field| tidy::is_digit(field)) {
                    return Some(Err(Cause::Ambiguous));
                }
                Some(if field.is_empty() {
                    Err(Cause::NoPosition)
                } else {
                    moves::read(field, options)
                })
            }
            Self::Cells { separator, places } => {
                let fields = tidy::fields(line, *separator);
                let text = |&(place, _): &(usize, Cell)| Some((*fields.get(place)?).to_owned());
                let texts: Vec<_> = places.iter().map(text).collect::<Option<_>>()?;
                let layout = places.iter().map(|&(_, cell)| cell);
                texts
                    .iter()
                    .any(|text| is_mark(text))
                    .then(|| board::read(&texts, layout, options.first))
            }
        }
    }
}

/// Reads a whole board on one line, if the line looks like one.
pub(crate) fn read_board(line: &str, options: Options) -> Option<Outcome> {
    // The commonest input of all is not worth splitting into cells.
    let is_short_game = line.len() < CELLS && line.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    if line.len() < FEWEST_CELLS || is_short_game || moves::has_label(line) {
        return None;
    }
    let rows: Vec<_> = line.split('/').map(marks::split).collect();
    let mut cells = rows.concat();
    let marked = cells.iter().filter(|cell| is_mark(cell)).count();
    let is_drawn =
        cells.iter().any(|cell| !cell.is_empty() && !tidy::is_number(cell) || cell == "0");
    if marked < FEWEST_CELLS || marked + 2 < cells.len() || !(is_drawn || cells.len() >= CELLS) {
        return None;
    }
    if rows.len() > 3 {
        return Some(grid::read_cells(&rows, options.first));
    }
    let is_separated = tidy::separator(line).is_some();
    if cells.len() == CELLS + 1 && is_separated {
        // The class label of a data set: last, unless only the first field is no mark.
        cells.remove(if is_mark(&cells[0]) { CELLS } else { 0 });
    }
    let by_columns = board::read(&cells, Cells::ALL.iter(), options.first);
    let is_data_set =
        |cell: &String| matches!(Mark::of(cell), Some(Mark::B | Mark::Cross | Mark::Nought));
    if is_separated && cells.iter().all(is_data_set) {
        return Some(by_columns);
    }
    let by_rows = board::read(&cells, board::by_rows(), options.first);
    Some(board::only([by_rows, by_columns]))
}
