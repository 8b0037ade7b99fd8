//! Browser bindings for Today, a learner's progress and worksheets.
//!
//! Worksheets are here because this module reads the puzzle set too, and no first move waits for it.

use samok_learn::drill::Learner;
use samok_learn::habits::Reviewed;
use samok_learn::levels::{self, Ladder, LevelStanding};
use samok_learn::progress::{self, Diary, PuzzleProgress, Today};
use samok_learn::round::DayRound;
use samok_learn::worksheet::{self, SheetChoices, SheetWish, Worksheet};
use samok_puzzles::PuzzleSet;
use samok_views::record::GameRecords;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a learner stands today.
#[wasm_bindgen]
pub fn today(diary: Ts<Diary>) -> Result<Ts<Today>, JsError> {
    Ok(diary.to_rust()?.today().into_ts()?)
}

/// The games that the coach should go through before a round is dealt.
#[wasm_bindgen(js_name = toReview)]
pub fn to_review(diary: Ts<Diary>) -> Result<Ts<GameRecords>, JsError> {
    Ok(GameRecords { games: diary.to_rust()?.to_review() }.into_ts()?)
}

/// Today's round. Throws unless the bytes are a whole set.
#[wasm_bindgen(js_name = dealRound)]
pub fn deal_round(
    diary: Ts<Diary>,
    reviewed: Vec<Ts<Reviewed>>,
    set: &[u8],
) -> Result<Ts<DayRound>, JsError> {
    let reviewed = reviewed.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
    Ok(diary.to_rust()?.deal(&reviewed, &PuzzleSet::from_bytes(set)?).into_ts()?)
}

/// The round with what has been done since. Without the set, drills stay as they are.
#[wasm_bindgen(js_name = advanceRound)]
pub fn advance_round(
    diary: Ts<Diary>,
    round: Ts<DayRound>,
    set: Option<Vec<u8>>,
) -> Result<Ts<DayRound>, JsError> {
    let set = set.as_deref().map(PuzzleSet::from_bytes).transpose()?;
    Ok(diary.to_rust()?.advance(round.to_rust()?, set.as_ref()).into_ts()?)
}

/// The level to play next, and those that the kept games have beaten.
#[wasm_bindgen]
pub fn standing(diary: Ts<Diary>) -> Result<Ts<LevelStanding>, JsError> {
    Ok(diary.to_rust()?.standing().into_ts()?)
}

/// The record against each level.
#[wasm_bindgen]
pub fn ladder(records: Ts<GameRecords>) -> Result<Ts<Ladder>, JsError> {
    Ok(levels::ladder(&records.to_rust()?.games).into_ts()?)
}

/// Mastery by theme, and the rating. Throws unless the bytes are a whole set.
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
