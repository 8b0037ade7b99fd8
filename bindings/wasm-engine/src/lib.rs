//! Browser bindings for the solver, the coach, the opponents and the notations.
//!
//! This is the module that a worker loads.

mod answers;
mod parts;

pub use answers::{challenge, deal_finish};
use samok_coach::Coach;
use samok_solver::{Config, Solver};
use samok_text::Language;
use wasm_bindgen::prelude::*;

const TABLE_MIB: usize = 32;

/// A solver that keeps what it has proved, and the language that it answers in.
///
/// Every method that takes `moves` throws unless they are the digits of a game.
#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
    coach: Coach,
    language: Language,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no part of the book yet.
    #[wasm_bindgen(constructor)]
    pub fn new(language: &str) -> Result<Self, JsError> {
        Ok(Self {
            solver: Solver::new(Config::new().memory_mib(TABLE_MIB))?,
            coach: Coach::new()?,
            language: Language::from_tag(language)
                .ok_or_else(|| JsError::new("no such language"))?,
        })
    }
}
