//! Browser bindings for the rules and the exercises: the small module that every board loads.

mod coach;
mod exercise;
mod game;

pub use coach::advice;
pub use exercise::exercise;
pub use game::{play, status, view};
