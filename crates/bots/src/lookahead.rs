//! Thinking a few stones ahead, and judging by eye what comes of it.

use samok_rules::{Cell, Cells, Column, Player, Position, Row};

use crate::sight::{Prospects, Sight};

/// What each stone not needed adds to a win. No judgement by eye, with any whim, comes near it.
const WIN_STEP: i32 = 10_000;
/// Beyond every worth.
pub(crate) const UNBOUNDED: i32 = 100 * WIN_STEP;

const BEGUN_LINE: i32 = 2;
const PAIR: i32 = 4;
const THREAT: i32 = 12;
/// Added for a threat on the rows that its owner gets when the board fills up.
const THREAT_ON_OWN_ROWS: i32 = 45;

pub(crate) struct Lookahead {
    pub(crate) sight: Sight,
    /// How many stones are imagined, the move itself included.
    pub(crate) stones: u8,
    pub(crate) knows_parity: bool,
}

/// A board in the mind. Unlike a [`Position`], it plays on past a four that nobody noticed.
#[derive(Clone, Copy)]
struct Imagined {
    own: Cells,
    other: Cells,
    own_rows: Cells,
}

impl Imagined {
    fn new(position: Position, mover: Player) -> Self {
        Self {
            own: position.stones(mover),
            other: position.stones(mover.opponent()),
            own_rows: if mover == Player::One { Cells::ODD_ROWS } else { Cells::EVEN_ROWS },
        }
    }

    fn after(self, stone: Cells) -> Self {
        Self { own: self.other, other: self.own | stone, own_rows: !self.own_rows }
    }

    fn playable(self) -> Cells {
        let occupied = self.own | self.other;
        (occupied.above() | Cells::row(Row::First)) - occupied
    }
}

impl Lookahead {
    /// What a move that does not make four seems worth. At or below `floor` it is only a bound.
    pub(crate) fn worth(&self, position: Position, mover: Player, cell: Cell, floor: i32) -> i32 {
        let board = Imagined::new(position, mover).after(cell.into());
        -self.search(board, self.stones - 1, -UNBOUNDED, -floor)
    }

    fn search(&self, board: Imagined, stones: u8, mut floor: i32, ceiling: i32) -> i32 {
        let playable = board.playable();
        if playable.is_empty() {
            return 0;
        }
        let own = self.sight.prospects(board.own, board.other);
        if stones > 0 && !(own.threats & playable).is_empty() {
            return WIN_STEP * i32::from(stones);
        }
        let other = self.sight.prospects(board.other, board.own);
        if stones == 0 {
            return self.promise(&own, board.own_rows) - self.promise(&other, !board.own_rows);
        }
        let blocks = other.threats & playable;
        let moves = if blocks.is_empty() { playable } else { blocks };
        let mut best = -UNBOUNDED;
        for column in Column::CENTRE_FIRST {
            let stone = moves & Cells::column(column);
            if !stone.is_empty() {
                best = best.max(-self.search(board.after(stone), stones - 1, -ceiling, -floor));
                floor = floor.max(best);
                if floor >= ceiling {
                    break;
                }
            }
        }
        best
    }

    fn promise(&self, prospects: &Prospects, own_rows: Cells) -> i32 {
        let lasting = if self.knows_parity { (prospects.threats & own_rows).len() } else { 0 };
        BEGUN_LINE * prospects.begun as i32
            + PAIR * prospects.pairs as i32
            + THREAT * prospects.threats.len() as i32
            + THREAT_ON_OWN_ROWS * lasting as i32
    }
}
