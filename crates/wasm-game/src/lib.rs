//! Browser bindings for the rules and the exercises: the small module that every board loads.

mod game;

pub use game::{play, view};
