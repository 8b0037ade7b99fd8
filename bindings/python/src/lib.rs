//! `samok._native`, the half of the Python package that knows the game.
//! Its types are declared in `python/samok/_native.pyi`.

#![cfg(feature = "extension")]

mod arena;
mod arrays;
mod chunk;
mod engine;
mod game;
mod interrupt;
mod layout;
mod picture;
mod position;
mod reading;
mod routine;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::arena::{play_match, sample};
    #[pymodule_export]
    use crate::chunk::Chunk;
    #[pymodule_export]
    use crate::engine::{Engine, Question};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::layout::Layout;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::routine::routine;

    #[pymodule_export]
    const ILLEGAL: i8 = crate::engine::ILLEGAL;
    #[pymodule_export]
    const MOST_GAMES: usize = *samok_arena::Schedule::GAMES.end();
    #[pymodule_export]
    const MOST_POSITIONS: usize = *samok_arena::Schedule::POSITIONS.end();
    #[pymodule_export]
    const MOST_STONES: u8 = samok_arena::MOST_STONES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
