//! A diagonal and the stones that hold it up.

use std::cmp::Reverse;

use samok_rules::{Cell, Cells, Game, Line, Player, Position};

use super::Progress;

/// A diagonal that one player has begun and the other has not blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Staircase {
    player: Player,
    cells: Cells,
    position: Position,
}

impl Staircase {
    /// Whose diagonal it is.
    pub const fn player(self) -> Player {
        self.player
    }

    /// The four cells from the left, each with how many more stones its column needs to fill it.
    pub fn steps(self) -> impl Iterator<Item = (Cell, usize)> {
        self.cells.iter().map(move |cell| {
            let height = (self.position.occupied() & Cells::column(cell.column())).len();
            (cell, usize::from(cell.row().number()).saturating_sub(height))
        })
    }

    /// How many cells lie under the four.
    pub fn supports(self) -> usize {
        self.cells.iter().map(|cell| cell.row().index()).sum()
    }

    fn all_in(position: Position) -> impl Iterator<Item = Self> {
        let diagonals = Line::ALL.iter().filter(|line| line.direction().is_diagonal());
        diagonals.filter_map(move |line| {
            let cells = line.cells();
            let player = position.stone_at((cells & position.occupied()).first()?)?;
            let unblocked = (cells & position.stones(player.opponent())).is_empty();
            unblocked.then_some(Self { player, cells, position })
        })
    }

    fn placed(self) -> usize {
        (self.cells & self.position.occupied()).len()
    }

    fn needed(self) -> usize {
        self.steps().map(|(_, needed)| needed).sum()
    }
}

pub(super) fn progress(game: &Game) -> Progress {
    // A tie keeps the earlier choice, so that the advice does not jump about.
    let nearest = game.moves().fold(None, |earlier: Option<Staircase>, played| {
        Staircase::all_in(played.after).max_by_key(|staircase| {
            let kept = earlier.is_some_and(|earlier| earlier.cells == staircase.cells);
            (staircase.placed(), Reverse(staircase.needed()), kept)
        })
    });
    match nearest {
        Some(staircase) if staircase.needed() == 0 => Progress::Climbed(staircase),
        _ if game.status().is_over() => Progress::Missed,
        Some(staircase) => Progress::Climbing(staircase),
        None => Progress::Building,
    }
}
