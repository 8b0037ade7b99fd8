//! What there is to learn from a game of Four in a Row, as types. It holds no words.
//!
//! [`explain`] gives the reasons behind a position's scores, [`review`] judges a game, and
//! [`threats`] needs no solver. A [`Coach`] adds key lines. Each speaks in [`Finding`]s.
//! A [`Planner`] finds the [`Plan`] by which a person can carry a win out.
//!
//! ```
//! use samok_rules::Game;
//! use samok_solver::{Book, Config, Solver};
//!
//! let solver = Solver::new(Config::new().book(Book::embedded()))?;
//! let review = samok_coach::review(&solver.query(), &"4455667".parse::<Game>()?)?;
//! assert_eq!(review.decided_at, Some(4));
//! assert_eq!(review.moves[3].findings[0].kind(), "allows-double-threat");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Exercise`] follows a learner who builds a shape.
//!
//! ```
//! use samok_coach::{Exercise, Progress};
//!
//! let Progress::Built(three) = Exercise::OpenThree.progress(&"44553".parse()?) else {
//!     panic!("c1, d1 and e1 are an open three");
//! };
//! assert_eq!(three.ends().to_string(), "b1 f1");
//! # Ok::<(), samok_rules::GameError>(())
//! ```

// A new variant must be given its meaning in every match, never by a catch-all arm.
#![warn(clippy::wildcard_enum_match_arm)]

mod board;
mod chances;
mod coach;
mod diagnosis;
mod exercise;
mod explain;
mod finding;
mod further;
mod judged;
mod key_lines;
mod kind;
mod lesson;
mod mark;
mod mistake;
mod patterns;
mod plan;
mod playout;
mod praise;
mod proof;
mod prover;
mod reply;
mod review;
mod simplify;
mod story;
mod takeaway;

/// What the weights of the [`Chances`] are fitted with.
#[cfg(feature = "fitting")]
pub mod fitting {
    pub use crate::chances::{TRAITS, estimate, traits};
}

pub use chances::Chances;
pub use coach::Coach;
pub use diagnosis::{Cause, Diagnosis, Remedy};
pub use exercise::{ClosedThree, Exercise, Progress, Staircase, Three};
pub use explain::{ExplainedColumn, Explanation, explain};
pub use finding::{Finding, Grade};
pub use further::FurtherOn;
pub use judged::is_slip;
pub use key_lines::{Clue, KeyLines};
pub use kind::FindingKind;
pub use lesson::Lesson;
pub use mark::{Mark, MarkKind};
pub use mistake::MistakeSort;
pub use patterns::{Forks, forks, threats};
pub use plan::{Choice, Found, Goal, Marks, Plan, Planned, Planner, Step};
pub use playout::{Beat, BeatKind, Playout, Way};
pub use proof::{Ending, FollowUp, Proof, Role, Stone};
pub use reply::{Reply, Rule};
pub use review::{Review, ReviewedMove, review, review_move};
pub use story::{Moment, MomentKind, TurningPoint};
pub use takeaway::{Practice, Takeaway};
