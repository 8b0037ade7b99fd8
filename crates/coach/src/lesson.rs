//! The parts of the guide that findings point to.

use crate::{Ending, Exercise, Finding, Role};

/// A lesson of the guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub enum Lesson {
    /// Missing a win in one.
    MissedWin,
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
            Self::MissedWin => "missed-win",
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

impl Finding {
    /// The lesson of the guide that it applies.
    pub fn lesson(&self) -> Option<Lesson> {
        Some(match self {
            Self::WinNow { .. } | Self::MissedWin { .. } => Lesson::MissedWin,
            Self::MustBlock { .. }
            | Self::LeavesThreat { .. }
            | Self::Blocks { .. }
            | Self::MissedBlock { .. } => Lesson::LateBlock,
            Self::DoubleThreat { .. } => Lesson::DoubleThreat,
            Self::WaitingThreat { .. }
            | Self::Parity { .. }
            | Self::MakesWaitingThreat { .. }
            | Self::SpoilsThreat { .. } => Lesson::WaitingThreat,
            Self::OpenThree { .. } => Lesson::OpenThree,
            Self::DiagonalNeeds { .. } => Lesson::Diagonal,
            Self::SafeColumns { .. } => Lesson::SafeMoves,
            Self::UnderThreat { .. } => Lesson::CheckAbove,
            Self::PlayedUnderThreat { .. } => Lesson::PlayingUnder,
            Self::Centre { .. } | Self::MissedCentre { .. } => Lesson::Centre,
            Self::OverlookedLine { line, .. } if line.direction().is_diagonal() => {
                Lesson::MissedDiagonal
            }
            Self::Proved(proof) | Self::MissedChance(proof) => match proof.ending {
                Ending::DoubleThreat { open_three: true, .. } => Lesson::OpenThree,
                Ending::DoubleThreat { .. }
                | Ending::StackedThreats { .. }
                | Ending::ShortWin { threat: Some(_), .. } => Lesson::DoubleThreat,
                Ending::FollowUp(_) => Lesson::WaitingThreat,
                // A last defence that is a block met two threats; any other was for want of a move.
                Ending::ShortWin { ref line, .. }
                    if line.iter().nth_back(1).is_some_and(|last| last.role == Role::Block) =>
                {
                    Lesson::DoubleThreat
                }
                Ending::NoSafeMove { .. }
                | Ending::SafeMoves { .. }
                | Ending::ShortWin { .. }
                | Ending::ShortDraw { .. } => Lesson::SafeMoves,
                Ending::NoLineLeft => return None,
            },
            Self::KeyLines(key) if key.is_zugzwang => Lesson::WaitingThreat,
            Self::KeyLines(_) => Lesson::DoubleThreat,
            Self::MakesFour { .. }
            | Self::FurtherOn(_)
            | Self::BuildsLine { .. }
            | Self::OnlyMove { .. }
            | Self::Trap { .. }
            | Self::OverlookedLine { .. }
            | Self::BestPlay { .. }
            | Self::GameOver { .. } => return None,
        })
    }
}
