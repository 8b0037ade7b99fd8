//! Browser bindings for the rules and the exercises: the small module that every board loads.

mod exercise;
mod game;

pub use exercise::exercise;
pub use game::{play, view};
