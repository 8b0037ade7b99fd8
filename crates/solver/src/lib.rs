//! An exact solver for Four in a Row.
//!
//! ```
//! use samok_rules::{Column, Game};
//! use samok_solver::{Config, Outcome, Solver};
//!
//! let solver = Solver::new(Config::new().memory_mib(16))?;
//! let position = "4455".parse::<Game>()?.position();
//!
//! let score = solver.score(position);
//! assert_eq!((score.value(), score.outcome()), (18, Outcome::Win));
//! assert_eq!(score.plies_to_end(position), 3);
//! assert_eq!(solver.best_line(position)[0], Column::C);
//!
//! // A search that is cut short gives no score.
//! let hard = "12".parse::<Game>()?.position();
//! assert!(solver.query().node_limit(10_000).score(hard).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Give the solver [`Book::embedded`] through [`Config::book`] and openings are answered at once.
//! A [`Solver`] remembers what it has proved, and any number of threads can share one.

mod book;
mod config;
mod key_lines;
mod query;
mod score;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

#[cfg(feature = "generator")]
pub use book::generator;
pub use book::{Book, BookError};
pub use config::Config;
pub use key_lines::KeyLineFinder;
pub use query::{Query, Stopped};
pub use score::{ColumnScores, Outcome, Score};
pub use solver::Solver;
pub use table::MemoryError;
