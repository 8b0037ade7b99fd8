//! The common mistakes.

use crate::{Ending, Finding};

/// The sort of a move that changed the result. Each such move has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub enum Mistake {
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

impl Mistake {
    /// Every sort.
    pub const ALL: &[Self] =
        &[Self::LateBlock, Self::PlayingUnder, Self::MissedDiagonal, Self::MissedWin, Self::Other];

    /// Its name, such as `late-block`. Names never change.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LateBlock => "late-block",
            Self::PlayingUnder => "playing-under",
            Self::MissedDiagonal => "missed-diagonal",
            Self::MissedWin => "missed-win",
            Self::Other => "other",
        }
    }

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
