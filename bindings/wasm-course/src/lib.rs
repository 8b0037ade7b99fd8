//! Browser bindings for the course. They link no solver, so that a lesson shows soon.

use samok_learn::course::{self, Outline, StepView, Stepping};
use samok_learn::drill::Learner;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The course for a learner who has done these ids, oldest first. Their other results place them.
#[wasm_bindgen]
pub fn outline(done: Vec<String>, learner: Option<Ts<Learner>>) -> Result<Ts<Outline>, JsError> {
    let learner = learner.as_ref().map(Ts::to_rust).transpose()?;
    Ok(course::outline_at(&done, learner.map_or(0, |it| it.level(&done))).into_ts()?)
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
