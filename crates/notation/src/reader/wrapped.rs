//! Gathering what belongs on one line and came on several: a flat board, or a table's row.

use std::mem;

use samok_rules::Cells;

use super::{Open, Reader};
use crate::grid::WIDEST_ROW;
use crate::marks::{self, Mark, is_mark};
use crate::{Cause, Form, Reading, TEXT_LIMIT, board, label, moves, record, table, tidy};

const CELLS: usize = Cells::ALL.len();

/// The first cells of a board that was printed flat, and wrapped.
pub(super) struct FlatBoard {
    line: usize,
    text: String,
    cells: Vec<String>,
    pub(super) is_bracketed: bool,
}

impl Reader {
    /// Whether the line is too long for a row and too short for a board.
    pub(super) fn start_flat_board(&mut self, text: &str, plain: &str) -> bool {
        let is_allowed = self.options.allows(Form::Matrix) || self.options.allows(Form::Csv);
        let brackets = plain.matches(['[', ']']).count();
        let is_bracketed = brackets == 1 && plain.trim_start().starts_with('[');
        let counts_from_zero = || {
            self.options.zero_based && (!is_bracketed || moves::read(plain, self.options).is_ok())
        };
        let is_moves = || counts_from_zero() || label::has_label(plain);
        let may_be_part = (brackets == 0 || is_bracketed) && !tidy::is_number(plain.trim());
        let is_whole = plain.matches(',').count() >= CELLS - 1;
        if !is_allowed || !may_be_part || is_whole || self.header.is_some() || is_moves() {
            return false;
        }
        let cells = cells_of(plain).unwrap_or_default();
        let has_room = |cell: &String| matches!(Mark::of(cell), Some(Mark::Empty | Mark::B));
        let is_part = (WIDEST_ROW + 1..CELLS).contains(&cells.len()) && cells.iter().any(has_room);
        if is_part {
            let (line, text) = (self.line, text.to_owned());
            self.open = Open::FlatBoard(FlatBoard { line, text, cells, is_bracketed });
        }
        is_part
    }

    /// Whether the line is more of the flat board above it.
    pub(super) fn continue_flat_board(&mut self, text: &str, plain: &str) -> bool {
        let Open::FlatBoard(flat) = &mut self.open else { return false };
        let most = if flat.is_bracketed { TEXT_LIMIT } else { CELLS };
        let fits = |cells: &Vec<String>| {
            flat.cells.len() + cells.len() <= most && flat.text.len() < TEXT_LIMIT
        };
        let Some(cells) = cells_of(plain).filter(fits).filter(|_| !plain.trim().is_empty()) else {
            self.close();
            return false;
        };
        flat.cells.extend(cells);
        flat.text.extend(["\n", text]);
        if plain.contains(']') || flat.cells.len() == most {
            self.close();
        }
        true
    }

    pub(super) fn close_flat_board(&mut self, flat: FlatBoard) {
        let FlatBoard { line, text, cells, is_bracketed } = flat;
        let options = self.stated_options();
        let outcome = if is_bracketed {
            board::read(&cells, board::by_rows(), options)
        } else if text.contains('\n') {
            table::read_flat(&cells, text.contains([',', ';', '\t']), options)
        } else {
            return self.take_single(line, &text, tidy::bare(&tidy::plain(&text)));
        };
        self.titles.retain(|title| title.game.is_ok());
        self.emit(Reading::new(line, &text, outcome));
    }

    /// Whether the line is part of a table's row that has a line break in a quoted field.
    pub(super) fn take_broken_record(&mut self, next: &str) -> bool {
        let Some(separator) = self.header.as_ref().map(|header| header.separator) else {
            return false;
        };
        let (line, text) = match mem::take(&mut self.open) {
            Open::Record { line, text } => (line, format!("{text}\n{next}")),
            other => {
                self.open = other;
                let is_comment = tidy::without_comment(next).trim().is_empty();
                if is_comment || !record::ends_inside_quotes(next, separator) {
                    return false;
                }
                self.close();
                (self.line, next.to_owned())
            }
        };
        if text.len() > TEXT_LIMIT {
            self.emit(Reading::new(line, &text, Err(Cause::OpenQuote)));
        } else if record::ends_inside_quotes(&text, separator) {
            self.open = Open::Record { line, text };
        } else {
            self.take_single(line, &text, tidy::bare(&tidy::plain(&text)));
        }
        true
    }
}

/// The marks of a line that holds nothing else.
fn cells_of(plain: &str) -> Option<Vec<String>> {
    let cells = marks::split(plain.trim_end_matches([',', ' ']));
    cells.iter().all(|cell| is_mark(cell)).then_some(cells)
}
