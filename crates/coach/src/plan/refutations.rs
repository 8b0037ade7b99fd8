//! What refuted marks have taught: a tree of the routine's decisions, and the moves there that fail.

use samok_rules::{Cell, Cells, Player, Position};
use samok_solver::{Outcome, Query, Stopped};

use super::edits::{Edits, Needed};
use super::routine::{self, Options};
use super::{Goal, Marks, Step};
use crate::board::Board;

/// With fewer stones the solver is slow without its book, so it is not asked.
const FIRST_ASKED_PLY: usize = 13;

/// What a question to the solver is charged. Its true cost would depend on what the solver knows.
fn solving_work(position: Position) -> u64 {
    64 << (2 * 26_usize.saturating_sub(position.ply()) / 3)
}

/// A turn on which the marks have a say.
#[derive(Debug)]
struct Decision {
    position: Position,
    options: Options,
    /// The moves that are known to give the goal away, and those that are known to keep it.
    failing: Cells,
    keeping: Cells,
    /// The decisions that follow, each with the move that leads to it.
    children: Vec<(Cells, usize)>,
}

#[derive(Debug)]
pub(super) struct Refutations {
    player: Player,
    goal: Goal,
    /// The opponent is to move here.
    start: Position,
    decisions: Vec<Decision>,
    roots: Vec<(Cells, usize)>,
    /// The decisions that a look has yet to visit. It is kept for its memory.
    ahead: Vec<(usize, Edits)>,
    /// One for each look at a decision, and more for a question to the solver.
    pub(super) work: u64,
}

impl Refutations {
    pub(super) fn new(player: Player, goal: Goal, start: Position) -> Self {
        Self {
            player,
            goal,
            start,
            decisions: Vec::new(),
            roots: Vec::new(),
            ahead: Vec::new(),
            work: 0,
        }
    }

    /// Keeps the decisions of a game that refuted some marks, up to the first that gave the goal
    /// away. After [`Stopped`] it must be called again with the same game.
    pub(super) fn learn(&mut self, query: &Query, line: &[Cell]) -> Result<(), Stopped> {
        let (mut position, mut last) = (self.start, None);
        for &[reply, answer] in line.as_chunks().0 {
            position = played(position, reply);
            let board = Board::new(position, self.player);
            let options = Options::new(board, reply.into()).safe(board);
            if routine::urgent(board).is_none() && options.left.len() > 1 {
                let index = self.decision(last, position, options);
                last = Some((index, answer));
                if self.fails(query, index, answer)? {
                    break;
                }
            }
            position = played(position, answer);
        }
        let (index, answer) = last.expect("the goal is only missed by a choice");
        // If the solver was not asked, this move still fails: all after it was forced.
        self.decisions[index].failing |= answer.into();
        for cell in self.decisions[index].options.left {
            self.fails(query, index, cell)?;
        }
        Ok(())
    }

    /// Finds or adds the decision that follows a move at another.
    fn decision(
        &mut self,
        last: Option<(usize, Cell)>,
        position: Position,
        options: Options,
    ) -> usize {
        let by = last.map_or(Cells::ALL, |(_, cell)| cell.into());
        let siblings = last.map_or(&self.roots, |(index, _)| &self.decisions[index].children);
        let is_same = |&&(cell, index): &&(Cells, usize)| {
            let known = &self.decisions[index];
            cell == by && known.position == position && known.options == options
        };
        if let Some(&(_, index)) = siblings.iter().find(is_same) {
            return index;
        }
        let index = self.decisions.len();
        let (failing, keeping) = (Cells::EMPTY, Cells::EMPTY);
        self.decisions.push(Decision { position, options, failing, keeping, children: Vec::new() });
        last.map_or(&mut self.roots, |(index, _)| &mut self.decisions[index].children)
            .push((by, index));
        index
    }

    fn fails(&mut self, query: &Query, index: usize, cell: Cell) -> Result<bool, Stopped> {
        let decision = &mut self.decisions[index];
        let next = played(decision.position, cell);
        if !(decision.failing | decision.keeping).contains(cell) && next.ply() >= FIRST_ASKED_PLY {
            let keeps = -query.outcome(next)? >= Outcome::from(self.goal);
            *(if keeps { &mut decision.keeping } else { &mut decision.failing }) |= cell.into();
            self.work += solving_work(next);
        }
        Ok(decision.failing.contains(cell))
    }

    /// For each known refutation of the marks, the edits that could lead the routine off its path.
    /// Any plan that has these marks and more has one of them. It gives up as soon as it sees that
    /// `spare` more marks cannot escape them all, which is how most branches end.
    pub(super) fn escapes(
        &mut self,
        marks: &Marks,
        allowed: Edits,
        spare: usize,
    ) -> Option<Vec<Edits>> {
        let (mut found, mut needed, mut common) = (Vec::new(), Needed::default(), allowed);
        self.ahead.clear();
        self.ahead.extend(self.roots.iter().map(|&(_, root)| (root, Edits::default())));
        while let Some((index, earlier)) = self.ahead.pop() {
            self.work += 1;
            let decision = &self.decisions[index];
            let (chosen, step) = decision.options.choose(marks);
            let leaving = |cell: Cells| {
                let take = decision.options.left - decision.failing - cell;
                let avoid = if step == Step::Take { Cells::EMPTY } else { cell };
                earlier | (Edits { take, avoid } & allowed)
            };
            for escape in (chosen & decision.failing).iter().map(|cell| leaving(cell.into())) {
                common = common & escape;
                if escape.is_empty()
                    || needed.with(escape) > spare
                    || spare == 1 && common.is_empty()
                {
                    return None;
                }
                found.push(escape);
            }
            for &(cell, child) in &decision.children {
                if !(cell & chosen).is_empty() {
                    self.ahead.push((child, leaving(cell)));
                }
            }
        }
        Some(found)
    }
}

fn played(position: Position, cell: Cell) -> Position {
    position.after(cell.column()).expect("a trial plays legal moves")
}
