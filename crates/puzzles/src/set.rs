//! A collection of puzzles.

use crate::{Puzzle, PuzzleId, SetError, format};

/// The set that comes with samok, for [`PuzzleSet::from_bytes`]. It is linked only where it is used.
pub static SHIPPED_SET: &[u8] = include_bytes!("../set/puzzles.bin");

/// Puzzles in a fixed order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    puzzles: Vec<Puzzle>,
}

impl PuzzleSet {
    /// Reads a set. Every move in it is checked against the rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetError> {
        format::decode(bytes).map(|puzzles| Self { puzzles })
    }

    /// All its puzzles.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzle with this id.
    pub fn get(&self, id: PuzzleId) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id() == id)
    }
}
