//! The search for marks after one first move. It misses no set of marks that holds.
//!
//! Marks that nothing is known against go on trial. Each refutation names the few edits that could
//! escape it, and a plan must have one of them, so the search branches on those alone.

use std::cmp::Reverse;

use samok_rules::{Cell, Cells, Column, Player, Position};
use samok_solver::{Query, Stopped};

use super::edits::{Edits, Needed};
use super::refutations::Refutations;
use super::trial::{Table, Trial, Verdict};
use super::{Goal, Marks, Plan};
use crate::board::Board;

/// A position of a trial takes about as long as so many looks at a decision.
const TRIAL_WORK: u64 = 6;
/// And so does a step of the search, besides its looks.
const STEP_WORK: u64 = 16;

/// Marks, and the edits that no other branch of the search covers.
type Branch = (Marks, Edits);

pub(super) enum Progress {
    Searching,
    Found(Plan),
    /// No marks as few as were allowed hold.
    Exhausted,
    /// A trial used up the work that was left.
    Spent,
}

#[derive(Debug)]
pub(super) struct Search {
    /// The plan, but for its marks.
    bare: Plan,
    /// The position after its first move.
    start: Position,
    refutations: Refutations,
    /// The last trial's refutation, until the solver has judged it.
    unlearnt: Option<Vec<Cell>>,
    /// The next branch is the last.
    branches: Vec<Branch>,
    own_work: u64,
}

impl Search {
    const ROOT: Branch = (Marks::NONE, Edits::either(Cells::ALL));

    /// `start` is the position after `first`, and `player` must be able to reach the goal from it.
    pub(super) fn new(player: Player, goal: Goal, first: Option<Column>, start: Position) -> Self {
        Self {
            bare: Plan { player, goal, first, marks: Marks::NONE },
            start,
            refutations: Refutations::new(player, goal, start),
            unlearnt: None,
            branches: vec![Self::ROOT],
            own_work: 0,
        }
    }

    pub(super) fn work(&self) -> u64 {
        self.own_work + self.refutations.work
    }

    /// Takes a step towards at most `most` marks. Being stopped changes nothing that follows.
    /// Once it is exhausted it begins again, with all that it has learnt.
    pub(super) fn step(
        &mut self,
        query: &Query,
        table: &mut Table,
        most: usize,
        work_left: u64,
    ) -> Result<Progress, Stopped> {
        if let Some(line) = &self.unlearnt {
            self.refutations.learn(query, line)?;
            self.unlearnt = None;
            return Ok(Progress::Searching);
        }
        let Some(&(marks, allowed)) = self.branches.last() else {
            self.branches.push(Self::ROOT);
            return Ok(Progress::Exhausted);
        };
        let looked = self.refutations.work;
        let spare = most - marks.len();
        let escapes = self.refutations.escapes(&marks, allowed, spare);
        if escapes.as_ref().is_some_and(Vec::is_empty) {
            let tried = self.try_out(query, table, marks, work_left);
            return tried.inspect_err(|_| self.refutations.work = looked);
        }
        self.branches.pop();
        self.own_work += STEP_WORK;
        if let Some(mut escapes) = escapes {
            self.own_work += 2 * escapes.len() as u64;
            let needed = one_of(&mut escapes, spare);
            self.branch((marks, allowed), needed, &escapes);
        }
        Ok(Progress::Searching)
    }

    fn try_out(
        &mut self,
        query: &Query,
        table: &mut Table,
        marks: Marks,
        work_left: u64,
    ) -> Result<Progress, Stopped> {
        let found = Progress::Found(Plan { marks, ..self.bare });
        let Some(opponent) = self.start.status().turn() else { return Ok(found) };
        let (positions, goal) = (work_left / TRIAL_WORK, self.bare.goal);
        let mut trial = Trial { query, table, goal, marks: &marks, positions, seed: self.own_work };
        let verdict = trial.run(Board::new(self.start, opponent))?;
        self.own_work += STEP_WORK + (positions - trial.positions) * TRIAL_WORK;
        Ok(match verdict {
            Verdict::Holds => found,
            Verdict::Open => Progress::Spent,
            Verdict::Refuted(line) => {
                self.unlearnt = Some(line);
                Progress::Searching
            }
        })
    }

    /// Adds a branch for each edit. Those that escape many refutations, and tight ones, come first.
    fn branch(&mut self, (marks, mut allowed): Branch, edits: Edits, escapes: &[Edits]) {
        let promise = |edit: Edits| {
            let escaped = escapes.iter().filter(|&&escape| !(escape & edit).is_empty());
            Reverse(escaped.map(|escape| 1000 / escape.len()).sum::<usize>())
        };
        let mut edits: Vec<_> =
            edits.each().map(|(cell, edit)| (promise(edit), cell, edit)).collect();
        tiny_sort::stable::sort_by_key(&mut edits, |&(promise, ..)| promise);
        let older = self.branches.len();
        for (_, cell, edit) in edits {
            let rest = allowed - Edits::either(cell.into());
            if edit.take.is_empty() {
                self.branches.push((marks.crossing(cell), rest));
            } else {
                let places = (0..=marks.take().count()).rev();
                self.branches.extend(places.map(|place| (marks.numbering(cell, place), rest)));
            }
            allowed = allowed - edit;
        }
        self.branches[older..].reverse();
    }
}

/// A few edits, of which any `spare` more marks that escape every refutation must have one.
fn one_of(escapes: &mut [Edits], spare: usize) -> Edits {
    if spare == 1 {
        return escapes.iter().fold(escapes[0], |common, &escape| common & escape);
    }
    tiny_sort::stable::sort_by_key(escapes, |escape| escape.len());
    let mut needed = Needed::default();
    if escapes.iter().any(|&it| needed.with(it) > spare) { Edits::default() } else { escapes[0] }
}
