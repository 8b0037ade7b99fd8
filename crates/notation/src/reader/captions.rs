//! The lines around a grid, and giving a stated turn to the grid that it is about.

use super::{Reader, grids};
use crate::grid::{self, GridRow};
use crate::marks::Mark;
use crate::{Cause, Reading, tidy, turn};

/// The latest grid, while lines may still be its captions.
#[derive(Default)]
pub(super) struct Captioned {
    pub(super) rows: Vec<GridRow>,
    /// None once it is answered.
    pub(super) reading: Option<Reading>,
    pub(super) captions: usize,
    pub(super) has_ruler: bool,
    pub(super) has_turn: bool,
    /// Whether a blank line has come since its last row.
    pub(super) is_apart: bool,
}

impl Reader {
    /// Whether the line is the ruler of the grid above, or a lone mark that says whose turn it is.
    pub(super) fn take_footer(&mut self, plain: &str) -> bool {
        let Some(grid) = &mut self.captioned else { return false };
        let fits = grid::ruler_width(plain).is_some_and(|it| grids::is_ruler_of(&grid.rows, it));
        if fits && !grid.has_ruler {
            grid.has_ruler = true;
            return true;
        }
        let mark = tidy::unquoted(plain.trim_end_matches([',', ';', '\t']));
        let is_game = tidy::is_digit(mark) && !grid.rows[0].cells[0].contains(char::is_numeric);
        let is_turn = !is_game && !grid.is_apart && !grid.has_turn && Mark::of(mark).is_some();
        turn::of_field(mark).filter(|_| is_turn).map(|turn| self.take_turn(turn)).is_some()
    }

    /// Right under a grid a turn is that grid's. Anywhere else it waits for the next one.
    pub(super) fn take_turn(&mut self, turn: Mark) {
        self.options.to_move = Some(turn);
        if self.captioned.as_ref().is_some_and(|grid| !grid.is_apart) {
            self.give_turn_to_grid_above();
        }
    }

    /// For when no grid follows the turn closely.
    pub(super) fn give_turn_to_grid_above(&mut self) {
        let is_due = |grid: &&mut Captioned| !grid.has_turn && self.options.to_move.is_some();
        let Some(grid) = self.captioned.as_mut().filter(is_due) else { return };
        grid.has_turn = true;
        let stated = grid::read(&grid.rows, self.options);
        self.options.to_move = None;
        if grid.reading.is_some() {
            grid.reading = Some(stated);
        } else if grid::read(&grid.rows, self.options).game.is_ok_and(|it| Ok(it) != stated.game) {
            let misread = Err(Cause::Misread { line: stated.line });
            self.enqueue(Reading::new(stated.line, &stated.text, misread).blaming(self.line));
        }
    }

    pub(super) fn release_grid(&mut self) {
        if let Some(reading) = self.captioned.as_mut().and_then(|grid| grid.reading.take()) {
            self.enqueue(reading);
        }
    }
}
