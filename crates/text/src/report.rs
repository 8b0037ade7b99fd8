//! The coach's findings in words and marks, ready to be serialised or shown.
//!
//! ```
//! use samok_solver::{Config, Solver};
//! use samok_text::{Language, report};
//!
//! let game: samok_rules::Game = "111111222222333333555555666666777777".parse()?;
//! let solver = Solver::new(Config::new().memory_mib(1))?;
//! let explanation = samok_coach::explain(&solver.query(), game.position())?;
//! let report = report::position(&game, &explanation, Language::English);
//! assert_eq!(report.columns[0].verdict, "Wins now");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The fields are stable. The sentences in them may be reworded.

mod finding;
mod game;
mod plan;
mod position;
mod types;

pub use game::game;
pub use plan::plan;
pub use position::position;
pub use types::*;
