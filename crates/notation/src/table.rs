//! Spreadsheet rows: a whole board on one line, or moves in a named column.

use samok_rules::{Cell, Cells};

use crate::board::{self, CELLS, Layouts};
use crate::doubt::{self, Way};
use crate::marks::{self, Mark, is_mark};
use crate::reading::{Found, Outcome};
use crate::{Cause, Layout, Options, Reading, grid, label, moves, record, tidy, turn};

/// More marks than three columns hold, so they are not moves.
const FEWEST_CELLS: usize = 20;
/// The cells are sought among so many fields at most.
const MOST_FIELDS: usize = 64;
pub(crate) const BOARD_NAMES: [&str; 2] = ["board", "grid"];
pub(crate) const MOVES_NAMES: [&str; 6] = ["moves", "pos", "position", "sequence", "수순", "기보"];

/// What a header says of the rows under it.
pub(crate) struct Header {
    pub(crate) separator: char,
    width: usize,
    /// The field of the position, or those of the cells.
    places: Vec<usize>,
    layouts: Layouts,
    /// The field that says whose turn it is.
    turn: Option<usize>,
    /// The fields that make up a row's label.
    labels: Vec<usize>,
}

impl Header {
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let separator = record::separator(line).unwrap_or(',');
        let names = record::fields(&line.to_ascii_lowercase(), separator);
        let find = |is_it: &dyn Fn(&str) -> bool| names.iter().position(|name| is_it(name));
        let one_of = |known: &[&str]| find(&|name| known.contains(&name)).map(|place| vec![place]);
        let (moves, board) = (one_of(&MOVES_NAMES), one_of(&BOARD_NAMES));
        let turn = find(&turn::is_field).filter(|_| moves.is_none());
        let named = |cell| find(&|name| Cell::from_name(name) == Some(cell));
        let cells: Option<Vec<_>> = Cells::ALL.iter().map(named).collect();
        let layouts = (if cells.is_some() { &[Layout::Columns] } else { Layout::ALL }, None);
        let places = moves.or(cells).or_else(|| numbered_run(&names)).or(board)?;
        // The fields that are named as labels, or else all that are not the position.
        let is_label = |field: &usize| match one_of(&label::NAMES) {
            Some(_) => label::NAMES.contains(&names[*field].as_str()),
            None => !places.contains(field) && turn != Some(*field),
        };
        // A spreadsheet may save empty columns after the last.
        let labels = (0..=names.iter().rposition(|it| !it.is_empty())?).filter(is_label).collect();
        Some(Self { separator, width: names.len(), places, layouts, turn, labels })
    }

    /// A row may open with `#` too.
    fn is_comment(&self, line: &str) -> bool {
        let words = line.strip_prefix('#').filter(|it| !it.starts_with(char::is_alphanumeric));
        line.starts_with("// ") || words.is_some_and(|words| !words.contains(self.separator))
    }

    /// Whether the next line would be part of a quoted field.
    pub(crate) fn ends_inside_quotes(&self, row: &str) -> bool {
        let is_odd = row.matches('"').count() % 2 == 1;
        is_odd && !self.is_comment(row) && record::split(row, self.separator).1
    }

    /// Reads a row, unless the text is no row of this table.
    pub(crate) fn read(&self, line: usize, text: &str, options: Options) -> Option<Reading> {
        let fields = record::split(text, self.separator).0;
        let field = |&place: &usize| {
            let plain = tidy::plain(fields.get(place)?.trim());
            let own = if plain.starts_with('#') { &plain } else { tidy::without_comment(&plain) };
            Some(tidy::unquoted(own).to_owned())
        };
        let texts: Option<Vec<_>> = self.places.iter().map(field).collect();
        // A line of one field may be in any form.
        let is_row = fields.len() > 1 || text.starts_with('#') || text.ends_with(".0");
        if !is_row || text.starts_with('{') || grid::is_border(text) || self.is_comment(text) {
            return None;
        }
        // Unquoted, `4,4,5` would lose all but its first move.
        let fits = fields.iter().skip(self.width).all(|field| field.trim().is_empty());
        let to_move = self.turn.and_then(|place| turn::of_field(&field(&place)?));
        let options = Options { to_move, is_in_table: true, ..options };
        let outcome = match texts.as_deref().filter(|_| fits) {
            None => Err(Cause::FieldCount { fields: fields.len(), expected: self.width }),
            Some([text]) if text.is_empty() => Err(Cause::NoPosition),
            Some([text]) => read_board(text, options).unwrap_or_else(|| moves::read(text, options)),
            Some(cells) => read_among(cells, self.layouts, options),
        };
        let labels = self.labels.iter().filter_map(|&field| Some(&**fields.get(field)?));
        Some(Reading { label: label::joined(labels), ..Reading::new(line, text, outcome) })
    }
}

/// The 42 or more columns whose names differ only in their numbers: `c0` to `c41`, or `a1` to `f7`.
fn numbered_run(names: &[String]) -> Option<Vec<usize>> {
    let stem = |at: &usize| {
        let stem = names[*at].replace(char::is_numeric, "");
        let is_new = stem != names[*at] && !names[..*at].contains(&names[*at]);
        is_new.then(|| if stem.len() == 1 { "c".to_owned() } else { stem })
    };
    let places: Vec<_> = (0..names.len().min(MOST_FIELDS)).collect();
    let mut runs = places.chunk_by(|one, two| stem(one).is_some() && stem(one) == stem(two));
    let mut run = runs.find(|run| run.len() >= CELLS)?.to_vec();
    // A program may have sorted them as text: `c1`, `c10`, `c11`.
    tiny_sort::stable::sort_by_key(&mut run, |&at| (names[at].len(), &names[at]));
    Some(run)
}

/// Reads a whole board on one line, if the line looks like one.
pub(crate) fn read_board(line: &str, options: Options) -> Option<Outcome> {
    let (board, turn) = line.split_once(' ').unwrap_or((line, ""));
    // As in chess, a digit may stand for so many empty cells.
    let cells = |it: char| it.to_digit(10).map_or(it.into(), |count| ".".repeat(count as usize));
    let has_counts = board.matches('/').count() == 5 && board.contains(char::is_alphabetic);
    let rows: String = board.chars().filter(|_| has_counts).map(cells).collect();
    if rows.len() == CELLS + 5 && rows != board {
        let to_move = turn::of_field(turn).or(options.to_move);
        return read_board(&rows, Options { to_move, ..options });
    }
    // The commonest input of all is not worth splitting into cells.
    let is_game = tidy::is_number(line) && (options.zero_based || !line.contains('0'));
    if line.len() < FEWEST_CELLS || (is_game && line.len() < CELLS) || label::has_label(line) {
        return None;
    }
    let has_rows = line.contains(',') && (4..8).contains(&line.matches(';').count());
    let rows: Vec<_> = line.split(if has_rows { ';' } else { '/' }).map(marks::split).collect();
    let cells = rows.concat();
    let marked = cells.iter().filter(|cell| is_mark(cell)).count();
    let is_drawn = cells.iter().any(|it| !it.is_empty() && !tidy::is_number(it) || it == "0");
    if marked < CELLS && (marked < FEWEST_CELLS || marked + 2 < cells.len() || !is_drawn) {
        return None;
    }
    let as_rows = (rows.len() > 3).then(|| grid::read_cells(&rows, false, options));
    Some(as_rows.unwrap_or_else(|| read_flat(&cells, line, options)))
}

/// Reads the cells of a text that has no header. Arrays run by rows, and our tables by columns.
pub(crate) fn read_flat(cells: &[String], text: &str, options: Options) -> Outcome {
    let is_ours = |it: &&String| matches!(Mark::of(it), Some(Mark::B | Mark::Cross | Mark::Nought));
    let usual = (cells.iter().filter(is_ours).count() >= CELLS).then_some(Layout::Columns);
    let is_in_table = cells.len() > CELLS;
    match record::separator(text) {
        _ if text.contains(']') => board::read(cells, board::ARRAY, options),
        Some(_) => read_among(cells, (Layout::ALL, usual), Options { is_in_table, ..options }),
        None => board::read(cells, (Layout::ALL, None), options),
    }
}

/// Reads the 42 fields running that make a board. The others are its label.
fn read_among(fields: &[String], layouts: Layouts, options: Options) -> Outcome {
    let read = |cells| board::read(cells, layouts, options);
    let runs = fields.windows(CELLS).enumerate().take(MOST_FIELDS - CELLS);
    let is_board = |run: &[String]| run.iter().all(|it| is_mark(it)) && !run.concat().is_empty();
    let ways = runs.filter(|(_, run)| is_board(run)).map(|(start, run)| {
        let others = fields[..start].iter().chain(&fields[start + CELLS..]).map(String::as_str);
        let outcome = read(run).map(|found| Found { label: label::joined(others), ..found });
        (Way::CellsFrom(start + 1), doubt::cells_from(start), outcome)
    });
    match ways.collect::<Vec<_>>() {
        ways if ways.is_empty() => read(&fields[..fields.len().min(CELLS)]),
        ways => doubt::settle(ways, options.known, 0),
    }
}
