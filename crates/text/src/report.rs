//! The coach's findings in words and marks, ready to be serialised or shown.

mod types;

pub use types::*;
