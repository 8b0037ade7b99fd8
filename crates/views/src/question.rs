//! A position to find the right move in: a puzzle, or a slip from a review.

use serde::Deserialize;

views! {
    /// The result that a right move keeps.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Goal {
        Win,
        Draw,
    }

    /// A position, and the columns that keep its result.
    #[derive(Deserialize)]
    pub struct Question {
        pub moves: String,
        /// That result, if the learner is told it.
        pub goal: Option<Goal>,
        pub accepted: Vec<u8>,
        /// The puzzle's id, or none for a slip from one of the learner's games.
        pub puzzle: Option<String>,
    }
}

impl Question {
    /// Whether the two are about the same puzzle, or the same position of a game.
    pub fn is(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && (self.puzzle.is_some() || self.moves == other.moves)
    }
}
