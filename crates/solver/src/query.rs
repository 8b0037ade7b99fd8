//! One question to a solver, with its limits.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;
use samok_rules::{Column, Position, Status};

use crate::search::{self, Limits, win_score};
use crate::{ColumnScores, Outcome, Score, Solver};

const ANY_SCORE: RangeInclusive<i32> = -18..=18;

/// Why a search ended without an answer. What it had proved is kept, so asking again goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    /// The flag given to [`Query::cancel_on`] was set.
    #[error("the search was cancelled")]
    Cancelled,
    /// The nodes given to [`Query::node_limit`] ran out.
    #[error("the search reached its node limit")]
    NodeLimit,
}

/// Questions to a [`Solver`] that can be cut short. An answer is exact or it is [`Stopped`].
#[derive(Debug)]
#[must_use]
pub struct Query<'a> {
    solver: &'a Solver,
    pub(crate) limits: Limits<'a>,
}

impl<'a> Query<'a> {
    pub(crate) fn new(solver: &'a Solver) -> Self {
        let limits = Limits {
            threads: solver.threads,
            cancel: None,
            nodes: u64::MAX,
            spent: AtomicU64::new(0),
        };
        Self { solver, limits }
    }

    /// How many threads search, in place of the solver's setting.
    pub fn threads(mut self, threads: usize) -> Self {
        self.limits.threads = threads;
        self
    }

    /// Stops within about a thousand nodes once the flag is set.
    pub fn cancel_on(mut self, flag: &'a AtomicBool) -> Self {
        self.limits.cancel = Some(flag);
        self
    }

    /// Stops within about a thousand nodes once this query has searched so many in all.
    pub fn node_limit(mut self, nodes: u64) -> Self {
        self.limits.nodes = nodes;
        self
    }

    /// Counts work of the caller's own as so many nodes, so that the limits hold for it too.
    pub fn spend(&self, nodes: u64) {
        self.limits.spent.fetch_add(nodes, Relaxed);
    }

    /// Whether there is still leave to search.
    pub fn check(&self) -> Result<(), Stopped> {
        self.limits.check()
    }

    /// The exact score.
    pub fn score(&self, position: Position) -> Result<Score, Stopped> {
        self.clamped(position, ANY_SCORE).map(Score::proved)
    }

    /// Win, draw or loss only, which is quicker than the score.
    pub fn outcome(&self, position: Position) -> Result<Outcome, Stopped> {
        Ok(Score::proved(self.clamped(position, -1..=1)?).outcome())
    }

    /// The exact score of each legal column.
    pub fn columns(&self, position: Position) -> Result<ColumnScores, Stopped> {
        let mut scores = [None; 7];
        let (mut columns, mut children) = (ArrayVec::<_, 7>::new(), ArrayVec::<_, 7>::new());
        for (column, child) in centre_first(position) {
            if let Some(score) = self.known(child) {
                scores[column.index()] = Some(Score::proved(-score));
            } else {
                columns.push(column);
                children.push(child);
            }
        }
        let searched = search::solve(self.solver, &self.limits, &children, &ANY_SCORE)?;
        for (column, score) in columns.into_iter().zip(searched) {
            scores[column.index()] = Some(Score::proved(-score));
        }
        Ok(ColumnScores(scores))
    }

    /// The first move of [`best_line`](Self::best_line), unless the game is over.
    ///
    /// It asks only for the scores of the columns, and so reads at most one part of the book.
    pub fn best_move(&self, position: Position) -> Result<Option<Column>, Stopped> {
        let scores = self.columns(position)?;
        let mut columns = by_preference(position).into_iter().map(|(column, _)| column);
        Ok(columns.find(|&column| scores.get(column) == scores.best_score()))
    }

    /// Best play to the end of the game: the winner hurries and the loser holds out.
    ///
    /// Of equal moves it takes one that blocks a four, then the most central, then the left one.
    pub fn best_line(&self, position: Position) -> Result<Vec<Column>, Stopped> {
        self.best_moves(position)?.collect()
    }

    /// The moves of [`best_line`](Self::best_line), each searched only when it is asked for.
    pub fn best_moves(
        &self,
        mut position: Position,
    ) -> Result<impl Iterator<Item = Result<Column, Stopped>>, Stopped> {
        let mut score = self.clamped(position, ANY_SCORE)?;
        Ok(std::iter::from_fn(move || {
            Some(self.move_worth(position, score).transpose()?.map(|(column, child)| {
                (position, score) = (child, -score);
                column
            }))
        }))
    }

    /// The preferred move with this score, unless the game is over. Should a false part of the
    /// book claim a score that no move has, any move will do.
    fn move_worth(
        &self,
        position: Position,
        score: i32,
    ) -> Result<Option<(Column, Position)>, Stopped> {
        let moves = by_preference(position);
        for &(column, child) in &moves {
            if self.clamped(child, -score..=1 - score)? == -score {
                return Ok(Some((column, child)));
            }
        }
        Ok(moves.first().copied())
    }

    /// The score, or the nearer end of the window if it lies outside.
    fn clamped(&self, position: Position, window: RangeInclusive<i32>) -> Result<i32, Stopped> {
        let score = match self.known(position) {
            Some(score) => score,
            None => search::solve(self.solver, &self.limits, &[position], &window)?[0],
        };
        Ok(score.clamp(*window.start(), *window.end()))
    }

    /// The score, if the game is over, the next stone wins it, or the book has it.
    fn known(&self, position: Position) -> Option<i32> {
        match position.status() {
            Status::Draw => Some(0),
            Status::Won(_) => Some(-win_score(position.ply() as i32 - 1)),
            Status::Turn(mover) if !(position.threats(mover) & position.playable()).is_empty() => {
                Some(win_score(position.ply() as i32))
            }
            Status::Turn(_) => Some(self.solver.book.get(position)?.value().into()),
        }
    }
}

/// The moves, in the order that breaks a tie between equal scores.
fn by_preference(position: Position) -> Vec<(Column, Position)> {
    let Status::Turn(mover) = position.status() else { return Vec::new() };
    let threats = position.threats(mover.opponent());
    let mut moves: Vec<_> = centre_first(position).collect();
    tiny_sort::stable::sort_by_key(&mut moves, |(_, child)| {
        (child.occupied() & threats).is_empty()
    });
    moves
}

fn centre_first(position: Position) -> impl Iterator<Item = (Column, Position)> {
    Column::CENTRE_FIRST
        .into_iter()
        .filter_map(move |column| Some((column, position.after(column).ok()?)))
}
