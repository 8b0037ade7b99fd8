//! The tests share a binary, since each takes time to build.

mod course;
mod exercises;
mod levels;
mod openings;
mod puzzles;
mod worksheet;

use samok_solver::{Book, Config, Solver};

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}
