//! Browser bindings for choosing, rating and scheduling puzzles. They link no solver.

use std::collections::BTreeSet;

use samok_puzzles::{Branch, Day, Puzzle, PuzzleId, Rating, Repetition, Step, Theme};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A puzzle with its whole solution. `lesson` is an anchor in the guide.
#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    id: String,
    moves: String,
    #[tsify(type = "string")]
    theme: &'static str,
    #[tsify(type = "string")]
    lesson: &'static str,
    rating: u16,
    steps: Vec<StepView>,
}

/// An accepted move, the opponent's reply unless it ends the puzzle, and the moves accepted then.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct StepView {
    column: u8,
    reply: Option<u8>,
    next: Vec<StepView>,
}

fn steps(step: &Step) -> Vec<StepView> {
    let view = |branch: &Branch| StepView {
        column: branch.column().number(),
        reply: branch.then().map(|(reply, _)| reply.number()),
        next: branch.then().map_or_else(Vec::new, |(_, next)| steps(next)),
    };
    step.branches().iter().map(view).collect()
}

fn view(puzzle: Option<&Puzzle>) -> Result<Option<Ts<PuzzleView>>, JsError> {
    let view = puzzle.map(|puzzle| PuzzleView {
        id: puzzle.id().to_string(),
        moves: puzzle.game().to_string(),
        theme: puzzle.theme().name(),
        lesson: puzzle.theme().lesson(),
        rating: puzzle.rating(),
        steps: steps(puzzle.solution()),
    });
    Ok(view.map(|view| view.into_ts()).transpose()?)
}

/// The puzzles to choose from. Days are counted from 1 January 1970.
#[wasm_bindgen]
pub struct PuzzleSet(samok_puzzles::PuzzleSet);

#[wasm_bindgen]
impl PuzzleSet {
    /// Throws unless the bytes are a whole set.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        Ok(Self(samok_puzzles::PuzzleSet::from_bytes(bytes)?))
    }

    /// The puzzle with this id.
    pub fn find(&self, id: &str) -> Result<Option<Ts<PuzzleView>>, JsError> {
        view(PuzzleId::from_text(id).and_then(|id| self.0.get(id)))
    }

    /// The puzzle of this day.
    pub fn daily(&self, day: i32) -> Result<Option<Ts<PuzzleView>>, JsError> {
        view(self.0.daily(Day::from_number(day)))
    }

    /// A puzzle near the learner's rating, and none of the ids in `seen` while there are others.
    pub fn choose(
        &self,
        theme: Option<String>,
        learner: &Learner,
        seen: Vec<String>,
        seed: u32,
    ) -> Result<Option<Ts<PuzzleView>>, JsError> {
        let theme = theme.map(|name| Theme::from_name(&name).ok_or(JsError::new("no such theme")));
        let mut ids = BTreeSet::new();
        ids.extend(seen.iter().filter_map(|id| PuzzleId::from_text(id)));
        view(self.0.choose(theme.transpose()?, learner.0, |id| ids.contains(&id), seed.into()))
    }
}

/// A learner's rating, worked out from their first tries.
#[wasm_bindgen]
#[derive(Default)]
pub struct Learner(Rating);

#[wasm_bindgen]
impl Learner {
    /// A newcomer.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a first try at a puzzle with this rating.
    pub fn tried(&mut self, puzzle_rating: u16, solved: bool) {
        self.0 = self.0.after(puzzle_rating, solved);
    }

    /// The rating, rounded.
    pub fn rating(&self) -> u16 {
        self.0.value().round() as u16
    }
}

/// Every theme's name, the most basic first.
#[wasm_bindgen]
pub fn themes() -> Vec<String> {
    Theme::ALL.iter().map(|theme| theme.name().to_owned()).collect()
}

/// When a question comes back that on `day` was missed (`streak` 0) or answered on time for the
/// `streak`th time in a row. Never, once it is learnt.
#[wasm_bindgen(js_name = dueDay)]
pub fn due_day(day: i32, streak: u8) -> Option<i32> {
    let day = Day::from_number(day);
    let next = match streak.checked_sub(1) {
        None => Repetition::failed(day),
        Some(earlier) => Repetition::from_parts(earlier, day).solved(day)?,
    };
    Some(next.due().number())
}
