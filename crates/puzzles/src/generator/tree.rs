//! Growing a solution: every move that keeps the result, and the most stubborn reply to each.

use std::cmp::Reverse;

use samok_rules::{Cell, Cells, Column, Player, Position};
use samok_solver::{Outcome, Solver};

use super::point::{self, Part};
use super::sieve::{after, safe_moves, wins};
use crate::puzzle::MOST_MOVES;
use crate::{Branch, Step, Theme};

const MOST_ACCEPTED: usize = 2;

/// The solution from a position, if every branch of it makes the theme's point in time.
pub(super) fn grow(
    solver: &Solver,
    theme: Theme,
    position: Position,
    learner: Player,
) -> Option<Step> {
    let result = Some(solver.outcome(position)).filter(|&result| point::allows(theme, result))?;
    Grower { solver, theme, learner, result }.step(position, 0)
}

struct Grower<'a> {
    solver: &'a Solver,
    theme: Theme,
    learner: Player,
    result: Outcome,
}

impl Grower<'_> {
    fn step(&self, position: Position, earlier: usize) -> Option<Step> {
        let accepted = self.keeping(position);
        if earlier == MOST_MOVES || accepted.len() > MOST_ACCEPTED {
            return None;
        }
        if let Some(fits) = point::at_sight(self.theme, position, accepted) {
            return fits.then(|| last_step(accepted));
        }
        let said = samok_coach::explain(&self.solver.query(), position).expect("it has no limit");
        let (right, wrong): (Vec<_>, Vec<_>) =
            said.columns.iter().partition(|column| column.score.outcome() == self.result);
        if earlier == 0 && !point::is_fair_start(self.theme, &wrong) {
            return None;
        }
        let branches = right.into_iter().map(|column| {
            let next = position.after(column.column).ok()?;
            let then = match point::part(self.theme, (position, self.learner), column, earlier)? {
                Part::MakesPoint => self.finish(next).filter(|_| earlier + 1 < MOST_MOVES),
                Part::Prepares => {
                    let (reply, next) = self.reply(next)?;
                    Some((reply, self.step(next, earlier + 1)?))
                }
            };
            Some(Branch { column: column.column, then })
        });
        Some(Step { branches: branches.collect::<Option<_>>()? })
    }

    /// After the point is made, the learner gets to make four, unless something slower wins too.
    fn finish(&self, position: Position) -> Option<(Column, Step)> {
        if !safe_moves(position, self.learner.opponent()).is_empty() {
            return None;
        }
        let (reply, next) = self.reply(position)?;
        let fours = wins(next, self.learner);
        let is_clean = fours.len() <= MOST_ACCEPTED && self.keeping(next) == fours;
        is_clean.then(|| (reply, last_step(fours)))
    }

    /// The learner's moves that keep the result, up to one more than a step may have.
    fn keeping(&self, position: Position) -> Cells {
        let keeps = |cell: &Cell| {
            let next = after(position, *cell);
            next.status().winner().is_some()
                || matches!(
                    (self.result, self.solver.outcome(next)),
                    (Outcome::Win, Outcome::Loss) | (Outcome::Draw, Outcome::Draw)
                )
        };
        position.playable().iter().filter(keeps).take(MOST_ACCEPTED + 1).collect()
    }

    /// Of the replies with the best score: a block, then the one that leaves the fewest right
    /// moves, then the most central. None if the game does not go on after it.
    fn reply(&self, position: Position) -> Option<(Column, Position)> {
        let best = self.solver.columns(position).best();
        let cell = best.filter_map(|column| position.landing(column).ok()).min_by_key(|&cell| {
            let blocks = position.threats(self.learner).contains(cell);
            let off_centre = cell.column().number().abs_diff(Column::D.number());
            (Reverse(blocks), self.keeping(after(position, cell)).len(), off_centre)
        })?;
        Some((cell.column(), after(position, cell))).filter(|(_, next)| !next.status().is_over())
    }
}

pub(super) fn last_step(cells: Cells) -> Step {
    let ends = cells.iter().map(|cell| Branch { column: cell.column(), then: None });
    Step { branches: ends.collect() }
}
