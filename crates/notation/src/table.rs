//! Spreadsheet rows: a whole board on one line, or moves in a named column.

use samok_rules::{Cell, Cells};

use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Cause, Options, board, grid, label, moves, numbered, record, tidy, turn};

const CELLS: usize = Cells::ALL.len();
/// More marks than three columns hold, so they are not moves.
const FEWEST_CELLS: usize = 20;
pub(crate) const MOVES_NAMES: [&str; 6] = ["moves", "pos", "position", "sequence", "수순", "기보"];

/// What a header says of the rows under it.
pub(crate) struct Header {
    pub(crate) separator: char,
    layout: Layout,
    /// The fields that make up a row's label.
    labels: Vec<usize>,
}

enum Layout {
    /// The field of each cell.
    Cells {
        places: Vec<(usize, Cell)>,
        /// The field that says whose turn it is.
        turn: Option<usize>,
    },
    Moves {
        place: usize,
    },
}

impl Layout {
    fn parse(names: &[String]) -> Option<Self> {
        let is_moves =
            |name: &String| MOVES_NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
        if let Some(place) = names.iter().position(is_moves) {
            return Some(Self::Moves { place });
        }
        let cell = |(place, name): (usize, &String)| Some((place, Cell::from_name(name)?));
        let places: Vec<_> = names.iter().enumerate().filter_map(cell).collect();
        let named: Cells = places.iter().map(|&(_, cell)| cell).collect();
        let turn = names.iter().position(|name| turn::is_field(name));
        let is_whole = places.len() == CELLS && named == Cells::ALL;
        is_whole.then_some(Self::Cells { places, turn })
    }

    /// The fields that are named as labels, or else all that are not the position.
    fn labels(&self, names: &[String]) -> Vec<usize> {
        let has_label = names.iter().any(|name| label::is_field(name));
        let is_label = |&field: &usize| match has_label {
            true => label::is_field(&names[field]),
            false => !self.uses(field),
        };
        let mut labels: Vec<_> = (0..names.len()).filter(is_label).collect();
        // A spreadsheet may save empty columns after the last.
        while labels.pop_if(|&mut field| names[field..].concat().is_empty()).is_some() {}
        labels
    }

    fn uses(&self, field: usize) -> bool {
        match self {
            Self::Moves { place } => *place == field,
            Self::Cells { places, turn } => {
                *turn == Some(field) || places.iter().any(|&(place, _)| place == field)
            }
        }
    }
}

impl Header {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let separator = record::separator(line).unwrap_or(',');
        let names = record::fields(line, separator);
        let layout = Layout::parse(&names)?;
        let labels = label::if_wanted(|| layout.labels(&names));
        Some(Self { separator, layout, labels })
    }

    /// Whether it names the cells, and so could instead be a game with a wrong move.
    pub(crate) fn names_cells(&self) -> bool {
        matches!(self.layout, Layout::Cells { .. })
    }

    pub(crate) fn label(&self, row: &str) -> Option<String> {
        let fields = record::exact_fields(row, self.separator);
        label::joined(self.labels.iter().filter_map(|&field| Some(fields.get(field)?.as_str())))
    }

    /// Whether the line is a row, though a decimal or a date opens it like a move's number.
    ///
    /// `next` is the number that would continue a game above.
    pub(crate) fn claims(&self, line: &str, next: usize) -> bool {
        let fields = record::fields(line, self.separator);
        // `1. d1, d2` has fields too, but its first is a numbered move.
        let opening = fields.first().and_then(|field| numbered::groups(field, next)?[0].number);
        if opening.is_some_and(|number| [1, next].contains(&number)) {
            return false;
        }
        match &self.layout {
            Layout::Moves { place: 0 } => {
                fields.first().is_some_and(|field| moves::float_digits(field).is_some())
            }
            Layout::Moves { place } => fields.len() > *place,
            Layout::Cells { .. } => fields.len() >= CELLS,
        }
    }

    /// Reads a row, unless the line is no row of this table.
    pub(crate) fn read(&self, line: &str, options: Options) -> Option<Outcome> {
        let mut fields = record::fields(line, self.separator);
        // A `#` in an earlier field is that field's text.
        if let Some(last) = fields.last_mut() {
            *last = tidy::unquoted(tidy::without_comment(last)).to_owned();
        }
        match &self.layout {
            Layout::Moves { place } => {
                let field = fields
                    .get(*place)
                    .filter(|field| fields.len() > 1 || moves::float_digits(field).is_some())?;
                let field = tidy::without_comment(field).trim();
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
            Layout::Cells { places, turn } => {
                let text = |&(place, _): &(usize, Cell)| fields.get(place).cloned();
                let texts: Vec<_> = places.iter().map(text).collect::<Option<_>>()?;
                let stated = turn.and_then(|place| turn::of_field(fields.get(place)?));
                let options = Options { to_move: stated.or(options.to_move), ..options };
                let layout = places.iter().map(|&(_, cell)| cell);
                texts.iter().any(|text| is_mark(text)).then(|| board::read(&texts, layout, options))
            }
        }
    }
}

/// Reads a whole board on one line, if the line looks like one.
pub(crate) fn read_board(line: &str, options: Options) -> Option<Outcome> {
    // The commonest input of all is not worth splitting into cells.
    let is_short_game = line.len() < CELLS && line.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    if line.len() < FEWEST_CELLS || is_short_game || label::has_label(line) {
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
        return Some(grid::read_cells(&rows, options));
    }
    let is_separated = record::separator(line).is_some();
    if is_separated {
        take_class(&mut cells);
    }
    Some(read_flat(&cells, is_separated, options))
}

/// The label of a row that no header describes: the scores after its moves, or a board's class.
pub(crate) fn bare_label(row: &str) -> Option<String> {
    let row = tidy::without_comment(row).trim_end_matches([',', ';', ' ', '\t']);
    let mut fields = record::exact_fields(row, record::separator(row)?);
    if fields.len() < FEWEST_CELLS {
        return label::joined(fields.iter().skip(1).map(String::as_str));
    }
    take_class(&mut fields)
}

/// Removes the class of a data set's row: the last field, unless only the first is no mark.
fn take_class(fields: &mut Vec<String>) -> Option<String> {
    (fields.len() == CELLS + 1).then(|| fields.remove(if is_mark(&fields[0]) { CELLS } else { 0 }))
}

/// Reads cells whose order nothing states: a data set's by columns, and others either way.
pub(crate) fn read_flat(cells: &[String], is_separated: bool, options: Options) -> Outcome {
    let by_columns = board::read(cells, Cells::ALL.iter(), options);
    let is_data_set =
        |cell: &String| matches!(Mark::of(cell), Some(Mark::B | Mark::Cross | Mark::Nought));
    if is_separated && cells.iter().all(is_data_set) {
        return by_columns;
    }
    let by_rows = board::read(cells, board::by_rows(), options);
    board::only([by_rows, by_columns])
}
