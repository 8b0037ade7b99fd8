//! The tests share a binary, since each takes time to build.

mod learning;
mod shipped;

use samok_puzzles::{PuzzleSet, SHIPPED_SET};

fn shipped() -> PuzzleSet {
    PuzzleSet::from_bytes(SHIPPED_SET).unwrap()
}
