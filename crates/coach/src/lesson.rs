//! The lessons that findings point to.

use crate::{Clue, Ending, Finding, FindingKind, KeyLines, MistakeSort, Proof, Role};

/// A lesson of the course. The guide has the first twelve too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// The routine's first four steps, which see to what is urgent.
    Routine,
    /// Its last two, for a turn on which nothing is.
    QuietTurns,
    /// The numbers and crosses of a plan.
    ReadingMarks,
    /// Finding the cell to take or to avoid, as attacker,
    AttackCells,
    /// and as defender.
    DefenceCells,
    /// Stopping a win by threats before it starts. It has puzzles, and no steps of its own.
    StopThreats,
}

impl Lesson {
    /// The guide's lessons by which slips are counted. The most basic comes first, since a
    /// one-move slip costs more games than a deep idea.
    pub const HABITS: [Self; 9] = [
        Self::MissedWin,
        Self::LateBlock,
        Self::MissedDiagonal,
        Self::PlayingUnder,
        Self::OpenThree,
        Self::DoubleThreat,
        Self::WaitingThreat,
        Self::SafeMoves,
        Self::Centre,
    ];

    /// Its name, such as `follow-up`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The lesson that teaches the pattern in a reviewed move's findings, whichever side had it.
    pub fn shown_by(findings: &[Finding]) -> Option<Self> {
        first_of(findings, Finding::lesson)
    }

    /// What the player of a reviewed move should practise: defence against a win that the move
    /// allowed, and attack for one that it let go.
    pub fn to_practise(findings: &[Finding]) -> Option<Self> {
        first_of(findings, practice)
    }

    /// The lesson itself if the course has steps for it, and else the one that it builds on.
    pub fn in_course(self) -> Self {
        if self == Self::StopThreats { Self::DoubleThreat } else { self }
    }

    /// The lesson itself if the guide has it, and else the guide's lesson that it builds on.
    pub const fn in_guide(self) -> Self {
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
            | Self::Rules => self,
            Self::StackedThreats | Self::ForcingChain | Self::StopThreats => Self::DoubleThreat,
            Self::FollowUp
            | Self::OddEven
            | Self::Pairs
            | Self::Undercut
            | Self::Routine
            | Self::QuietTurns
            | Self::ReadingMarks
            | Self::AttackCells
            | Self::DefenceCells
            | Self::SeveralThreats => Self::WaitingThreat,
            Self::Zugzwang | Self::HoldDraw => Self::SafeMoves,
            Self::FirstMoves => Self::Centre,
        }
    }

    /// Its anchor in the guide.
    pub fn anchor(self) -> &'static str {
        self.in_guide().name()
    }
}

impl Finding {
    /// The lesson of the course that teaches it.
    pub fn lesson(&self) -> Option<Lesson> {
        Some(match self {
            Self::WinNow { .. } | Self::MissedWin { .. } => Lesson::MissedWin,
            Self::MustBlock { .. }
            | Self::LeavesThreat { .. }
            | Self::Blocks { .. }
            | Self::MissedBlock { .. } => Lesson::LateBlock,
            Self::DoubleThreat { .. } => Lesson::DoubleThreat,
            Self::WaitingThreat { .. }
            | Self::MakesWaitingThreat { .. }
            | Self::SpoilsThreat { .. } => Lesson::WaitingThreat,
            Self::Parity { .. } => Lesson::OddEven,
            Self::OpenThree { .. } => Lesson::OpenThree,
            Self::DiagonalNeeds { .. } => Lesson::Diagonal,
            Self::SafeColumns { .. } => Lesson::SafeMoves,
            Self::UnderThreat { .. } => Lesson::CheckAbove,
            Self::PlayedUnderThreat { .. } => Lesson::PlayingUnder,
            Self::Centre { .. } | Self::MissedCentre { .. } => Lesson::Centre,
            Self::OverlookedLine { line, .. } if line.direction().is_diagonal() => {
                Lesson::MissedDiagonal
            }
            Self::Proved(proof) | Self::MissedChance(proof) => of_proof(proof),
            Self::KeyLines(key) => of_key_lines(key),
            Self::Planned(planned) if planned.plan.marks.is_empty() => Lesson::Routine,
            Self::Planned(_) => Lesson::ReadingMarks,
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

fn first_of(findings: &[Finding], lesson: fn(&Finding) -> Option<Lesson>) -> Option<Lesson> {
    if MistakeSort::of(findings) == MistakeSort::MissedDiagonal {
        return Some(Lesson::MissedDiagonal);
    }
    findings.iter().find_map(lesson)
}

fn practice(finding: &Finding) -> Option<Lesson> {
    if let Finding::Proved(proof) = finding
        && proof.is_reply()
    {
        Some(against(proof))
    } else if let Finding::Proved(proof) | Finding::MissedChance(proof) = finding {
        Some(with(proof))
    } else if let Finding::KeyLines(key) = finding
        && key.missed.is_none()
        && key.played.is_some_and(|played| !key.position.stones(key.player).contains(played))
    {
        Some(Lesson::DefenceCells)
    } else if let Finding::FurtherOn(further) = finding {
        Some(if further.is_missed { Lesson::AttackCells } else { Lesson::DefenceCells })
    } else {
        finding.lesson()
    }
}

/// What to practise after allowing the opponent this proof.
fn against(proof: &Proof) -> Lesson {
    use Lesson::*;
    let pattern = of_proof(proof);
    // Whoever allows a draw had an ending to win.
    if !proof.wins() {
        SafeMoves
    } else if pattern == OpenThree {
        OpenThree
    } else if [DoubleThreat, StackedThreats, ForcingChain].contains(&pattern) {
        StopThreats
    } else {
        HoldDraw
    }
}

/// What to practise after having this proof oneself.
fn with(proof: &Proof) -> Lesson {
    let pattern = of_proof(proof);
    if !proof.wins() {
        Lesson::HoldDraw
    } else if pattern == Lesson::OpenThree {
        // That lesson's puzzles are for the defender.
        Lesson::DoubleThreat
    } else {
        pattern
    }
}

fn of_proof(proof: &Proof) -> Lesson {
    match &proof.ending {
        _ if proof.kind() == FindingKind::ForcingChain => Lesson::ForcingChain,
        Ending::DoubleThreat { open_three: true, .. } => Lesson::OpenThree,
        Ending::DoubleThreat { .. } | Ending::ShortWin { threat: Some(_), .. } => {
            Lesson::DoubleThreat
        }
        Ending::StackedThreats { .. } => Lesson::StackedThreats,
        Ending::FollowUp(follow_up) if follow_up.pairs.is_empty() => Lesson::FollowUp,
        Ending::FollowUp(_) => Lesson::Pairs,
        // If the loser's last stone was a block, it met one threat of two.
        Ending::ShortWin { line, .. }
            if line.iter().nth_back(1).is_some_and(|last| last.role == Role::Block) =>
        {
            Lesson::DoubleThreat
        }
        Ending::SafeMoves { .. } | Ending::ShortWin { .. } => Lesson::SafeMoves,
        Ending::NoSafeMove { .. } => Lesson::Zugzwang,
        Ending::ShortDraw { .. } | Ending::NoLineLeft => Lesson::HoldDraw,
    }
}

fn of_key_lines(key: &KeyLines) -> Lesson {
    let is_threatened = !key.position.threats(key.player.opponent()).is_empty();
    match key.clue {
        Some(Clue::Undercuts { .. }) => Lesson::Undercut,
        Some(Clue::Stacked { .. }) => Lesson::StackedThreats,
        Some(Clue::OwnRow { .. }) if is_threatened => Lesson::SeveralThreats,
        Some(Clue::OwnRow { .. }) => Lesson::OddEven,
        None if key.is_zugzwang => Lesson::Zugzwang,
        None => Lesson::DoubleThreat,
    }
}
