//! The lessons that findings point to.

use crate::{Clue, Ending, Exercise, Finding, FindingKind, KeyLines, Proof, Role};

/// A lesson of the course. The guide has the first twelve too.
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
    /// Dropping a stone, and making four.
    Rules,
    /// One winning cell directly above another.
    StackedThreats,
    /// Threatening with every move.
    ForcingChain,
    /// Having to move can lose.
    Zugzwang,
    /// Answering on top of every stone.
    FollowUp,
    /// Odd rows serve Player 1, and even rows Player 2.
    OddEven,
    /// Two playable cells that answer each other.
    Pairs,
    /// Playing for a draw.
    HoldDraw,
    /// Of two threats in one column the lower usually counts.
    Undercut,
    /// Threats in different columns.
    SeveralThreats,
    /// What is known of the first moves.
    FirstMoves,
}

impl Lesson {
    /// Its name, such as `follow-up`. Names never change.
    pub const fn name(self) -> &'static str {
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
            Self::Rules => "rules",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingChain => "forcing-chain",
            Self::Zugzwang => "zugzwang",
            Self::FollowUp => "follow-up",
            Self::OddEven => "odd-even",
            Self::Pairs => "pairs",
            Self::HoldDraw => "hold-draw",
            Self::Undercut => "undercut",
            Self::SeveralThreats => "several-threats",
            Self::FirstMoves => "first-moves",
        }
    }

    /// Its anchor in the guide: its name, or that of the guide's lesson that it builds on.
    pub const fn anchor(self) -> &'static str {
        match self {
            Self::MissedWin
            | Self::Centre
            | Self::DoubleThreat
            | Self::WaitingThreat
            | Self::CheckAbove
            | Self::SafeMoves
            | Self::LateBlock
            | Self::PlayingUnder
            | Self::MissedDiagonal
            | Self::OpenThree
            | Self::Diagonal
            | Self::Rules => self.name(),
            Self::StackedThreats | Self::ForcingChain => Self::DoubleThreat.name(),
            Self::Zugzwang
            | Self::FollowUp
            | Self::OddEven
            | Self::Pairs
            | Self::Undercut
            | Self::SeveralThreats => Self::WaitingThreat.name(),
            Self::HoldDraw => Self::SafeMoves.name(),
            Self::FirstMoves => Self::Centre.name(),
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

    /// The lesson of the course that teaches it. That is its [`lesson`](Self::lesson), unless the
    /// course has a closer one.
    pub fn course_lesson(&self) -> Option<Lesson> {
        let closer = if let Some(proof) = self.proof() {
            of_proof(proof)
        } else if let Self::KeyLines(key) = self {
            of_key_lines(key)
        } else if let Self::FurtherOn(further) = self {
            further.reason.course_lesson()
        } else if let Self::Parity { .. } = self {
            Some(Lesson::OddEven)
        } else {
            matches!(self, Self::MakesFour { .. }).then_some(Lesson::Rules)
        };
        closer.or_else(|| self.lesson())
    }
}

fn of_proof(proof: &Proof) -> Option<Lesson> {
    match &proof.ending {
        Ending::FollowUp(plan) if plan.pairs.is_empty() => Some(Lesson::FollowUp),
        Ending::FollowUp(_) => Some(Lesson::Pairs),
        _ if proof.typed_kind() == FindingKind::ForcingChain => Some(Lesson::ForcingChain),
        Ending::StackedThreats { .. } => Some(Lesson::StackedThreats),
        Ending::NoSafeMove { .. } => Some(Lesson::Zugzwang),
        Ending::ShortDraw { .. } | Ending::NoLineLeft => Some(Lesson::HoldDraw),
        Ending::DoubleThreat { .. } | Ending::SafeMoves { .. } | Ending::ShortWin { .. } => None,
    }
}

fn of_key_lines(key: &KeyLines) -> Option<Lesson> {
    let is_threatened = !key.position.threats(key.player.opponent()).is_empty();
    match key.clue {
        Some(Clue::Undercuts { .. }) => Some(Lesson::Undercut),
        Some(Clue::Stacked { .. }) => Some(Lesson::StackedThreats),
        Some(Clue::OwnRow { .. }) if is_threatened => Some(Lesson::SeveralThreats),
        Some(Clue::OwnRow { .. }) => Some(Lesson::OddEven),
        None => key.is_zugzwang.then_some(Lesson::Zugzwang),
    }
}
