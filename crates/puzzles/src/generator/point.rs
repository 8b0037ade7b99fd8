//! What the coach must find in a move for it to belong in a puzzle of a theme.

use samok_coach::{Ending, ExplainedColumn, Finding, FindingKind, Grade, Proof, Role};
use samok_rules::{Cells, Player, Position};
use samok_solver::Outcome;

use super::sieve;
use crate::Theme;

/// What a right move does for a theme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Prepares,
    MakesPoint,
}

/// Whether a theme can be shown where the learner has this result.
pub(super) fn allows(theme: Theme, result: Outcome) -> bool {
    match theme {
        Theme::Block
        | Theme::Diagonal
        | Theme::DontPlayUnder
        | Theme::StopThreats
        | Theme::CutLine => result != Outcome::Loss,
        Theme::HoldDraw => result == Outcome::Draw,
        Theme::WinNow
        | Theme::DoubleThreat
        | Theme::StackedThreats
        | Theme::ForcingChain
        | Theme::WaitingThreat
        | Theme::SafeMoves => result == Outcome::Win,
    }
}

/// The length up to which a puzzle is short for its theme: 0 if all its puzzles are much alike.
pub(super) fn short_length(theme: Theme) -> usize {
    match theme {
        Theme::HoldDraw | Theme::WaitingThreat => 1,
        Theme::SafeMoves => 2,
        Theme::WinNow
        | Theme::Block
        | Theme::Diagonal
        | Theme::DontPlayUnder
        | Theme::DoubleThreat
        | Theme::StackedThreats
        | Theme::ForcingChain
        | Theme::StopThreats
        | Theme::CutLine => 0,
    }
}

/// For a theme of one move that is seen on the board: whether the right moves are the ones to see.
pub(super) fn at_sight(theme: Theme, position: Position, accepted: Cells) -> Option<bool> {
    let findings = samok_coach::threats(position);
    let cells_of = |kinds: &[FindingKind]| -> Cells {
        let wanted = findings.iter().filter(|finding| kinds.contains(&finding.kind()));
        wanted.flat_map(|finding| finding.cells().iter()).collect()
    };
    match theme {
        Theme::WinNow | Theme::Block | Theme::Diagonal => {
            Some(accepted == cells_of(&[FindingKind::WinNow, FindingKind::MustBlock]))
        }
        // Whoever avoids the trap is right, so no other mistake is in question.
        Theme::DontPlayUnder => {
            Some(accepted == sieve::safe_moves(position, position.status().turn()?))
        }
        Theme::DoubleThreat
        | Theme::StackedThreats
        | Theme::ForcingChain
        | Theme::WaitingThreat
        | Theme::SafeMoves
        | Theme::HoldDraw
        | Theme::StopThreats
        | Theme::CutLine => None,
    }
}

/// Whether the wrong first moves make the theme the question.
pub(super) fn is_fair_start(theme: Theme, wrong: &[&ExplainedColumn]) -> bool {
    let is_slip = |column: &&ExplainedColumn| column.findings[0].kind() == FindingKind::UnderThreat;
    let is_refuted = |column: &&ExplainedColumn| column.findings[0].grade() == Grade::Proof;
    !wrong.iter().all(is_slip) && (theme != Theme::HoldDraw || wrong.iter().all(is_refuted))
}

/// The part that a right move plays, if it has one in the theme. `earlier` moves came before it.
pub(super) fn part(
    theme: Theme,
    (position, learner): (Position, Player),
    column: &ExplainedColumn,
    earlier: usize,
) -> Option<Part> {
    let proof = if let Finding::Proved(proof) = &column.findings[0] { Some(proof) } else { None };
    let proof = proof.filter(|proof| proof.player == learner);
    let at_once = proof.filter(|proof| proof.stones.len() == 1);
    let kind = at_once.map(Proof::kind);
    let next = position.after(column.column).ok()?;
    let threatens = !sieve::wins(next, learner).is_empty();
    let (makes_point, prepares) = match theme {
        Theme::DoubleThreat => (kind == Some(FindingKind::MakesDoubleThreat), false),
        Theme::StackedThreats => (kind == Some(FindingKind::MakesStackedThreats), false),
        Theme::ForcingChain => (
            earlier > 0
                && matches!(
                    kind,
                    Some(FindingKind::MakesDoubleThreat | FindingKind::MakesStackedThreats)
                ),
            threatens && proof.is_some_and(|proof| proof.kind() == FindingKind::ForcingChain),
        ),
        Theme::WaitingThreat => {
            let decides = |proof: &Proof, cells: Cells| {
                is_by_waiting(proof) && !(proof.ending.cells() & cells).is_empty()
            };
            let made =
                column.findings.iter().find(|it| it.kind() == FindingKind::MakesWaitingThreat);
            let wins = at_once.zip(made).is_some_and(|(proof, made)| decides(proof, made.cells()));
            let unmade = !position.threats(learner);
            (wins, threatens && proof.is_some_and(|proof| decides(proof, unmade)))
        }
        Theme::SafeMoves => {
            let counts = |proof: &Proof| {
                matches!(proof.kind(), FindingKind::SafeMoves | FindingKind::NoSafeMove)
                    && proof.stones.iter().all(|stone| stone.role != Role::Threat)
            };
            (
                kind == Some(FindingKind::NoSafeMove),
                !threatens && (earlier > 0 || proof.is_some_and(counts)),
            )
        }
        Theme::HoldDraw => (at_once.is_some(), proof.is_some()),
        Theme::WinNow
        | Theme::Block
        | Theme::Diagonal
        | Theme::DontPlayUnder
        | Theme::StopThreats
        | Theme::CutLine => (false, false),
    };
    makes_point.then_some(Part::MakesPoint).or(prepares.then_some(Part::Prepares))
}

fn is_by_waiting(proof: &Proof) -> bool {
    matches!(proof.ending, Ending::FollowUp(_) | Ending::SafeMoves { .. })
}
