//! Best play up to a position that has a reason.

use samok_rules::{Cell, Cells, Position};
use samok_solver::{Outcome, Query, Stopped};

use crate::board::Board;
use crate::{Finding, Stone};

/// Best play from the board, and the reason for the result in the position that it reaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FurtherOn {
    /// One or more. Among the findings of a move the first is that move, unless it `is_missed`.
    pub stones: Vec<Stone>,
    /// The position after them.
    pub position: Position,
    /// A proof, key lines or a plan, with that position as its board.
    pub reason: Box<Finding>,
    /// In a review: the move let a win go, and the first stone is a move that would have kept it.
    pub is_missed: bool,
}

impl FurtherOn {
    /// Follows best play, after the move `first` if there is one, until `reason` gives one.
    /// That is told the result for the player to move.
    pub(crate) fn find(
        query: &Query,
        board: Position,
        first: Option<Cell>,
        mut reason: impl FnMut(Position, Board, Outcome) -> Result<Option<Finding>, Stopped>,
    ) -> Result<Option<Self>, Stopped> {
        let start = first.map_or(Ok(board), |cell| board.after(cell.column())).unwrap_or(board);
        let Some(mover) = board.status().turn() else { return Ok(None) };
        let columns = first.map(Cell::column).map(Ok).into_iter().chain(query.best_moves(start)?);
        let (mut stones, mut position, mut now) = (Vec::new(), board, Board::new(board, mover));
        let outcome = query.outcome(start)?;
        for column in columns {
            let column = column?;
            let Some(cell) = (now.playable & Cells::column(column)).first() else { break };
            stones.push(now.stone(cell));
            (position, now) = (position.after(column).unwrap_or(position), now.after(cell));
            if position.status().is_over() {
                break;
            }
            let outcome = if position.ply() % 2 == start.ply() % 2 { outcome } else { -outcome };
            if let Some(reason) = reason(position, now, outcome)?.map(Box::new) {
                return Ok(Some(Self { stones, position, reason, is_missed: false }));
            }
        }
        Ok(None)
    }
}
