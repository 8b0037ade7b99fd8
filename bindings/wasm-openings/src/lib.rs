//! Browser bindings for the opening explorer and trainer. The scores come from the engine.

use samok_learn::openings::{
    self, Exploration, Repertoire, RepertoireStanding, Studied, Studies, Training, TrainingView,
    Traps,
};
use samok_rules::Player;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The position after `moves`, given the exact score of each legal column from the left.
#[wasm_bindgen]
pub fn explore(moves: &str, scores: &[i8]) -> Result<Ts<Exploration>, JsError> {
    Ok(openings::explore(&moves.parse()?, scores).into_ts()?)
}

/// The common traps.
#[wasm_bindgen]
pub fn traps() -> Result<Ts<Traps>, JsError> {
    Ok(Repertoire::shipped().traps.into_ts()?)
}

/// What is known and what is due.
#[wasm_bindgen]
pub fn standing(studies: Ts<Studies>) -> Result<Ts<RepertoireStanding>, JsError> {
    Ok(Repertoire::shipped().standing(&studies.to_rust()?).into_ts()?)
}

/// What to train next on one side, unless nothing is due or new.
#[wasm_bindgen(js_name = nextTraining)]
pub fn next_training(studies: Ts<Studies>, side: u8) -> Result<Option<Ts<Training>>, JsError> {
    let side = Player::from_number(side).ok_or_else(|| JsError::new("no such side"))?;
    let next = Repertoire::shipped().next(&studies.to_rust()?, side);
    Ok(next.map(|next| next.into_ts()).transpose()?)
}

/// How a line stands. Throws if its moves go on after leaving it.
#[wasm_bindgen]
pub fn train(training: Ts<Training>, studies: Ts<Studies>) -> Result<Ts<TrainingView>, JsError> {
    let view = Repertoire::shipped().train(&training.to_rust()?, &studies.to_rust()?);
    Ok(view.ok_or_else(|| JsError::new("no such line"))?.into_ts()?)
}

/// What to store once the learner has played the last of the moves, if anything changes.
#[wasm_bindgen(js_name = afterAnswer)]
pub fn after_answer(
    training: Ts<Training>,
    studies: Ts<Studies>,
) -> Result<Option<Ts<Studied>>, JsError> {
    let studied = Repertoire::shipped().after_answer(&training.to_rust()?, &studies.to_rust()?);
    Ok(studied.map(|studied| studied.into_ts()).transpose()?)
}
