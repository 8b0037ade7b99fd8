//! Browser bindings for Today, a learner's progress and worksheets.
//!
//! Worksheets are here because this module reads the puzzle set too, and no first move waits for it.

use samok_learn::drill::Learner;
use samok_learn::levels::{self, Ladder};
use samok_learn::progress::{self, Diary, PuzzleProgress, Today};
use samok_learn::worksheet::{self, SheetChoices, SheetWish, Worksheet};
use samok_puzzles::PuzzleSet;
use samok_views::record::GameRecords;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What there is to do today.
#[wasm_bindgen]
pub fn today(diary: Ts<Diary>) -> Result<Ts<Today>, JsError> {
    Ok(diary.to_rust()?.today().into_ts()?)
}

/// The record against each level.
#[wasm_bindgen]
pub fn ladder(records: Ts<GameRecords>) -> Result<Ts<Ladder>, JsError> {
    Ok(levels::ladder(&records.to_rust()?.games).into_ts()?)
}

/// Mastery by theme, and the rating over time. Throws unless the bytes are a whole set.
#[wasm_bindgen(js_name = withPuzzles)]
pub fn with_puzzles(learner: Ts<Learner>, set: &[u8]) -> Result<Ts<PuzzleProgress>, JsError> {
    Ok(progress::with_puzzles(&learner.to_rust()?, &PuzzleSet::from_bytes(set)?).into_ts()?)
}

/// The puzzles that worksheets are made from.
#[wasm_bindgen]
pub struct Worksheets(PuzzleSet);

#[wasm_bindgen]
impl Worksheets {
    /// Throws unless the bytes are a whole set.
    #[wasm_bindgen(constructor)]
    pub fn new(set: &[u8]) -> Result<Self, JsError> {
        Ok(Self(PuzzleSet::from_bytes(set)?))
    }

    /// What a wish may name.
    pub fn choices() -> Result<Ts<SheetChoices>, JsError> {
        Ok(worksheet::choices().into_ts()?)
    }

    /// The sheet that a wish asks for. `spare_seed` is used only if it names none.
    pub fn sheet(&self, wish: Ts<SheetWish>, spare_seed: u32) -> Result<Ts<Worksheet>, JsError> {
        Ok(wish.to_rust()?.sheet(&self.0, spare_seed).into_ts()?)
    }
}
