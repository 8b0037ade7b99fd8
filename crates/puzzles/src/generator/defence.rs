//! The puzzles of defence. Each takes one quiet move, and every other move loses.

use samok_coach::{Coach, Grade};
use samok_rules::{Cell, Cells, Player, Position};
use samok_solver::{Outcome, Solver};

use super::sieve::{SHORT_ATTACK, after, allowing_threats, cuts, quiet_moves};
use super::tree::last_step;
use crate::{Step, Theme};

/// The solution from a position, if the moves that hold are the ones that the theme is about.
pub(super) fn solve(
    (solver, coach): (&Solver, &mut Coach),
    theme: Theme,
    position: Position,
    learner: Player,
) -> Option<Step> {
    let quiet = quiet_moves(position, learner);
    let wanted = if theme == Theme::CutLine {
        cuts(position, learner)
    } else {
        quiet - allowing_threats(position, learner, SHORT_ATTACK)
    };
    let result = Some(solver.outcome(position)).filter(|&result| result != Outcome::Loss)?;
    let mut holding = Cells::EMPTY;
    for cell in position.playable().iter() {
        let outcome = -solver.outcome(after(position, cell));
        if outcome != Outcome::Loss {
            holding |= cell.into();
            if outcome != result || !wanted.contains(cell) || holding.len() > 2 {
                return None;
            }
        }
    }
    let fits = if theme == Theme::CutLine {
        let said = samok_coach::explain(&solver.query(), position).expect("it has no limit");
        // Most other moves lose to no short proof, but to lines that the right move would have cut.
        let needs_cut = |&wrong: &Cell| {
            let mut columns = said.columns.iter().filter(|it| it.column == wrong.column());
            if columns.any(|it| it.findings[0].grade() == Grade::Proof) {
                return false;
            }
            let key = coach.key_lines(&solver.query(), position, Some(wrong));
            key.expect("it has no limit")
                .is_some_and(|key| (holding - key.empty_cells()).is_empty())
        };
        let wrong = quiet - holding;
        2 * wrong.iter().filter(needs_cut).count() > wrong.len()
    } else {
        holding == wanted
    };
    fits.then(|| last_step(holding))
}
