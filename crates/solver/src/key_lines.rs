//! The few lines with which a player can force a win.

mod ranking;
mod sets;

use std::collections::VecDeque;
use std::sync::atomic::AtomicU64;

use samok_rules::{Line, Player, Position};

use self::ranking::ranked_lines;
use self::sets::{Known, LineSet, Reach, Untried};
use crate::search::{Limits, bits::indices, restricted::try_lines};
use crate::table::Table;
use crate::{Config, MemoryError, Query, Solver, Stopped};

/// The search stops only between slices of this size, so being stopped never changes its answer.
const SLICE_NODES: u64 = 32_768;
const NARROW: Reach = Reach { largest: 15, searches: 48 };
const WIDE: Reach = Reach { largest: 24, searches: 80 };
/// Large sets take longest, and a win that needs one seldom has key lines. So they get a search
/// only while less than a fifth of the budget is spent.
const WIDE_SHARE: u64 = 5;
/// More than one review or one explanation asks for.
const ANSWERS_KEPT: usize = 512;

/// Finds *key lines*: lines with which a player can force a win even if no other line counts as
/// four for them, while the opponent keeps all 69.
///
/// It has a table of its own, so an answer depends on the question alone.
///
/// ```
/// use samok_rules::{Game, Player};
/// use samok_solver::{Config, KeyLineFinder, Solver};
///
/// let solver = Solver::new(Config::new().memory_mib(1))?;
/// let position = "1244447123211322".parse::<Game>()?.position();
/// let lines = KeyLineFinder::new()?.find(&solver.query(), position, Player::One, 500_000)?;
/// assert_eq!(lines.unwrap()[0].cells().to_string(), "b3 c3 d3 e3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct KeyLineFinder {
    solver: Solver,
    unfinished: Option<Search>,
    answers: VecDeque<(Question, Option<Vec<Line>>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Question {
    position: Position,
    player: Player,
    budget: u64,
}

impl KeyLineFinder {
    /// A person cannot take in more lines than this at once.
    pub const MOST_LINES: usize = 5;

    /// A finder with a table of 1 MiB.
    pub fn new() -> Result<Self, MemoryError> {
        let solver = Solver::with_table(Table::near_only()?, Config::new());
        Ok(Self { solver, unfinished: None, answers: VecDeque::new() })
    }

    /// At most [`MOST_LINES`](Self::MOST_LINES) key lines of `player`. None of them can be left out,
    /// though a smaller set of other lines may exist.
    ///
    /// It gives `None` if it finds no such set among the likeliest lines, or within about `budget`
    /// nodes. That claims nothing.
    /// The limits of `query` stop it within 33,000 nodes, and asking again goes on from there.
    pub fn find(
        &mut self,
        query: &Query,
        position: Position,
        player: Player,
        budget: u64,
    ) -> Result<Option<Vec<Line>>, Stopped> {
        let question = Question { position, player, budget };
        if position.status().is_over() {
            return Ok(None);
        }
        loop {
            if let Some((_, answer)) = self.answers.iter().find(|(asked, _)| *asked == question) {
                return Ok(answer.clone());
            }
            // A search that was stopped is finished first, so that two askers cannot undo each other.
            let search = self.unfinished.get_or_insert_with(|| {
                self.solver.clear();
                Search::new(question)
            });
            let answer = match search.key_lines() {
                Ok(set) => set.map(|set| search.lines(set)),
                Err(Untried(_)) if search.nodes >= search.question.budget => None,
                Err(Untried(lines)) => {
                    query.check()?;
                    query.spend(search.try_for_a_slice(&self.solver, lines));
                    continue;
                }
            };
            self.answers.truncate(ANSWERS_KEPT - 1);
            self.answers.push_front((search.question, answer));
            self.unfinished = None;
        }
    }
}

/// One question, and all that is known so far.
#[derive(Debug)]
struct Search {
    question: Question,
    /// The lines that may be tried, by rank.
    candidates: Vec<Line>,
    known: Known,
    nodes: u64,
}

impl Search {
    fn new(question: Question) -> Self {
        let mut candidates = ranked_lines(question.position, question.player);
        candidates.truncate(WIDE.largest);
        Self { question, candidates, known: Known::default(), nodes: 0 }
    }

    fn key_lines(&self) -> Result<Option<LineSet>, Untried> {
        let within = |reach| self.known.key_lines(self.candidates.len(), reach);
        if let Some(set) = within(NARROW)? {
            return Ok(Some(set));
        }
        let may_search = self.nodes < self.question.budget / WIDE_SHARE;
        within(WIDE).or_else(|untried| if may_search { Err(untried) } else { Ok(None) })
    }

    fn lines(&self, set: LineSet) -> Vec<Line> {
        indices(set).map(|rank| self.candidates[rank]).collect()
    }

    /// Searches a set for a while, and gives the nodes that it took.
    fn try_for_a_slice(&mut self, solver: &Solver, set: LineSet) -> u64 {
        let Question { position, player, .. } = self.question;
        let limits =
            Limits { threads: 1, cancel: None, nodes: SLICE_NODES, spent: AtomicU64::new(0) };
        if let Ok(trial) = try_lines(solver, &limits, (position, player), &self.lines(set)) {
            let ranked = self.candidates.iter().enumerate();
            let telling = ranked.filter(|&(_, &line)| trial.rests_on(line));
            let telling = telling.fold(0, |set, (rank, _)| set | 1 << rank);
            if trial.wins {
                self.known.needed.push(telling & set);
            } else {
                self.known.feared.push(telling & !set);
            }
        }
        let nodes = limits.spent.into_inner();
        self.nodes += nodes;
        nodes
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use samok_rules::{Cells, Game};

    use super::*;
    use crate::Outcome;
    use crate::testing::quiet_position;

    fn solver() -> Solver {
        Solver::new(Config::new().memory_mib(1)).unwrap()
    }

    /// Whether the player wins by these lines, from the definition and by trying every move.
    fn plainly_wins(stones: [Cells; 2], is_mover: bool, lines: &[Line]) -> bool {
        let [own, other] = stones;
        if lines.iter().any(|line| (line.cells() - own).is_empty()) {
            return true;
        }
        if !other.in_four().is_empty() || lines.iter().all(|it| !(it.cells() & other).is_empty()) {
            return false;
        }
        let occupied = own | other;
        let playable = (occupied.above() | Cells::row(samok_rules::Row::First)) - occupied;
        let mut moves = playable.iter().map(Cells::from);
        if is_mover {
            moves.any(|cell| plainly_wins([own | cell, other], false, lines))
        } else {
            moves.all(|cell| plainly_wins([own, other | cell], true, lines))
        }
    }

    #[test]
    fn any_set_of_lines_wins_exactly_if_a_plain_search_says_so() {
        let (mut rng, solver, mut wins) = (fastrand::Rng::with_seed(1), solver(), 0);
        let limits = solver.query().limits;
        for round in 0..3000 {
            let position = quiet_position(&mut rng, 29 + round % 4);
            let player = Player::ALL[round / 4 % 2];
            let lines: Vec<Line> = Line::ALL.into_iter().filter(|_| rng.u8(..3) > 0).collect();
            let trial = try_lines(&solver, &limits, (position, player), &lines).unwrap();
            let stones = [player, player.opponent()].map(|player| position.stones(player));
            let is_mover = position.status().turn() == Some(player);
            let expected = plainly_wins(stones, is_mover, &lines);
            assert_eq!(trial.wins, expected, "{position:?} {player} {lines:?}");
            // A win holds without the lines that it does not rest on, and a defence against them.
            let stays =
                |line: &Line| if trial.rests_on(*line) { lines.contains(line) } else { !expected };
            let changed: Vec<Line> = Line::ALL.into_iter().filter(stays).collect();
            assert_eq!(
                plainly_wins(stones, is_mover, &changed),
                expected,
                "{position:?} {lines:?}"
            );
            wins += usize::from(expected);
        }
        assert!(wins > 300, "{wins}");
    }

    #[test]
    fn only_a_winner_has_key_lines_and_none_of_them_is_spare() {
        let (mut rng, solver) = (fastrand::Rng::with_seed(2), solver());
        let (mut finder, limits) = (KeyLineFinder::new().unwrap(), solver.query().limits);
        let mut found = 0;
        for _ in 0..150 {
            let position = quiet_position(&mut rng, 20);
            let lines = finder.find(&solver.query(), position, Player::One, 500_000).unwrap();
            let Some(lines) = lines else { continue };
            assert_eq!(solver.outcome(position), Outcome::Win);
            for spared in 0..=lines.len() {
                let rest = (0..lines.len()).filter(|&at| at != spared).map(|at| lines[at]);
                let rest: Vec<Line> = rest.collect();
                let trial = try_lines(&solver, &limits, (position, Player::One), &rest).unwrap();
                assert_eq!(trial.wins, spared == lines.len());
            }
            found += 1;
        }
        assert!(found > 50, "{found}");
    }

    #[test]
    fn stopping_changes_no_answer_and_a_spent_budget_claims_nothing() {
        let (solver, position) = (solver(), "44444146666613".parse::<Game>().unwrap().position());
        let find = |finder: &mut KeyLineFinder, query, budget| {
            finder.find(&query, position, Player::One, budget)
        };
        let mut finder = KeyLineFinder::new().unwrap();
        let cancelled = AtomicBool::new(true);
        assert_eq!(
            find(&mut finder, solver.query().cancel_on(&cancelled), 500_000),
            Err(Stopped::Cancelled)
        );
        assert_eq!(find(&mut finder, solver.query(), 0), Ok(None));

        let mut sliced = KeyLineFinder::new().unwrap();
        let mut slices =
            (1..).map(|n| (n, find(&mut sliced, solver.query().node_limit(1), 500_000)));
        let (count, lines) = slices.find(|(_, answer)| answer.is_ok()).unwrap();
        assert!(count > 1);
        assert_eq!(lines, find(&mut finder, solver.query(), 500_000));
        let names: Vec<_> =
            lines.unwrap().unwrap().iter().map(|it| it.cells().to_string()).collect();
        assert_eq!(names, ["a3 b3 c3 d3", "a3 b4 c5 d6"]);
    }
}
