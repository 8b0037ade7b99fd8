//! How a solver is set up.

use crate::Book;

/// The settings of a [`Solver`](crate::Solver). None of them changes a score.
#[derive(Clone, Debug)]
#[must_use]
pub struct Config {
    pub(crate) memory_bytes: usize,
    pub(crate) threads: usize,
    pub(crate) book: Book,
    pub(crate) portable: bool,
}

impl Config {
    /// 64 MiB, one thread, no book, and vector instructions if the processor has them.
    pub fn new() -> Self {
        Self { memory_bytes: 64 << 20, threads: 1, book: Book::new(), portable: false }
    }

    /// The size of the table of proved bounds, in MiB.
    pub fn memory_mib(self, mib: usize) -> Self {
        self.memory_kib(mib.saturating_mul(1024))
    }

    /// The size of the table in KiB. Any size works, even 0, only more slowly.
    pub fn memory_kib(self, kib: usize) -> Self {
        Self { memory_bytes: kib.saturating_mul(1024), ..self }
    }

    /// How many threads search one hard position, the caller's among them.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The opening book to look in before searching.
    pub fn book(self, book: Book) -> Self {
        Self { book, ..self }
    }

    /// Whether to keep to the instructions that the build's target is sure to have.
    pub fn portable(self, portable: bool) -> Self {
        Self { portable, ..self }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new()
    }
}
