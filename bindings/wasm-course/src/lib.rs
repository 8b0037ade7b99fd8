//! Browser bindings for the course. They link no solver, so that a lesson shows soon.

use samok_learn::course::{self, Outline, StepView, Stepping};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The course for a learner who has done these ids, oldest first.
#[wasm_bindgen]
pub fn outline(done: Vec<String>) -> Result<Ts<Outline>, JsError> {
    Ok(course::outline(&done).into_ts()?)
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
