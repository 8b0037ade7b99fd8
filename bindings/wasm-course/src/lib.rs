//! Browser bindings for the course. They link no solver, so that a lesson shows soon.

use samok_learn::course::{self, Outline, StepView, Stepping};
use samok_learn::placement;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The course for a learner who has done these ids, oldest first, and can beat this level.
#[wasm_bindgen]
pub fn outline(done: Vec<String>, level: Option<u8>) -> Result<Ts<Outline>, JsError> {
    Ok(course::outline_at(&done, level.unwrap_or(0)).into_ts()?)
}

/// The level that a learner can beat. It takes plain values, since reading a struct would make
/// this module half as large again.
#[wasm_bindgen(js_name = placedLevel)]
pub fn placed_level(beaten: u8, done: Vec<String>, solved: &[u16], missed: &[u16]) -> u8 {
    placement::level(beaten, &done, solved, missed)
}

/// The id of the lesson whose steps teach this one, if there is such a lesson.
#[wasm_bindgen(js_name = taughtIn)]
pub fn taught_in(lesson: &str) -> Option<String> {
    Some(course::lesson_named(lesson)?.in_course().name().to_owned())
}

/// How a step stands after the learner's moves. It is nothing if there is no such step or moves.
#[wasm_bindgen(js_name = stepView)]
pub fn step_view(
    lesson: &str,
    step: usize,
    played: &str,
    replied: bool,
    helped: bool,
) -> Result<Option<Ts<StepView>>, JsError> {
    let view = Stepping { lesson, step, played, replied, helped }.view();
    Ok(view.map(|view| view.into_ts()).transpose()?)
}
