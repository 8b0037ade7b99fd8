//! A position as the coach's small searches see it.

use samok_rules::{ByPlayer, Cell, Cells, Column, Player, Position};

use crate::{Role, Stone};

/// An unfinished position in which, unlike in a game, a player may pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) mover: Player,
    pub(crate) stones: ByPlayer<Cells>,
    pub(crate) threats: ByPlayer<Cells>,
    pub(crate) playable: Cells,
}

impl Board {
    pub(crate) fn new(position: Position, mover: Player) -> Self {
        Self {
            mover,
            stones: ByPlayer::from_fn(|player| position.stones(player)),
            threats: ByPlayer::from_fn(|player| position.threats(player)),
            playable: position.playable(),
        }
    }

    pub(crate) fn non_mover(self) -> Player {
        self.mover.opponent()
    }

    pub(crate) fn empty(self) -> Cells {
        !(self.stones.one | self.stones.two)
    }

    pub(crate) fn ply(self) -> usize {
        (!self.empty()).len()
    }

    /// A player's winning cells that are playable.
    pub(crate) fn wins(self, player: Player) -> Cells {
        self.threats[player] & self.playable
    }

    /// A player's winning cells that are not.
    pub(crate) fn waiting(self, player: Player) -> Cells {
        self.threats[player] - self.playable
    }

    pub(crate) fn can_win(self) -> bool {
        !self.wins(self.mover).is_empty()
    }

    /// Whether neither player has a playable winning cell.
    pub(crate) fn is_calm(self) -> bool {
        !self.can_win() && self.wins(self.non_mover()).is_empty()
    }

    /// The moves after which the non-mover cannot make four, for a mover who cannot either.
    pub(crate) fn safe(self) -> Cells {
        self.playable.safe_against(self.threats[self.non_mover()])
    }

    /// The safe moves that leave two playable winning cells, or one with another directly above it.
    /// The mover must have no four to make.
    #[inline]
    pub(crate) fn double_threats(self) -> Cells {
        let near = self.playable | self.playable.above();
        let threatening = self.stones[self.mover].completing_three(near);
        let threatening = (threatening | self.threats[self.mover].below()) & self.safe();
        let is_double = |cell: &Cell| {
            let next = self.after(*cell);
            let wins = next.wins(self.mover);
            wins.len() > 1 || !(wins.above() & next.threats[self.mover]).is_empty()
        };
        threatening.iter().filter(is_double).collect()
    }

    #[inline]
    pub(crate) fn after(mut self, cell: Cell) -> Self {
        let (cell, non_mover) = (Cells::from(cell), self.non_mover());
        self.stones[self.mover] |= cell;
        self.threats[self.mover] = self.stones[self.mover].completing_four() & self.empty();
        self.threats[non_mover] -= cell;
        self.playable = (self.playable - cell) | cell.above();
        self.passed()
    }

    pub(crate) fn passed(self) -> Self {
        Self { mover: self.non_mover(), ..self }
    }

    /// The mover's stone in a playable cell.
    pub(crate) fn stone(self, cell: Cell) -> Stone {
        let role = if self.threats[self.mover].contains(cell) {
            Role::Four
        } else if self.threats[self.non_mover()].contains(cell) {
            Role::Block
        } else if self.after(cell).wins(self.mover).is_empty() {
            Role::Quiet
        } else {
            Role::Threat
        };
        Stone { player: self.mover, cell, role }
    }

    /// The stones played while `choose` names a cell, up to a four.
    pub(crate) fn play_out(mut self, mut choose: impl FnMut(Self) -> Option<Cell>) -> Vec<Stone> {
        let mut stones = Vec::new();
        while let Some(stone) = choose(self).map(|cell| self.stone(cell)) {
            stones.push(stone);
            if stone.role == Role::Four {
                break;
            }
            self = self.after(stone.cell);
        }
        stones
    }
}

/// The cell of a set that has just one.
pub(crate) fn only(cells: Cells) -> Option<Cell> {
    cells.first().filter(|_| cells.len() == 1)
}

/// The cells that lie anywhere above one of these.
pub(crate) fn all_above(cells: Cells) -> Cells {
    (0..5).fold(Cells::EMPTY, |found, _| (found | cells).above())
}

/// The cells that lie anywhere below one of these.
pub(crate) fn all_below(cells: Cells) -> Cells {
    (0..5).fold(Cells::EMPTY, |found, _| (found | cells).below())
}

/// The cells of a set with at most one in each column, in the order that people try them.
pub(crate) fn centre_first(cells: Cells) -> impl Iterator<Item = Cell> {
    Column::CENTRE_FIRST
        .into_iter()
        .filter_map(move |column| (cells & Cells::column(column)).first())
}
