//! Checks every claim of the coach on a plain grid and against the solver.
//!
//! It shares no predicate with the coach: it counts stones cell by cell, and plays proofs out.

mod board;
mod claims;
mod grid;
mod key_lines;
mod plans;
mod positions;
mod proofs;
mod replies;
mod reviews;
mod routine;
pub mod sample;
mod shares;
mod stories;

use std::collections::BTreeMap;

use samok_solver::Solver;

pub use plans::refute;
pub use routine::{check_choice, routine_cells};
pub use shares::Shares;

/// A referee, and what it has seen so far.
pub struct Referee<'a> {
    solver: &'a Solver,
    /// How many findings of each kind have passed.
    pub kinds: BTreeMap<&'static str, usize>,
    /// How well the reviews were explained.
    pub shares: Shares,
}

impl<'a> Referee<'a> {
    /// A referee that takes exact scores from this solver.
    pub fn new(solver: &'a Solver) -> Self {
        Self { solver, kinds: BTreeMap::new(), shares: Shares::default() }
    }
}
