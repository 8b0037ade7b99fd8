//! `samok-solver`, as released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Neg;
use std::sync::atomic::AtomicBool;

use samok_rules::{Column, Position};
use samok_solver::{
    Book, BookError, ColumnScores, Config, MemoryError, Outcome, Query, Score, Solver, Stopped,
};

use crate::checks::Auto;

// Book

implements!(Book: Auto + Clone + Debug + Default);
functions! {
    Book:
    fn new() -> Book;
    fn embedded() -> Book;
    fn part_name(position: Position) -> Option<String>;
    fn has_part(self: &Book, name: &str) -> bool;
    fn insert(self: &mut Book, bytes: &[u8]) -> Result<(), BookError>;
    fn get(self: &Book, position: Position) -> Option<Score>;
}

fn book_embedded_parts() -> impl Iterator<Item = (&'static str, &'static [u8])> + Send + Sync {
    Book::embedded_parts()
}

// BookError

variants! {
    BookError {
        NotABook,
        UnknownVersion(u8),
        Damaged,
        ..
    }
}
implements!(BookError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// ColumnScores

implements!(ColumnScores: Auto + Clone + Copy + Debug + Eq + PartialEq);
functions! {
    ColumnScores:
    fn get(self: ColumnScores, column: Column) -> Option<Score>;
    fn best_score(self: ColumnScores) -> Option<Score>;
}

fn column_scores_iter(it: ColumnScores) -> impl Iterator<Item = (Column, Score)> + Send + Sync {
    it.iter()
}

fn column_scores_best(it: ColumnScores) -> impl Iterator<Item = Column> + Send + Sync {
    it.best()
}

// Config

implements!(Config: Auto + Clone + Debug + Default);
functions! {
    Config:
    fn new() -> Config;
    fn memory_mib(self: Config, mib: usize) -> Config;
    fn memory_kib(self: Config, kib: usize) -> Config;
    fn threads(self: Config, threads: usize) -> Config;
    fn book(self: Config, book: Book) -> Config;
    fn portable(self: Config, portable: bool) -> Config;
}

// MemoryError

implements!(MemoryError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Outcome

variants! {
    Outcome {
        Loss = 0,
        Draw = 1,
        Win = 2,
    }
}
implements!(Outcome: Auto + Clone + Copy + Debug + Eq + Hash + Neg<Output = Outcome> + Ord);
implements!(Outcome: PartialEq + PartialOrd);
functions! {
    Outcome:
    const fn name(self: Outcome) -> &'static str;
}

// Query

implements!(Query<'static>: Auto + Debug);
functions! {
    Query:
    fn threads<'a>(self: Query<'a>, threads: usize) -> Query<'a>;
    fn cancel_on<'a>(self: Query<'a>, flag: &'a AtomicBool) -> Query<'a>;
    fn node_limit<'a>(self: Query<'a>, nodes: u64) -> Query<'a>;
    fn score<'a>(self: &Query<'a>, position: Position) -> Result<Score, Stopped>;
    fn outcome<'a>(self: &Query<'a>, position: Position) -> Result<Outcome, Stopped>;
    fn columns<'a>(self: &Query<'a>, position: Position) -> Result<ColumnScores, Stopped>;
    fn best_move<'a>(self: &Query<'a>, position: Position) -> Result<Option<Column>, Stopped>;
    fn best_line<'a>(self: &Query<'a>, position: Position) -> Result<Vec<Column>, Stopped>;
}

// Score

implements!(Score: Auto + Clone + Copy + Debug + Display + Eq + Hash + Neg<Output = Score> + Ord);
implements!(Score: PartialEq + PartialOrd);
const _: Score = Score::DRAW;
functions! {
    Score:
    const fn from_value(value: i8) -> Option<Score>;
    const fn value(self: Score) -> i8;
    fn outcome(self: Score) -> Outcome;
    fn plies_to_end(self: Score, position: Position) -> usize;
}

// Solver

implements!(Solver: Auto + Debug);
functions! {
    Solver:
    fn new(config: Config) -> Result<Solver, MemoryError>;
    fn query(self: &Solver) -> Query<'_>;
    fn score(self: &Solver, position: Position) -> Score;
    fn outcome(self: &Solver, position: Position) -> Outcome;
    fn columns(self: &Solver, position: Position) -> ColumnScores;
    fn best_line(self: &Solver, position: Position) -> Vec<Column>;
    fn nodes(self: &Solver) -> u64;
    fn book_mut(self: &mut Solver) -> &mut Book;
    fn clear(self: &mut Solver);
}

// Stopped

variants! {
    Stopped {
        Cancelled,
        NodeLimit,
        ..
    }
}
implements!(Stopped: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);
