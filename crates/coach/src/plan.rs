//! Plans: a first move and a few marked cells that make the routine a forced win, or a sure draw.

mod edits;
mod marks;
mod planner;
mod refutations;
mod routine;
mod search;
mod trial;

use samok_rules::{Cell, Column, Player, Position};
use samok_solver::Outcome;

pub use self::marks::Marks;
pub use self::planner::{Found, Planner};
pub use self::routine::{Choice, Step};

/// The result that a player plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Goal {
    /// To make four.
    Win,
    /// Not to lose. It is sought only where best play is a draw.
    Draw,
}

impl Goal {
    /// What there is to play for with this outcome, unless it is a loss.
    pub const fn of(outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Win => Some(Self::Win),
            Outcome::Draw => Some(Self::Draw),
            Outcome::Loss => None,
        }
    }

    /// `win` or `draw`.
    pub fn name(self) -> &'static str {
        Outcome::from(self).name()
    }
}

impl From<Goal> for Outcome {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Win => Self::Win,
            Goal::Draw => Self::Draw,
        }
    }
}

/// Whatever the opponent does, `player` reaches `goal` by playing `first`, and then by the routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Whose plan it is.
    pub player: Player,
    /// What it is sure to reach.
    pub goal: Goal,
    /// The column to play now, unless the opponent is to move.
    pub first: Option<Column>,
    /// The cells that steer the routine. None of them can be left out.
    pub marks: Marks,
}

/// A plan as the reason for a position's result, or for a move's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planned {
    /// It is for the board, or for the board after `played`.
    pub plan: Plan,
    /// The move that was asked about or, if it `is_missed`, a better one.
    pub played: Option<Cell>,
    /// In a review: `played` would have kept a result that the move gave away.
    pub is_missed: bool,
}

impl Planned {
    /// The cell of the plan's first move, given the board.
    pub fn first(&self, board: Position) -> Option<Cell> {
        let start = self.played.map_or(Ok(board), |cell| board.after(cell.column())).ok()?;
        start.landing(self.plan.first?).ok()
    }
}
