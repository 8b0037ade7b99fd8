//! The questions that a page can ask.
//!
//! One that takes `nodes` gives nothing if they run out, and asking again goes on from there.

use samok_bots::Level;
use samok_rules::{ByPlayer, Cell, Cells, Column, Game};
use samok_solver::{Query, Stopped};
use samok_views::analysis::{self, ColumnScores, PositionView};
use samok_views::game::End;
use samok_views::hint::{self, HintView};
use samok_views::reading::{self, Reading};
use samok_views::record::GameRecords;
use samok_views::review::{self, Mistakes, ReviewView, TriedMove};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;

type Sliced<T> = Result<Option<T>, JsError>;

impl Engine {
    pub(crate) fn slice(&self, nodes: u32) -> Query<'_> {
        self.solver.query().node_limit(nodes.into())
    }
}

/// An answer that some positions do not have. To ask about one of those is an error.
fn required<T>(answer: Result<Option<T>, Stopped>) -> Sliced<T> {
    let missing = || JsError::new("this position has no such answer");
    answer.ok().map(|answer| answer.ok_or_else(missing)).transpose()
}

/// A view for the page, if the search came to its end.
macro_rules! for_page {
    ($answer:expr) => {
        Ok($answer.map(|view| view.into_ts()).transpose()?)
    };
}

#[wasm_bindgen]
impl Engine {
    /// What each column leads to.
    pub fn scores(&self, moves: &str, nodes: u32) -> Result<Option<Ts<ColumnScores>>, JsError> {
        let position = moves.parse::<Game>()?.position();
        for_page!(analysis::column_scores(&self.slice(nodes), position).ok())
    }

    /// Why each column leads where it does.
    pub fn explain(&self, moves: &str, nodes: u32) -> Result<Option<Ts<PositionView>>, JsError> {
        for_page!(analysis::explain(&self.slice(nodes), &moves.parse()?, self.language).ok())
    }

    /// A hint for the player to move. Throws if the game is over.
    pub fn hint(&self, moves: &str, nodes: u32) -> Result<Option<Ts<HintView>>, JsError> {
        for_page!(required(hint::hint(&self.slice(nodes), &moves.parse()?))?)
    }

    /// Every move of a game, graded. `end` is for a game that ended away from the board.
    pub fn review(
        &self,
        moves: &str,
        end: Option<Ts<End>>,
        nodes: u32,
    ) -> Result<Option<Ts<ReviewView>>, JsError> {
        let end = end.map(|end| end.to_rust()).transpose()?.and_then(End::checked);
        for_page!(review::review(&self.slice(nodes), &moves.parse()?, end, self.language).ok())
    }

    /// The common mistakes that were made in a game.
    pub fn mistakes(&self, moves: &str, nodes: u32) -> Result<Option<Ts<Mistakes>>, JsError> {
        for_page!(review::mistakes(&self.slice(nodes), &moves.parse()?).ok())
    }

    /// The judgement of the last move. Throws if there is none.
    #[wasm_bindgen(js_name = tryMove)]
    pub fn try_move(&self, moves: &str, nodes: u32) -> Result<Option<Ts<TriedMove>>, JsError> {
        for_page!(required(review::try_move(&self.slice(nodes), &moves.parse()?, self.language))?)
    }

    /// The columns of best play to the end of the game.
    #[wasm_bindgen(js_name = bestLine)]
    pub fn best_line(&self, moves: &str, nodes: u32) -> Result<Option<Vec<u8>>, JsError> {
        let line = self.slice(nodes).best_line(moves.parse::<Game>()?.position()).ok();
        Ok(line.map(|line| line.iter().map(|column| column.number()).collect()))
    }

    /// The column that a level plays, in a list that is empty if the game is over.
    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(
        &self,
        moves: &str,
        level: u8,
        seed: u32,
        nodes: u32,
    ) -> Result<Option<Vec<u8>>, JsError> {
        let level = Level::from_number(level).ok_or_else(|| JsError::new("no such level"))?;
        let column = samok_bots::choose(&self.slice(nodes), &moves.parse()?, level, seed.into());
        Ok(column.ok().map(|column| column.into_iter().map(Column::number).collect()))
    }

    /// Reads one position in any notation.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&self, text: &str) -> Result<Ts<Reading>, JsError> {
        Ok(reading::read_text(text, self.language).into_ts()?)
    }

    /// Finds moves that put each player's stones on these cells.
    #[wasm_bindgen(js_name = readStones)]
    pub fn read_stones(&self, one: Vec<String>, two: Vec<String>) -> Result<Ts<Reading>, JsError> {
        let stones = ByPlayer { one: cells(&one)?, two: cells(&two)? };
        Ok(reading::read_stones(stones, self.language).into_ts()?)
    }
}

/// The level to play next, unless none of the games was against the computer.
#[wasm_bindgen(js_name = suggestLevel)]
pub fn suggest_level(records: Ts<GameRecords>) -> Result<Option<u8>, JsError> {
    Ok(records.to_rust()?.suggested_level().map(Level::number))
}

fn cells(names: &[String]) -> Result<Cells, JsError> {
    let cells: Option<Cells> = names.iter().map(|name| Cell::from_name(name)).collect();
    cells.ok_or_else(|| JsError::new("no such cell"))
}
