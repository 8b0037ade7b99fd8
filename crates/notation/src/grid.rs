//! Pictures of a board, one row a line.

use crate::marks::{self, Mark, is_mark};
use crate::reading::Outcome;
use crate::{Cause, Reading, Side, board, tidy};

pub(crate) const HEIGHT: usize = 6;
const WIDTH: usize = 7;

/// A line that looks like a row of a grid.
pub(crate) struct GridRow {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) follows_blank: bool,
    cells: Vec<String>,
}

impl GridRow {
    /// Other widths and a stray mark pass, so that the refusal can name them.
    pub(crate) fn parse(line: usize, text: &str, plain: &str) -> Option<Self> {
        let cells = marks::split(plain);
        let [first, inner @ .., last] = &cells[..] else { return None };
        let is_label = |cell: &str| cells.len() > WIDTH && tidy::is_digit(cell);
        let ends = [first, last].into_iter().filter(|cell| !is_label(cell));
        let strays: Vec<_> = ends.chain(inner).filter(|cell| !is_mark(cell)).collect();
        let is_row = (5..=11).contains(&cells.len())
            && match strays[..] {
                [] => true,
                [stray] => {
                    cells.len() == WIDTH
                        && !tidy::is_number(stray)
                        && plain.matches('.').count() > 2
                }
                _ => false,
            };
        is_row.then(|| Self { line, text: text.to_owned(), follows_blank: false, cells })
    }

    /// Whether the row could be a list of moves.
    pub(crate) fn is_numeric(&self) -> bool {
        self.cells.iter().all(|cell| tidy::is_digit(cell) || cell.is_empty())
            && self.cells.iter().any(|cell| !cell.is_empty())
    }

    pub(crate) fn has_empty_cell(&self) -> bool {
        self.cells.iter().any(|cell| Mark::of(cell) == Some(Mark::Empty))
    }

    pub(crate) fn has_board_width(&self) -> bool {
        self.cells.len() == WIDTH
    }

    /// Whether the row could be a drawn border, or a spreadsheet's empty row.
    pub(crate) fn may_be_border(&self) -> bool {
        ["", "-", "_", "*"].iter().any(|mark| self.cells.iter().all(|cell| cell == mark))
    }

    /// Whether this row is a border, given the rows above it.
    pub(crate) fn is_border_under(&self, above: &[Self]) -> bool {
        let mut drawn = above.iter().filter(|row| !row.may_be_border()).peekable();
        self.may_be_border()
            && drawn.peek().is_some()
            && (above.len() >= HEIGHT || !drawn.any(|row| row.cells.contains(&self.cells[0])))
    }
}

/// Whether the line only draws a frame, fences code or is a spreadsheet's empty row.
pub(crate) fn is_border(plain: &str) -> bool {
    let draws = |character: char| {
        "+-=_|:~`*,;\"\\/‾¯ \t".contains(character) || ('─'..='▟').contains(&character)
    };
    plain.chars().all(draws) || plain.starts_with("```")
}

/// Whether the line names the seven columns in order.
pub(crate) fn is_ruler(plain: &str) -> bool {
    let names = plain.chars().filter(|&character| character.is_alphanumeric() && character != '열');
    let names: String = names.take(WIDTH + 1).collect();
    ["1234567", "0123456", "abcdefg"].iter().any(|ruler| ruler.eq_ignore_ascii_case(&names))
}

/// Reads rows as one board. There is at least one.
pub(crate) fn read(rows: &[GridRow], first: Side) -> Reading {
    let text = rows.iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("\n");
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    let counts_upwards = strip_labels(&mut cells);
    let mut outcome = read_cells(&cells, first);
    if counts_upwards && outcome.is_ok() {
        // Rows numbered from the top may just be counted, or row 1 may really be drawn first.
        outcome =
            board::only([outcome, board::read(&cells.concat(), board::by_rows_upwards(), first)]);
    }
    let culprit = match &outcome {
        Err(Cause::RowLength { .. }) => cells.iter().position(|row| row.len() != WIDTH),
        Err(Cause::UnknownMark { found }) => cells.iter().position(|row| row.contains(found)),
        Err(Cause::Floating { cell }) => Some(HEIGHT - 1 - cell.row().index()),
        _ => None,
    };
    Reading::new(rows[0].line, &text, outcome).blaming(rows[culprit.unwrap_or(0)].line)
}

/// Reads rows of marks, the top one first.
pub(crate) fn read_cells(rows: &[Vec<String>], first: Side) -> Outcome {
    let columns = rows.first().map_or(0, Vec::len);
    let is_even = rows.iter().all(|row| row.len() == columns);
    match rows.iter().find(|row| row.len() != WIDTH) {
        Some(row) if !is_even => Err(Cause::RowLength { cells: row.len() }),
        None if rows.len() == HEIGHT => board::read(&rows.concat(), board::by_rows(), first),
        _ => Err(Cause::GridSize { columns, rows: rows.len() }),
    }
}

/// Drops row numbers from either side, and says whether they grow down the page.
fn strip_labels(rows: &mut [Vec<String>]) -> bool {
    let mut counts_upwards = false;
    for is_left in [true, false] {
        let place = |row: &[String]| if is_left { 0 } else { row.len() - 1 };
        let labels: String = rows.iter().map(|row| row[place(row)].as_str()).collect();
        if ["654321", "543210", "123456", "012345"].contains(&labels.as_str()) {
            counts_upwards |= labels.contains("12");
            rows.iter_mut().for_each(|row| drop(row.remove(place(row))));
        }
    }
    counts_upwards
}
