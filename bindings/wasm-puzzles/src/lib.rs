//! Browser bindings for choosing, judging and scheduling puzzles. They link no solver.

use samok_learn::drill::{Dealt, Learner, Progress, Standing, Wish};
use samok_learn::solving::{Solving, SolvingView};
use samok_puzzles::Theme;
use samok_views::question::Question;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The puzzles to choose from.
#[wasm_bindgen]
pub struct PuzzleSet(samok_puzzles::PuzzleSet);

#[wasm_bindgen]
impl PuzzleSet {
    /// Throws unless the bytes are a whole set.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        Ok(Self(samok_puzzles::PuzzleSet::from_bytes(bytes)?))
    }

    /// The drill that a wish asks for. `before` are the ids of the puzzles just before it.
    pub fn deal(
        &self,
        learner: Ts<Learner>,
        wish: Ts<Wish>,
        before: Vec<String>,
        seed: u32,
    ) -> Result<Ts<Dealt>, JsError> {
        let (learner, wish) = (learner.to_rust()?, wish.to_rust()?);
        Ok(learner.deal(&self.0, &wish, &before, seed.into()).into_ts()?)
    }

    /// How a question stands after the learner's moves. Throws if one of them is illegal.
    pub fn judge(&self, solving: Ts<Solving>) -> Result<Ts<SolvingView>, JsError> {
        Ok(solving.to_rust()?.view(&self.0)?.into_ts()?)
    }

    /// What to store after a try.
    #[wasm_bindgen(js_name = afterTry)]
    pub fn after_try(
        &self,
        learner: Ts<Learner>,
        question: Ts<Question>,
        solved: bool,
        is_rated: bool,
    ) -> Result<Ts<Progress>, JsError> {
        let (learner, question) = (learner.to_rust()?, question.to_rust()?);
        Ok(learner.after_try(&self.0, &question, solved, is_rated).into_ts()?)
    }
}

/// A learner's rating, and what is to come back.
#[wasm_bindgen]
pub fn standing(learner: Ts<Learner>) -> Result<Ts<Standing>, JsError> {
    Ok(learner.to_rust()?.standing().into_ts()?)
}

/// Every theme, the most basic first.
#[wasm_bindgen(unchecked_return_type = "Theme[]")]
pub fn themes() -> Vec<String> {
    Theme::ALL.iter().map(|theme| theme.name().to_owned()).collect()
}
