//! What a learner does with samok: the course, the guide's exercises, puzzles, wins to finish,
//! openings and worksheets, and how far they have come. The caller keeps their progress.
//!
//! ```
//! let outline = samok_learn::course::outline(&["rules".to_owned()]);
//! assert_eq!(outline.next.as_deref(), Some("missed-win"));
//! ```

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

#[macro_use]
extern crate samok_views;

pub mod course;
pub mod drill;
pub mod exercise;
pub mod finish;
pub mod habits;
pub mod levels;
pub mod openings;
pub mod placement;
pub mod progress;
pub mod round;
pub mod routine;
mod slips;
pub mod solving;
pub mod trend;
pub mod worksheet;
