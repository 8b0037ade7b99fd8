//! A shallow alpha-beta search, which evaluates its leaves by open lines and threats.

use samok_rules::{Cell, Cells, Column, Player, Position, Row};

use crate::sight::{Prospects, Sight};

/// What a win gains for each ply that it comes sooner. No evaluation, with any noise, comes near it.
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
    /// How many plies are searched, the move itself included.
    pub(crate) depth: u8,
    pub(crate) knows_parity: bool,
}

/// A board in the search. Unlike a [`Position`], it plays on past a four that nobody noticed.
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
            own_rows: mover.own_rows(),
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
    /// What a move that does not make four seems worth. At or below `alpha` it is only a bound.
    pub(crate) fn worth(&self, position: Position, mover: Player, cell: Cell, alpha: i32) -> i32 {
        let board = Imagined::new(position, mover).after(cell.into());
        -self.search(board, self.depth - 1, -UNBOUNDED, -alpha)
    }

    fn search(&self, board: Imagined, depth: u8, mut alpha: i32, beta: i32) -> i32 {
        let playable = board.playable();
        if playable.is_empty() {
            return 0;
        }
        let own = self.sight.prospects(board.own, board.other);
        if depth > 0 && !(own.threats & playable).is_empty() {
            return WIN_STEP * i32::from(depth);
        }
        let other = self.sight.prospects(board.other, board.own);
        if depth == 0 {
            return self.promise(&own, board.own_rows) - self.promise(&other, !board.own_rows);
        }
        let blocks = other.threats & playable;
        let moves = if blocks.is_empty() { playable } else { blocks };
        let mut best = -UNBOUNDED;
        for column in Column::CENTRE_FIRST {
            let stone = moves & Cells::column(column);
            if !stone.is_empty() {
                best = best.max(-self.search(board.after(stone), depth - 1, -beta, -alpha));
                alpha = alpha.max(best);
                if alpha >= beta {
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
