//! Puzzles for Four in a Row: the set, judging, ratings and spaced repetition.
//!
//! Each [`Puzzle`] carries its whole solution, so nothing here needs a solver. Nothing reads a
//! clock or draws a random number either: the caller passes in the day and the seed. Days are
//! counted from 1 January 1970.
//!
//! ```
//! use samok_puzzles::{PuzzleSet, Rating, Theme, Verdict};
//!
//! let set = PuzzleSet::from_bytes(samok_puzzles::SHIPPED_SET)?;
//! let learner = Rating::default();
//! let puzzle = set.choose(Some(Theme::WinNow), learner, |_| false, 7).expect("the theme has some");
//!
//! let answer = puzzle.solution().accepted().next().expect("every step accepts a move");
//! assert_eq!(puzzle.judge(&[answer])?.verdict, Verdict::Solved);
//! assert!(learner.after(puzzle.rating(), true).value() > learner.value());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

mod choice;
mod format;
#[cfg(feature = "generator")]
pub mod generator;
mod id;
mod puzzle;
mod rating;
mod repetition;
mod set;
mod theme;

pub use choice::Filter;
pub use format::SetError;
pub use id::PuzzleId;
pub use puzzle::{Attempt, Branch, JudgeError, Puzzle, Step, Verdict};
pub use rating::Rating;
pub use repetition::due_day;
pub use set::{PuzzleSet, SHIPPED_SET};
pub use theme::Theme;
