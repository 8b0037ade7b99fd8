//! Gathering the rows of a grid.

use std::mem;

use super::captions::Captioned;
use super::{Open, Reader, ruler};
use crate::board::CELLS;
use crate::doubt::{self, Way};
use crate::grid::{self, GridRow, HEIGHT, WIDTH, is_numeric, is_wrapped};
use crate::marks::Mark;
use crate::reading::Found;
use crate::{Cause, Form, Reading, label, moves, tidy, turn};

/// Fewer rows of digits than this are lists of moves.
const FEWEST_NUMERIC_ROWS: usize = 4;

/// The rows from the first that is surely a grid's.
fn drawn(rows: &[GridRow]) -> &[GridRow] {
    let first = rows.iter().position(|row| !row.is_loose && !row.may_be_border());
    &rows[first.unwrap_or(rows.len())..]
}

/// Whether rows are games that somebody may be waiting to have answered.
pub(super) fn are_loose(rows: &[GridRow]) -> bool {
    drawn(rows).is_empty() && rows.iter().any(|row| row.is_loose)
}

impl Reader {
    fn rows(&self) -> &[GridRow] {
        if let Open::Grid(rows) = &self.open { rows } else { &[] }
    }

    /// The line as a row of a grid, and whether nothing else may claim it.
    pub(super) fn parse_row(&self, text: &str, plain: &str) -> Option<(GridRow, bool)> {
        let drawn = drawn(self.rows());
        let is_due = (1..HEIGHT).contains(&drawn.len());
        let is_inside = is_due && (drawn.len() > 1 || !is_numeric(&drawn[0].cells));
        let is_labelled = || !is_inside && self.options.form.is_none() && label::has_label(plain);
        if !self.options.allows(Form::Grid) || is_labelled() {
            return None;
        }
        let row = GridRow::parse(plain, drawn, self.options)?;
        let is_sure = !row.is_loose || is_due || (row.has_only_marks && !drawn.is_empty());
        Some((GridRow { line: self.line, text: text.to_owned(), ..row }, is_sure))
    }

    pub(super) fn take_row(&mut self, row: GridRow, is_sure: bool) {
        if row.is_border_under(self.rows()) {
            return;
        }
        if self.rows().is_empty() || (!is_sure && !drawn(self.rows()).is_empty()) {
            self.close();
        }
        let mut rows = if let Open::Grid(rows) = mem::take(&mut self.open) { rows } else { vec![] };
        if rows.len() >= HEIGHT && rows[0].is_loose {
            self.release_rows(&[rows.remove(0)]);
        }
        // A turn between two grids is this one's, if it has not gone to the one above.
        if is_sure && !row.may_be_border() {
            self.release_grid();
            self.captioned = None;
        }
        rows.push(row);
        if rows.len() == 2 * HEIGHT {
            self.close_grid(rows.drain(..HEIGHT).collect());
        }
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        if is_wrapped(&rows) && cells == CELLS {
            self.close_grid(rows)
        } else {
            self.open = Open::Grid(rows)
        }
    }

    fn release_rows(&mut self, rows: &[GridRow]) {
        for row in rows.iter().filter(|row| !row.may_be_border()) {
            match moves::read_digits(&row.text, self.options)
                .filter(|_| self.options.form.is_none())
            {
                Some(game) => self.emit(Reading::new(row.line, &row.text, Ok(Found::played(game)))),
                None => self.take_single(row.line, &row.text, tidy::bare(&tidy::plain(&row.text))),
            }
        }
    }

    pub(super) fn close_grid(&mut self, mut rows: Vec<GridRow>) {
        while rows.len() > HEIGHT && rows[0].may_be_border() {
            rows.remove(0);
        }
        if !is_grid(&rows) {
            return self.release_rows(&rows);
        }
        self.release_grid();
        let mut reading = grid::read(&rows, self.options);
        // Six lines of 1s and 2s are six games, or one full board.
        if rows.iter().all(|row| row.is_loose && row.has_only_marks) && !self.options.is_one_game {
            let Ok(game) = reading.game else { return self.release_rows(&rows) };
            let first = moves::read(&tidy::plain(&rows[0].text), self.options);
            let board = Ok(Found { setup: reading.setup, ..Found::played(game) });
            let ways = [(Way::GamePerLine(Form::Digits), first), (Way::FullBoard, board)];
            return self.emit(Reading::new(reading.line, &reading.text, Err(doubt::between(ways))));
        }
        if let Some(line) = self.answered_ruler {
            reading = Reading::new(reading.line, &reading.text, Err(Cause::Misread { line }));
        }
        // `12345` is a game, unless the grid is that wide.
        self.titles.retain(|title| ruler(title).is_some_and(|width| !is_ruler_of(&rows, width)));
        let has_turn = self.options.to_move.take().is_some();
        self.end_surroundings();
        let reading = Some(reading);
        self.captioned = Some(Captioned { rows, reading, has_turn, ..Captioned::default() });
    }
}

pub(super) fn is_ruler_of(rows: &[GridRow], width: usize) -> bool {
    width == WIDTH || width == rows[0].cells.len()
}

/// Whether the rows belong together, legal or not, rather than being games.
fn is_grid(rows: &[GridRow]) -> bool {
    let is_moves =
        |row: &GridRow| is_numeric(&row.cells) || row.text.chars().all(|it| "bB".contains(it));
    let marked = drawn(rows).iter().filter(|row| row.has_only_marks && !row.may_be_border());
    // Some diagrams have digits in their empty cells, but stones rest on the bottom row.
    let is_stone = |cell: &&String| turn::of_field(cell).is_some_and(|mark| mark != Mark::B);
    let stones =
        |row: &GridRow| row.cells.iter().filter(|it| !tidy::is_digit(it)).filter(is_stone).count();
    let is_drawn = || stones(&rows[HEIGHT - 1]) > 1 || rows.iter().all(|row| row.has_only_marks);
    drawn(rows).iter().any(|row| !row.is_loose && !row.may_be_border() && !is_moves(row))
        || (marked.count() >= FEWEST_NUMERIC_ROWS || is_wrapped(rows))
        || (rows.len() == HEIGHT && is_drawn())
}
