//! A position with its solution, and judging a learner's moves against that.

use samok_rules::{Column, Game, GameError, Player};

use crate::{PuzzleId, Theme};

/// The most moves that a puzzle asks of the learner.
pub(crate) const MOST_MOVES: usize = 5;
/// A puzzle with fewer stones is for beginners.
pub(crate) const BEGINNER_STONES: usize = 12;

/// A position that is not lost, and every way to solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) game: Game,
    pub(crate) theme: Theme,
    pub(crate) rating: u16,
    pub(crate) solution: Step,
}

/// One turn of the learner's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) branches: Vec<Branch>,
}

/// A move that keeps the result, and what follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub(crate) column: Column,
    pub(crate) then: Option<(Column, Step)>,
}

/// Where a learner's moves have led.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The puzzle's game with those moves and the replies. A wrong move is its last.
    pub game: Game,
    /// How the attempt stands.
    pub verdict: Verdict,
    /// The moves that are right next, or that were right in place of a wrong one. None once solved.
    pub accepted: Vec<Column>,
}

/// How an [`Attempt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All is right so far, and the learner is to move.
    Open,
    /// The last move ended the puzzle.
    Solved,
    /// The last move gave the result away.
    Wrong,
}

/// Why a line of moves cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    /// A move breaks the rules, which does not count as a wrong answer.
    #[error(transparent)]
    Illegal(#[from] GameError),
    /// There are moves after a wrong one or the last one.
    #[error("the puzzle has already ended")]
    Ended,
}

impl Puzzle {
    /// Its permanent name.
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(self.game.position())
    }

    /// The moves that lead to it.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Whom the learner plays.
    pub fn learner(&self) -> Player {
        self.game.status().turn().expect("a puzzle has a legal move")
    }

    /// Whether it has fewer than twelve stones, which a beginner can take in at a glance.
    pub fn is_for_beginners(&self) -> bool {
        self.game.columns().len() < BEGINNER_STONES
    }

    /// What it teaches.
    pub const fn theme(&self) -> Theme {
        self.theme
    }

    /// An estimate of the [`Rating`](crate::Rating) of a learner who solves it half the time.
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    /// The learner's first turn.
    pub const fn solution(&self) -> &Step {
        &self.solution
    }

    /// Plays the learner's moves, each with the opponent's reply.
    pub fn judge(&self, moves: &[Column]) -> Result<Attempt, JudgeError> {
        let (mut game, mut step, mut verdict) = (self.game.clone(), &self.solution, Verdict::Open);
        for &column in moves {
            if verdict != Verdict::Open {
                return Err(JudgeError::Ended);
            }
            game.play(column)?;
            match step.branches.iter().find(|branch| branch.column == column).map(Branch::then) {
                None => verdict = Verdict::Wrong,
                Some(None) => verdict = Verdict::Solved,
                Some(Some((reply, next))) => {
                    game.play(reply)?;
                    step = next;
                }
            }
        }
        let accepted = step.accepted().filter(|_| verdict != Verdict::Solved).collect();
        Ok(Attempt { game, verdict, accepted })
    }
}

impl Step {
    /// The one or two moves that keep the result, from the left, with what follows each.
    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Those moves alone.
    pub fn accepted(&self) -> impl Iterator<Item = Column> {
        self.branches.iter().map(Branch::column)
    }

    /// How many moves the learner makes on the longest way from here, this one included.
    pub fn length(&self) -> usize {
        let rest = self.branches.iter().filter_map(Branch::then).map(|(_, next)| next.length());
        1 + rest.max().unwrap_or(0)
    }
}

impl Branch {
    /// The learner's move.
    pub const fn column(&self) -> Column {
        self.column
    }

    /// The opponent's reply and the learner's next turn, unless the move ends the puzzle.
    pub fn then(&self) -> Option<(Column, &Step)> {
        self.then.as_ref().map(|(reply, next)| (*reply, next))
    }
}
