//! Seeded positions, and matches that measure an agent. `samok match` and Python both use these.
//!
//! ```
//! use samok_arena::{Schedule, Report, Style, play};
//! use samok_bots::Level;
//! use samok_solver::{Book, Config, Solver};
//! use samok_text::Language;
//!
//! let solver = Solver::new(Config::new().book(Book::embedded()))?;
//! let schedule = Schedule { levels: vec![Level::PERFECT], games: 2, positions: 3, seed: 1 };
//! let leftmost = |game: &samok_rules::Game| Ok(Ok(game.position().legal_columns().next().unwrap()));
//! let record = play::<std::io::Error>(&schedule, &solver, leftmost, || Ok(()))?.expect("it plays");
//! let style = Style { language: Language::English, site: "", first_column: 1 };
//! assert_eq!(Report::new(&record, style).total.losses, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod limits;
mod no_score;
mod referee;
mod report;
mod sampler;
mod schedule;
mod share;
mod step;
mod summary;

pub use limits::Limits;
pub use no_score::NoScore;
pub use referee::{Fault, Record, play};
pub use report::{Report, Style, quoted};
pub use sampler::{MOST_STONES, Sampler};
pub use schedule::Schedule;
