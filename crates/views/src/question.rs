//! A position to find the right move in: a puzzle, or a slip from a review.

use samok_coach::Goal;
use samok_rules::{Column, Game};
use serde::Deserialize;

/// Begins the id of a position that comes back to be finished. Its moves follow.
const TO_FINISH: &str = "finish-";

views! {
    /// A position, and the columns that keep its result.
    #[derive(Deserialize)]
    pub struct Question {
        pub moves: String,
        /// That result, if the learner is told it.
        pub goal: Option<Goal>,
        pub accepted: Vec<u8>,
        /// The puzzle's id, that of a position to finish, or none for a slip from a game.
        pub puzzle: Option<String>,
    }
}

impl Question {
    /// A position that comes back to be played to its end.
    pub fn to_finish(game: &Game, goal: Goal, accepted: Vec<Column>) -> Self {
        Self {
            moves: game.to_string(),
            goal: Some(goal),
            accepted: accepted.into_iter().map(Column::number).collect(),
            puzzle: Some(format!("{TO_FINISH}{game}")),
        }
    }

    /// Whether it is such a position.
    pub fn is_to_finish(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|id| id.starts_with(TO_FINISH))
    }

    /// Whether the two are about the same puzzle, or the same position of a game.
    pub fn is(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && (self.puzzle.is_some() || self.moves == other.moves)
    }
}
