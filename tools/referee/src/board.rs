//! A grid that keeps its winning cells up to date, since the routine asks for them at every step.

use samok_rules::{Cell, Cells, Position};

use crate::grid::{Grid, select};

#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) playable: Cells,
    /// The empty cells, playable or not, where the mover would have four.
    pub(crate) own: Cells,
    /// Those where the opponent would.
    pub(crate) theirs: Cells,
}

impl Board {
    pub(crate) fn new(position: Position) -> Self {
        let grid = Grid::new(position);
        let [own, theirs] = [grid.mover, grid.waiter()]
            .map(|player| select(Cells::ALL, |cell| grid.is_threat(player, cell)));
        Self { grid, playable: grid.moves().collect(), own, theirs }
    }

    pub(crate) fn after(&self, cell: Cell) -> Self {
        let (played, above) = (Cells::from(cell), cell.above().map_or(Cells::EMPTY, Cells::from));
        Self {
            grid: self.grid.after(cell),
            playable: (self.playable - played) | above,
            own: self.theirs - played,
            theirs: (self.own - played) | self.grid.threats_made(cell),
        }
    }

    /// The cells where the mover can make four now.
    pub(crate) fn wins(&self) -> Cells {
        self.own & self.playable
    }

    /// The cells where the opponent could.
    pub(crate) fn blocks(&self) -> Cells {
        self.theirs & self.playable
    }
}
