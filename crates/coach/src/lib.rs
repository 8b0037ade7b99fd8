//! What there is to learn from a game of Four in a Row, as types. It holds no words.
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

mod board;
mod exercise;
mod explain;
mod finding;
mod judged;
mod lesson;
mod mistake;
mod patterns;
mod proof;
mod prover;
mod review;

pub use exercise::{Exercise, Progress, Staircase, Three};
pub use explain::{ExplainedColumn, Explanation, explain};
pub use finding::{Finding, Grade};
pub use lesson::Lesson;
pub use mistake::Mistake;
pub use patterns::threats;
pub use proof::{Ending, FollowUp, Proof, Role, Stone};
pub use review::{Practice, Review, ReviewedMove, review};
