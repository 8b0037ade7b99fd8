//! Browser bindings for the opening explorer and trainer. The scores come from the engine.

use samok_learn::openings::{
    self, Deed, Departure, Exploration, RepertoireMap, Studies, Training, TrainingStep,
    TrainingView, Traps,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Found<T> = Result<Option<Ts<T>>, JsError>;

fn for_page<T: Tsify + serde::Serialize>(found: Option<T>) -> Found<T> {
    Ok(found.map(|it| it.into_ts()).transpose()?)
}

/// The position after `moves`, given the exact score of each legal column from the left.
#[wasm_bindgen]
pub fn explore(moves: &str, scores: &[i8]) -> Result<Ts<Exploration>, JsError> {
    Ok(openings::explore(&moves.parse()?, scores).into_ts()?)
}

/// The common traps.
#[wasm_bindgen]
pub fn traps() -> Result<Ts<Traps>, JsError> {
    Ok(openings::traps().into_ts()?)
}

/// One side's moves to remember. The page fetches them, and only when it needs them.
#[wasm_bindgen]
pub struct Repertoire(openings::Repertoire);

#[wasm_bindgen]
impl Repertoire {
    /// Throws unless the text is a repertoire.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsError> {
        openings::Repertoire::read(text).map(Self).ok_or_else(|| JsError::new("not a repertoire"))
    }

    /// What is learnt and what is due, and how many games that covers.
    pub fn map(&self, studies: Ts<Studies>) -> Result<Ts<RepertoireMap>, JsError> {
        Ok(self.0.map(&studies.to_rust()?).into_ts()?)
    }

    /// A position that is due, if there is one.
    #[wasm_bindgen(js_name = nextDue)]
    pub fn next_due(&self, studies: Ts<Studies>) -> Result<Option<Ts<Training>>, JsError> {
        for_page(self.0.next_due(&studies.to_rust()?))
    }

    /// The next line to learn, unless all are learnt.
    #[wasm_bindgen(js_name = nextLine)]
    pub fn next_line(
        &self,
        studies: Ts<Studies>,
        chapter: Option<String>,
    ) -> Result<Option<Ts<Training>>, JsError> {
        for_page(self.0.next_line(&studies.to_rust()?, chapter.as_deref()))
    }

    /// The likeliest line through a position, if that has an entry.
    #[wasm_bindgen(js_name = lineThrough)]
    pub fn line_through(
        &self,
        studies: Ts<Studies>,
        moves: &str,
    ) -> Result<Option<Ts<Training>>, JsError> {
        for_page(self.0.line_through(&studies.to_rust()?, &moves.parse()?))
    }

    /// How a training stands, unless it is not one of this repertoire.
    pub fn train(
        &self,
        training: Ts<Training>,
        studies: Ts<Studies>,
    ) -> Result<Option<Ts<TrainingView>>, JsError> {
        for_page(self.0.train(&training.to_rust()?, &studies.to_rust()?))
    }

    /// What a deed does, unless it cannot be done.
    pub fn act(
        &self,
        training: Ts<Training>,
        studies: Ts<Studies>,
        deed: Ts<Deed>,
    ) -> Result<Option<Ts<TrainingStep>>, JsError> {
        for_page(self.0.act(&training.to_rust()?, &studies.to_rust()?, deed.to_rust()?))
    }

    /// Where Red left the strategy in a game, if they did.
    pub fn departure(
        &self,
        moves: &str,
        studies: Ts<Studies>,
    ) -> Result<Option<Ts<Departure>>, JsError> {
        for_page(self.0.departure(&moves.parse()?, &studies.to_rust()?))
    }
}
