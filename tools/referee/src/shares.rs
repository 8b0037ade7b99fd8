//! How much of the reviewed games the coach could show, and how good its chances were.

use std::fmt;

use samok_coach::{Grade, Review, ReviewedMove};
use samok_rules::Game;

/// From this move on, a mistake is past the opening.
const FIRST_LATE_PLY: usize = 12;
/// The chances are judged from this move until before the last.
const FIRST_JUDGED_PLY: usize = 4;

/// Counts over the reviews so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shares {
    /// Of the moves that changed the result, those with a proof.
    proved: Mean,
    /// Of those past the opening, the ones with a proof or key lines.
    late_shown: Mean,
    /// Of the games that were won, those with a turning point.
    turned: Mean,
    /// Of the turning points, those that are drawn, and those with a proof or key lines.
    drawn: Mean,
    shown: Mean,
    /// The squared error of the chances, and their change from one move to the next.
    error: Mean,
    step: Mean,
    /// The accuracy of winners and of losers.
    accuracy: [Mean; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        (self.sum, self.count) = (self.sum + value.into(), self.count + 1);
    }

    fn value(self) -> f64 {
        self.sum / f64::from(self.count.max(1))
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} ({:.1}%)", self.sum, self.count, 100.0 * self.value())
    }
}

impl Shares {
    pub(crate) fn count(&mut self, game: &Game, review: &Review) {
        for judged in review.moves.iter().filter(|judged| judged.mistake.is_some()) {
            self.proved.add(judged.findings.iter().any(|finding| finding.grade() == Grade::Proof));
            if judged.ply >= FIRST_LATE_PLY {
                self.late_shown.add(judged.has_reason());
            }
        }
        if let Some(winner) = game.status().winner() {
            self.turned.add(review.turning_point.is_some());
            for (mean, player) in self.accuracy.iter_mut().zip([winner, winner.opponent()]) {
                mean.add(review.accuracy(player));
            }
        }
        if let Some(turn) = review.turning_point.as_ref().and_then(|turn| review.at(turn.ply)) {
            let board = game.truncated(turn.ply - 1).position();
            self.drawn
                .add(turn.findings.first().is_some_and(|first| !first.marks(board).is_empty()));
            self.shown.add(turn.has_reason());
        }
        let share = |judged: &ReviewedMove| f64::from(judged.chances.thousandths()) / 1000.0;
        if let Some((last, rest)) = review.moves.split_last().filter(|_| game.status().is_over()) {
            for pair in rest.windows(2).filter(|pair| pair[1].ply >= FIRST_JUDGED_PLY) {
                self.error.add((share(&pair[1]) - share(last)).powi(2));
                if pair[1].score == pair[1].best {
                    self.step.add((share(&pair[1]) - share(&pair[0])).abs());
                }
            }
        }
    }
}

impl fmt::Display for Shares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Moves that change the result and have a proof: {}", self.proved)?;
        writeln!(f, "  from move {FIRST_LATE_PLY} on, a proof or key lines: {}", self.late_shown)?;
        writeln!(f, "Won games, each with a story, that have a turning point: {}", self.turned)?;
        writeln!(f, "  turning points with something drawn: {}", self.drawn)?;
        writeln!(f, "  with a proof or key lines in that position: {}", self.shown)?;
        writeln!(f, "Mean squared error of the chances: {:.4}", self.error.value())?;
        writeln!(f, "  mean change over a best move: {:.1} points", 100.0 * self.step.value())?;
        let [winners, losers] = self.accuracy.map(Mean::value);
        write!(f, "Mean accuracy: {winners:.0} for winners, {losers:.0} for losers")
    }
}
