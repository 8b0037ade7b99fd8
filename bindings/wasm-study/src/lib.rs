//! Browser bindings for free play: the guide's exercises and the analysis board's tree of moves.
//!
//! They are apart from `wasm-game` so that the game page need not download them.

use samok_coach::Exercise;
use samok_learn::exercise::ExerciseView;
use samok_rules::Game;
use samok_views::study::{Study, StudyView};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Judges a try at the named exercise of the guide. Throws if there is none of that name.
#[wasm_bindgen]
pub fn exercise(name: &str, moves: &str) -> Result<Ts<ExerciseView>, JsError> {
    let exercise = Exercise::from_name(name).ok_or_else(|| JsError::new("no such exercise"))?;
    Ok(samok_learn::exercise::exercise(exercise, &moves.parse()?).into_ts()?)
}

/// Whether these are the digits of a game, finished or not.
#[wasm_bindgen(js_name = isGame)]
pub fn is_game(moves: &str) -> bool {
    moves.parse::<Game>().is_ok()
}

/// A study's `lines` at the end of `moves`, which join them if they are new.
#[wasm_bindgen(js_name = studyAt)]
pub fn study_at(lines: &str, moves: &str) -> Result<Ts<StudyView>, JsError> {
    Ok(Study::new(lines, &moves.parse()?).view().into_ts()?)
}

/// A study's `lines` after the first `ply` of `moves`, which become its present line.
#[wasm_bindgen(js_name = studyAlong)]
pub fn study_along(lines: &str, moves: &str, ply: i32) -> Result<Ts<StudyView>, JsError> {
    let ply = usize::try_from(ply).unwrap_or(0);
    Ok(Study::along(lines, &moves.parse()?, ply).view().into_ts()?)
}
