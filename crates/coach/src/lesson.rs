//! The parts of the guide that findings point to.

use crate::Exercise;

/// A lesson of the guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lesson {
    /// Four in a line win, so look for your own first.
    Rules,
    /// Use the centre.
    Centre,
    /// Make two threats with one move.
    DoubleThreat,
    /// Waiting threats, and odd and even rows.
    WaitingThreat,
    /// Check the cell above your move.
    CheckAbove,
    /// Count the safe moves.
    SafeMoves,
    /// Blocking a move too late.
    LateBlock,
    /// Playing under the opponent's winning cell.
    PlayingUnder,
    /// Missing a diagonal.
    MissedDiagonal,
    /// Three in a row with both ends open.
    OpenThree,
    /// What a diagonal needs under it.
    Diagonal,
}

impl Lesson {
    /// Its anchor in the guide.
    pub const fn anchor(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Centre => "centre",
            Self::DoubleThreat => "double-threat",
            Self::WaitingThreat => "waiting-threat",
            Self::CheckAbove => "check-above",
            Self::SafeMoves => "safe-moves",
            Self::LateBlock => "late-block",
            Self::PlayingUnder => "playing-under",
            Self::MissedDiagonal => "missed-diagonal",
            Self::OpenThree => Exercise::OpenThree.name(),
            Self::Diagonal => Exercise::Diagonal.name(),
        }
    }
}
