//! The sorts of mistake that a review counts.

use crate::{Ending, Finding};

/// The sort of a *mistake*, which is a move that changes the result. Each mistake has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MistakeSort {
    /// It left a row or a column unblocked, or let the opponent make an open three.
    LateBlock,
    /// It was directly under the opponent's winning cell.
    PlayingUnder,
    /// It left a diagonal unblocked.
    MissedDiagonal,
    /// The player could have made four.
    MissedWin,
    /// Anything deeper.
    Other,
}

impl MistakeSort {
    pub(crate) fn of(findings: &[Finding]) -> Self {
        match findings {
            [Finding::MissedWin { .. }, ..] => Self::MissedWin,
            [Finding::MissedBlock { .. }, Finding::OverlookedLine { line, .. }, ..]
                if line.direction().is_diagonal() =>
            {
                Self::MissedDiagonal
            }
            [Finding::MissedBlock { .. }, ..] => Self::LateBlock,
            [Finding::PlayedUnderThreat { .. }, ..] => Self::PlayingUnder,
            [Finding::Proved(proof), ..]
                if proof.stones.len() == 2
                    && matches!(proof.ending, Ending::DoubleThreat { open_three: true, .. }) =>
            {
                Self::LateBlock
            }
            _ => Self::Other,
        }
    }
}
