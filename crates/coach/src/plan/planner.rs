//! Finding a position's plan: every first move is searched with no mark, then with one, and so on.

use std::cmp::Reverse;
use std::collections::VecDeque;

use samok_rules::{Column, Player, Position};
use samok_solver::{Outcome, Query, Stopped};

use super::search::{Progress, Search};
use super::trial::{Table, Trial, Verdict};
use super::{Goal, Marks, Plan};
use crate::board::Board;

const BUDGET: u64 = 20_000_000;
/// With fewer stones, hardly any but a quick win has a plan, and that is found at once.
const FIRST_PLY: usize = 8;
const OPENING_BUDGET: u64 = 1_000_000;
/// More than a review or a game asks for.
const QUESTIONS_KEPT: usize = 128;
/// So much work takes about as long as a node of the solver's.
const WORK_PER_NODE: u64 = 4;

/// How a search for a plan ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// No plan has fewer marks. Of those with as few, its first move wins soonest.
    Plan(Plan),
    /// There is no plan with as few marks as were allowed, or the game is over.
    Impossible,
    /// The budget ran out, which claims nothing.
    Unknown,
}

impl Found {
    /// The plan, if there is one.
    pub const fn plan(self) -> Option<Plan> {
        if let Self::Plan(plan) = self { Some(plan) } else { None }
    }
}

/// Finds the [`Plan`] of whoever wins a position or, if it is drawn, of the player to move.
///
/// An answer depends on the position, the most marks and the budget alone, on every platform. The limits
/// of a query can stop a search, and asking again goes on from there.
///
/// ```
/// use samok_coach::Planner;
/// use samok_rules::{Column, Game};
/// use samok_solver::{Config, Solver};
///
/// let solver = Solver::new(Config::new().memory_mib(16))?;
/// let position = "65555633764663213".parse::<Game>()?.position();
/// let plan = Planner::default().find(&solver.query(), position)?.plan().unwrap();
/// assert_eq!((plan.first, plan.marks.len()), (Some(Column::A), 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Planner {
    most_marks: usize,
    table: Table,
    /// The latest comes first.
    questions: VecDeque<(Asked, Question)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Asked {
    position: Position,
    player: Player,
    budget: u64,
}

fn usual_budget(position: Position) -> u64 {
    if position.ply() < FIRST_PLY { OPENING_BUDGET } else { BUDGET }
}

#[derive(Debug)]
enum Question {
    Open(Round),
    Answered(Found),
}

/// The searches of one position, which take turns with the same number of marks.
#[derive(Debug)]
struct Round {
    searches: Vec<Search>,
    marks: usize,
    turn: usize,
}

impl Default for Planner {
    fn default() -> Self {
        Self::new(Self::MOST_MARKS)
    }
}

impl Planner {
    /// A person cannot take in more marks than this at once.
    pub const MOST_MARKS: usize = 5;

    /// A planner for at most so many marks, up to [`Marks::MOST`]. Its table takes 2 MiB.
    pub fn new(most_marks: usize) -> Self {
        let most_marks = most_marks.min(Marks::MOST);
        Self { most_marks, table: Table::default(), questions: VecDeque::new() }
    }

    /// Searches a position with the usual budget, which lasts half a second or so.
    pub fn find(&mut self, query: &Query, position: Position) -> Result<Found, Stopped> {
        self.find_within(query, position, usual_budget(position))
    }

    /// The same with any budget. It counts steps of the search, some 40 million to a second.
    pub fn find_within(
        &mut self,
        query: &Query,
        position: Position,
        budget: u64,
    ) -> Result<Found, Stopped> {
        let Some(mover) = position.status().turn() else { return Ok(Found::Impossible) };
        let is_lost = query.outcome(position)? == Outcome::Loss;
        let player = if is_lost { mover.opponent() } else { mover };
        self.answer(query, Asked { position, player, budget })
    }

    /// Like [`find`](Self::find) for either player, which matters in a drawn position.
    pub fn find_for(
        &mut self,
        query: &Query,
        position: Position,
        player: Player,
    ) -> Result<Found, Stopped> {
        self.answer(query, Asked { position, player, budget: usual_budget(position) })
    }

    /// Whether the routine with these marks wins for whoever has just moved, whatever follows.
    pub fn wins(
        &mut self,
        query: &Query,
        position: Position,
        marks: &Marks,
    ) -> Result<bool, Stopped> {
        let Some(opponent) = position.status().turn() else {
            return Ok(position.status().winner().is_some());
        };
        let (table, goal, positions) = (&mut self.table, Goal::Win, u64::MAX);
        let mut trial = Trial { query, table, goal, marks, positions, seed: 0 };
        Ok(matches!(trial.run(Board::new(position, opponent))?, Verdict::Holds))
    }

    fn answer(&mut self, query: &Query, asked: Asked) -> Result<Found, Stopped> {
        let index = match self.questions.iter().position(|(known, _)| *known == asked) {
            Some(index) => index,
            None => {
                let round = Round { searches: searches(query, asked)?, marks: 0, turn: 0 };
                self.questions.truncate(QUESTIONS_KEPT - 1);
                self.questions.push_front((asked, Question::Open(round)));
                0
            }
        };
        let question = &mut self.questions[index].1;
        loop {
            let round = match question {
                Question::Answered(found) => return Ok(*found),
                Question::Open(round) => round,
            };
            if let Some(found) =
                round.step(query, &mut self.table, self.most_marks, asked.budget)?
            {
                *question = Question::Answered(found);
            }
        }
    }
}

impl Round {
    fn step(
        &mut self,
        query: &Query,
        table: &mut Table,
        most_marks: usize,
        budget: u64,
    ) -> Result<Option<Found>, Stopped> {
        query.check()?;
        let work_left = budget.saturating_sub(self.searches.iter().map(Search::work).sum());
        let search = match self.searches.get_mut(self.turn) {
            Some(search) if work_left > 0 => search,
            Some(_) => return Ok(Some(Found::Unknown)),
            None => {
                (self.marks, self.turn) = (self.marks + 1, 0);
                return Ok((self.marks > most_marks).then_some(Found::Impossible));
            }
        };
        let before = search.work();
        let progress = search.step(query, table, self.marks, work_left)?;
        query.spend((search.work() - before) / WORK_PER_NODE);
        Ok(match progress {
            Progress::Searching => None,
            Progress::Found(plan) => Some(Found::Plan(plan)),
            Progress::Spent => Some(Found::Unknown),
            Progress::Exhausted => {
                self.turn += 1;
                None
            }
        })
    }
}

/// A search for each first move that keeps the result: the quickest first, then the most central.
fn searches(query: &Query, Asked { position, player, .. }: Asked) -> Result<Vec<Search>, Stopped> {
    let Some(mover) = position.status().turn() else { return Ok(Vec::new()) };
    let outcome = query.outcome(position)?;
    let Some(goal) = Goal::of(if player == mover { outcome } else { -outcome }) else {
        return Ok(Vec::new());
    };
    if player != mover {
        return Ok(vec![Search::new(player, goal, None, position)]);
    }
    let scores = query.columns(position)?;
    let mut columns = Column::CENTRE_FIRST;
    tiny_sort::stable::sort_by_key(&mut columns, |&column| Reverse(scores.get(column)));
    let search = |column| {
        let keeps = scores.get(column)?.outcome() == outcome;
        let start = position.after(column).ok().filter(|_| keeps)?;
        Some(Search::new(mover, goal, Some(column), start))
    };
    Ok(columns.into_iter().filter_map(search).collect())
}
