//! Browser bindings for Today and a learner's progress.

use samok_puzzles::PuzzleSet;
use samok_views::drill::Learner;
use samok_views::progress::{self, Diary, Ladder, PuzzleProgress, Today};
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
    Ok(progress::against_levels(&records.to_rust()?).into_ts()?)
}

/// Mastery by theme, and the rating over time. Throws unless the bytes are a whole set.
#[wasm_bindgen(js_name = withPuzzles)]
pub fn with_puzzles(learner: Ts<Learner>, set: &[u8]) -> Result<Ts<PuzzleProgress>, JsError> {
    Ok(progress::with_puzzles(&learner.to_rust()?, &PuzzleSet::from_bytes(set)?).into_ts()?)
}
