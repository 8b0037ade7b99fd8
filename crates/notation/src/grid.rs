//! Pictures of a board, one row a line.

use crate::board::{self, CELLS, Layouts};
use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Cause, Layout, Options, Reading, table, tidy, turn};

pub(crate) const HEIGHT: usize = 6;
pub(crate) const WIDTH: usize = 7;
/// Rows of these widths are taken for a grid's, so that a refusal can name its size.
const NARROWEST_ROW: usize = 5;
pub(crate) const WIDEST_ROW: usize = 11;

/// A line that looks like a row of a grid, or like part of a flat board that was wrapped.
pub(crate) struct GridRow {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) cells: Vec<String>,
    /// Whether it is something else unless other rows make it one: moves, or strange marks.
    pub(crate) is_loose: bool,
    pub(crate) has_only_marks: bool,
}

impl GridRow {
    /// Other widths, strange marks and text beside the row pass, so that the refusal can name them.
    ///
    /// `drawn` are the rows above that are surely a grid's.
    pub(crate) fn parse(plain: &str, drawn: &[Self], options: Options) -> Option<Self> {
        // A game or a data set's row, the commonest inputs of all, are not worth splitting into cells.
        let is_record = plain.trim_end_matches([',', ' ']).matches(',').count() >= CELLS - 1;
        if is_record || tidy::split_number(plain).0.len() > WIDEST_ROW || plain.is_empty() {
            return None;
        }
        let cells = marks::split(plain);
        let width = cells.len();
        let is_label = |at, cell| width > WIDTH && at % (width - 1) == 0 && tidy::is_digit(cell);
        let has_room = cells.iter().any(|it| matches!(Mark::of(it), Some(Mark::Empty | Mark::B)));
        let is_part =
            (is_wrapped(drawn) && width > 0) || (width > WIDTH && has_room && !is_border(plain));
        let has_only_marks = ((NARROWEST_ROW..=WIDEST_ROW).contains(&width) || is_part)
            && width < CELLS
            && cells.iter().enumerate().all(|(at, cell)| is_mark(cell) || is_label(at, cell));
        let is_run = width > WIDEST_ROW || (tidy::is_number(plain.trim()) && plain != "0000000");
        let is_printed = options.form.is_some() || (plain.contains("[[") && !plain.contains(','));
        let is_moves = (!has_room || (options.zero_based && is_run)) && is_numeric(&cells);
        let is_strange = !has_only_marks && !has_row_among_words(plain);
        let is_loose = is_strange || (is_moves && !is_printed);
        let is_even = cells.iter().all(|cell| cell.chars().count() == 1 && cell != "{")
            && plain.matches('[').count() == plain.matches(']').count();
        let is_other =
            || is_border(plain) || ruler_width(plain).is_some() || turn::stated(plain).is_some();
        let fits =
            ((width == WIDTH && is_even) || (2..HEIGHT).contains(&drawn.len())) && !is_other();
        let row = Self { line: 0, text: String::new(), cells, is_loose, has_only_marks };
        (!is_loose || fits || (has_only_marks && !drawn.is_empty())).then_some(row)
    }

    /// Whether the row could be a drawn border, or a spreadsheet's empty row.
    pub(crate) fn may_be_border(&self) -> bool {
        ["", "-", "_", "*"].iter().any(|mark| self.cells.iter().all(|cell| cell == mark))
    }

    /// Whether this row is a border, given the rows above it.
    pub(crate) fn is_border_under(&self, above: &[Self]) -> bool {
        let mut drawn = above.iter().filter(|row| !row.may_be_border()).peekable();
        let is_outside = drawn.peek().is_some()
            && (above.len() >= HEIGHT
                || !drawn.any(|row| self.cells.iter().any(|it| row.cells.contains(it))));
        self.may_be_border() && (self.cells.len() != WIDTH || is_outside) && !is_wrapped(above)
    }
}

/// Whether a row could be a list of moves.
pub(crate) fn is_numeric(cells: &[String]) -> bool {
    cells.iter().all(|cell| cell.len() < 2) && tidy::is_number(&cells.concat())
}

/// Whether the rows are those of a flat board, which were broken wherever the page ended.
pub(crate) fn is_wrapped(rows: &[GridRow]) -> bool {
    rows.first().is_some_and(|first| first.has_only_marks && first.cells.len() > WIDEST_ROW)
}

/// Seven drawn cells among other words, as when moves are listed beside a diagram.
fn has_row_among_words(plain: &str) -> bool {
    let words: Vec<_> = plain.split_whitespace().collect();
    let is_cell = |word: &&str| word.chars().count() == 1 && is_mark(word) && !tidy::is_digit(word);
    let is_rule = |row: &[&str]| row.iter().all(|word| ["-", "_", "*"].contains(word));
    words.windows(WIDTH).any(|row| row.iter().all(is_cell) && !is_rule(row))
        && words.iter().filter(|word| is_cell(word)).count() <= WIDTH + 1
}

/// Whether the line only draws a frame, fences code or is a spreadsheet's empty row.
pub(crate) fn is_border(plain: &str) -> bool {
    let draws = |it: char| "+-=_|:~`*,;\"\\/‾¯ \t".contains(it) || ('─'..='▟').contains(&it);
    plain.chars().all(draws) || plain.starts_with("```")
}

/// How many columns the line names, if it names those of some grid in order.
pub(crate) fn ruler_width(plain: &str) -> Option<usize> {
    let names = plain.chars().filter(|&character| character.is_alphanumeric() && character != '열');
    let names = names.take(WIDEST_ROW + 1).collect::<String>().to_ascii_lowercase();
    let is_ruler =
        ["123456789", "0123456789", "abcdefghijk"].iter().any(|it| it.starts_with(&names));
    (is_ruler && names.len() >= NARROWEST_ROW).then_some(names.len())
}

/// Reads rows as one board. There is at least one.
pub(crate) fn read(rows: &[GridRow], options: Options) -> Reading {
    let text = rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("\n");
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    strip_labels(&mut cells);
    let is_bit = |cell: &String| matches!(Mark::of(cell), Some(Mark::Empty | Mark::One));
    let is_plane =
        (text.contains("[[[") || text.contains("]]]")) && cells.concat().iter().all(is_bit);
    let beside = rows.iter().position(|row| !row.is_loose && !row.has_only_marks);
    let outcome = match read_cells(&cells, text.contains('['), options) {
        _ if beside.is_some() => Err(Cause::TextBesideGrid),
        _ if is_wrapped(rows) => table::read_flat(&cells.concat(), &text, options),
        Err(Cause::Floating { .. } | Cause::Counts { .. }) if is_plane => Err(Cause::Planes),
        outcome => outcome,
    };
    let culprit = match &outcome {
        Err(Cause::RowLength { .. }) => cells.iter().position(|row| row.len() != WIDTH),
        Err(Cause::UnknownMark { found }) => cells.iter().position(|row| row.contains(found)),
        Err(Cause::Floating { cell }) if rows.len() == HEIGHT => Some(5 - cell.row().index()),
        _ => beside,
    };
    Reading::new(rows[0].line, &text, outcome).blaming(rows[culprit.unwrap_or(0)].line)
}

/// Reads six lists of marks as rows, or seven as columns.
pub(crate) fn read_cells(lists: &[Vec<String>], is_array: bool, options: Options) -> Outcome {
    let columns = lists.first().map_or(0, Vec::len);
    let is_even = lists.iter().all(|list| list.len() == columns);
    if let Some(row) = lists.iter().find(|list| !is_even && list.len() != WIDTH) {
        return Err(Cause::RowLength { cells: row.len() });
    }
    let cells = lists.concat();
    let is_gap = |cell: &String| Mark::of(cell) == Some(Mark::Empty);
    // Stones that rest on each other as drawn are those of a taller board.
    let is_upright = || cells.iter().zip(&cells[HEIGHT..]).all(|(a, b)| is_gap(a) || !is_gap(b));
    let layouts: Layouts = match (columns, lists.len()) {
        (WIDTH, HEIGHT) => (&[Layout::Rows, Layout::RowsUp], Some(Layout::Rows)),
        (HEIGHT, WIDTH) if is_array || !is_upright() => {
            (&[Layout::Columns, Layout::ColumnsDown], None)
        }
        (_, rows) => return Err(Cause::GridSize { columns, rows }),
    };
    board::read(&cells, layouts, options).map_err(|cause| match cause {
        Cause::Floating { .. } if columns != WIDTH => Cause::GridSize { columns, rows: WIDTH },
        cause => cause,
    })
}

/// Drops row numbers from either side.
fn strip_labels(rows: &mut [Vec<String>]) {
    for is_left in [true, false] {
        let place = |row: &[String]| if is_left { 0 } else { row.len().saturating_sub(1) };
        let labels: String = rows.iter().filter_map(|row| row.get(place(row)).cloned()).collect();
        if ["654321", "543210", "123456", "012345"].contains(&labels.as_str()) {
            rows.iter_mut()
                .filter(|row| !row.is_empty())
                .for_each(|row| drop(row.remove(place(row))));
        }
    }
}
