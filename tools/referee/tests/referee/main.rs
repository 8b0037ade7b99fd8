//! The tests share a binary, since each takes time to build.

mod coach;
mod fewest_marks;
mod plans;
mod strategy;

use samok_solver::{Book, Config, Solver};

fn solver() -> Solver {
    Solver::new(Config::new().memory_mib(16).book(Book::embedded())).unwrap()
}
