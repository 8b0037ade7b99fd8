//! Closing in on scores with null windows.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::negamax::Searcher;
use super::node::Node;
use super::{Expected, Halt, Instructions, horizon, win_score};

/// The questions that find a quick win for either player: by the 21st stone, then by the 25th.
/// They cost a few hundredths of a search to the end, since both shrink as the board fills.
const QUICK: [i32; 4] = [win_score(20), 1 - win_score(20), win_score(24), 1 - win_score(24)];

/// What is known of one position's score, within the window that matters.
#[derive(Clone)]
pub(super) struct Window {
    node: Node,
    lower: i32,
    upper: i32,
    /// The last bound found. The next question is whether that is the score.
    guess: i32,
    quick: &'static [i32],
}

impl Window {
    pub(super) fn new(node: Node, window: &RangeInclusive<i32>) -> Self {
        let at_once = if node.wins_at_once() {
            Some(win_score(node.ply))
        } else {
            (node.moves == 0).then(|| -win_score(node.ply + 1))
        };
        let (lower, upper) =
            at_once.map_or((*window.start(), *window.end()), |score| (score, score));
        Self { node, lower, upper, guess: 1, quick: &QUICK }
    }

    /// The score if it is inside the window, else a bound at or past its end, once that is known.
    pub(super) fn score(&self) -> Option<i32> {
        (self.lower >= self.upper).then_some(self.lower)
    }

    /// The next question: whether the score is at least this.
    fn beta(&self) -> i32 {
        let is_of_use = |&&beta: &&i32| {
            let is_open = if beta > 0 {
                self.upper > 0 && beta > self.lower
            } else {
                self.lower < 0 && beta <= self.upper
            };
            is_open && horizon(self.node.ply, beta) > 2
        };
        let beta = self.quick.iter().find(is_of_use);
        beta.copied().unwrap_or_else(|| self.guess.clamp(self.lower + 1, self.upper))
    }

    fn learn(&mut self, beta: i32, value: i32) {
        if value >= beta {
            self.lower = self.lower.max(value)
        } else {
            self.upper = self.upper.min(value)
        }
        match self.quick.iter().position(|&quick| quick == beta) {
            Some(asked) if (value >= beta) != (beta > 0) => self.quick = &self.quick[asked + 1..],
            _ => (self.guess, self.quick) = (value, &[]),
        }
    }
}

/// Narrows each window to its score, as one search.
///
/// The positions take turns, so that all are asked one question while its proofs are still fresh.
pub(super) fn narrow(
    searcher: &mut Searcher,
    instructions: Instructions,
    mut windows: ArrayVec<Window, 7>,
) -> Result<ArrayVec<i32, 7>, Halt> {
    loop {
        let open = windows.iter_mut().filter(|window| window.score().is_none());
        let questions = open.map(|window| (window.beta(), window));
        let next = questions.min_by_key(|(beta, window)| (!window.quick.contains(beta), -beta));
        let Some((beta, window)) = next else {
            return Ok(windows.iter().map(|window| window.lower).collect());
        };
        let verdict = searcher.visit(instructions, &window.node, beta, Expected::Cutoff)?;
        window.learn(beta, verdict.value());
    }
}
