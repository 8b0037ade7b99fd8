//! The solver's lasting state.

use std::sync::atomic::{AtomicU64, Ordering};

use samok_rules::{Column, Position};

use crate::search::Instructions;
use crate::table::Table;
use crate::{Book, ColumnScores, Config, MemoryError, Outcome, Query, Score, Stopped};

/// An exact solver. What one search proves speeds up the next, on whichever thread.
#[derive(Debug)]
pub struct Solver {
    pub(crate) table: Table,
    pub(crate) book: Book,
    pub(crate) threads: usize,
    pub(crate) instructions: Instructions,
    pub(crate) nodes: AtomicU64,
}

impl Solver {
    /// Sets a solver up. The table's memory is reserved now and touched as it is needed.
    pub fn new(config: Config) -> Result<Self, MemoryError> {
        Ok(Self::with_table(Table::new(config.memory_bytes, config.threads)?, config))
    }

    pub(crate) fn with_table(table: Table, config: Config) -> Self {
        Self {
            table,
            book: config.book,
            threads: config.threads,
            instructions: if config.portable {
                Instructions::Portable
            } else {
                Instructions::best()
            },
            nodes: AtomicU64::new(0),
        }
    }

    /// Starts a question that can be limited or cancelled.
    pub fn query(&self) -> Query<'_> {
        Query::new(self)
    }

    /// The exact score.
    pub fn score(&self, position: Position) -> Score {
        finished(self.query().score(position))
    }

    /// Win, draw or loss only, which is quicker than the score.
    pub fn outcome(&self, position: Position) -> Outcome {
        finished(self.query().outcome(position))
    }

    /// The exact score of each legal column.
    pub fn columns(&self, position: Position) -> ColumnScores {
        finished(self.query().columns(position))
    }

    /// Best play to the end of the game. See [`Query::best_line`].
    pub fn best_line(&self, position: Position) -> Vec<Column> {
        finished(self.query().best_line(position))
    }

    /// How many positions have been searched so far. It rises while a search runs.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// The book, for adding parts as they arrive.
    pub fn book_mut(&mut self) -> &mut Book {
        &mut self.book
    }

    /// Forgets all that searches have proved.
    pub fn clear(&mut self) {
        self.table.clear();
    }
}

fn finished<T>(answer: Result<T, Stopped>) -> T {
    answer.expect("a query without limits never stops")
}
