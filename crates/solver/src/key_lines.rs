//! The few lines with which a player can force a win.

use std::collections::VecDeque;
use std::sync::atomic::AtomicU64;

use samok_rules::{Cells, Direction, Line, Player, Position};

use crate::search::{Limits, restricted};
use crate::{Config, MemoryError, Query, Solver, Stopped};

const TABLE_MIB: usize = 4;
/// The search stops only between slices of this size, so being stopped never changes its answer.
const SLICE_NODES: u64 = 32_768;
/// How many orders of the lines are tried. Later ones seldom find a set that earlier ones missed.
const ORDERS: usize = 3;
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

    /// A finder with a table of 4 MiB.
    pub fn new() -> Result<Self, MemoryError> {
        let solver = Solver::new(Config::new().memory_mib(TABLE_MIB))?;
        Ok(Self { solver, unfinished: None, answers: VecDeque::new() })
    }

    /// At most [`MOST_LINES`](Self::MOST_LINES) key lines of `player`. None of them can be left out,
    /// though a smaller set of other lines may exist.
    ///
    /// It gives `None` if it finds no such set within about `budget` nodes, which claims nothing.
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
                Search { question, nodes: 0, tried: Vec::new() }
            });
            let answer = match search.smallest() {
                Ok(answer) => answer,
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

/// A bit for each of [`Line::ALL`].
type LineSet = u128;

fn set_of(lines: &[usize]) -> LineSet {
    lines.iter().fold(0, |set, line| set | 1 << line)
}

/// The set that must be searched before anything more can be said.
struct Untried(LineSet);

/// One question, and all that is known so far. The reasoning starts afresh after each slice.
#[derive(Debug)]
struct Search {
    question: Question,
    nodes: u64,
    /// Each set that was searched to the end, and whether it wins.
    tried: Vec<(LineSet, bool)>,
}

impl Search {
    /// Searches a set for a while, and gives the nodes that it took.
    fn try_for_a_slice(&mut self, solver: &Solver, set: LineSet) -> u64 {
        let Question { position, player, .. } = self.question;
        let limits =
            Limits { threads: 1, cancel: None, nodes: SLICE_NODES, spent: AtomicU64::new(0) };
        let lines =
            (0..Line::ALL.len()).filter(|line| set >> line & 1 == 1).map(|at| Line::ALL[at]);
        if let Ok(wins) = restricted::wins(solver, &limits, (position, player), lines) {
            self.tried.push((set, wins));
        }
        let nodes = limits.spent.into_inner();
        self.nodes += nodes;
        nodes
    }

    /// More lines never lose a win, and fewer never make one.
    fn wins(&self, set: LineSet) -> Result<bool, Untried> {
        let settles = |&&(tried, wins): &&(LineSet, bool)| {
            if wins { tried & !set == 0 } else { set & !tried == 0 }
        };
        self.tried.iter().find(settles).map(|&(_, wins)| wins).ok_or(Untried(set))
    }

    fn smallest(&self) -> Result<Option<Vec<Line>>, Untried> {
        let Question { position, player, .. } = self.question;
        let is_open = |line: &usize| {
            (Line::ALL[*line].cells() & position.stones(player.opponent())).is_empty()
        };
        let mut order: Vec<usize> = (0..Line::ALL.len()).filter(is_open).collect();
        tiny_sort::stable::sort_by_key(&mut order, |&line| {
            remoteness(position, player, Line::ALL[line])
        });
        for attempt in 0..ORDERS {
            let Some(needed) = self.needed(&order)? else { break };
            if needed.len() <= KeyLineFinder::MOST_LINES {
                return Ok(Some(needed.iter().rev().map(|&line| Line::ALL[line]).collect()));
            }
            // Doing without one of these lines for as long as possible leads to another set.
            order.retain(|&line| line != needed[attempt]);
            order.push(needed[attempt]);
        }
        Ok(None)
    }

    /// A winning set from as early in `order` as can be, the latest line first. It is cut short
    /// once it has too many lines. There is none if even all the lines do not win.
    fn needed(&self, order: &[usize]) -> Result<Option<Vec<usize>>, Untried> {
        // Small sets are the quickest to search, so the first win is approached from below.
        let (mut low, mut high) = (0, 0);
        while !self.wins(set_of(&order[..high]))? {
            if high == order.len() {
                return Ok(None);
            }
            (low, high) = (high + 1, (high * 3 / 2).clamp(high + 1, order.len()));
        }
        let mut needed = Vec::new();
        while needed.len() <= KeyLineFinder::MOST_LINES {
            // The last line of the shortest start of `order` that wins cannot be left out.
            while low < high {
                let middle = (low + high) / 2;
                if self.wins(set_of(&needed) | set_of(&order[..middle]))? {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            let Some(last) = high.checked_sub(1) else { break };
            needed.push(order[last]);
            (low, high) = (0, last);
        }
        Ok(Some(needed))
    }
}

/// How far a line is from winning, in hundredths of a stone. A vertical line is easily blocked, and
/// a cell is harder to get if it is on the opponent's rows or high above the stones.
fn remoteness(position: Position, player: Player, line: Line) -> usize {
    let empty = line.cells() - position.occupied();
    let stones_under = |cell: samok_rules::Cell| {
        cell.row().index() - (position.occupied() & Cells::column(cell.column())).len()
    };
    100 * (empty.len() + usize::from(line.direction() == Direction::Vertical))
        + 20 * (empty - player.own_rows()).len()
        + 3 * empty.iter().map(stones_under).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use samok_rules::Game;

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
            let found =
                restricted::wins(&solver, &limits, (position, player), lines.iter().copied());
            let stones = [player, player.opponent()].map(|player| position.stones(player));
            let expected = plainly_wins(stones, position.status().turn() == Some(player), &lines);
            assert_eq!(found, Ok(expected), "{position:?} {player} {lines:?}");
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
                let wins = restricted::wins(&solver, &limits, (position, Player::One), rest);
                assert_eq!(wins, Ok(spared == lines.len()));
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
