//! Positions as people paste them or set them up.

use samok_notation::{Options, game_from_stones, read_one};
use samok_rules::{ByPlayer, Cell, Cells};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;

/// A game as digits, with a note if the input was doubtful; or why there is none, in words.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Game {
        moves: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        note: Option<String>,
    },
    Refused {
        error: String,
    },
}

#[wasm_bindgen]
impl Engine {
    /// Reads one position in any notation.
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&self, text: &str) -> Result<Ts<Reading>, JsError> {
        let read = read_one(text, Options::default());
        let note = read.note.map(|note| self.language.notation_note(&note));
        let reading = match read.game {
            Ok(game) => Reading::Game { moves: game.to_string(), note },
            Err(error) => Reading::Refused { error: self.language.notation_cause(&error.cause) },
        };
        Ok(reading.into_ts()?)
    }

    /// Finds moves that put each player's stones on these cells.
    #[wasm_bindgen(js_name = readStones)]
    pub fn read_stones(&self, one: Vec<String>, two: Vec<String>) -> Result<Ts<Reading>, JsError> {
        let reading = match game_from_stones(ByPlayer { one: cells(&one)?, two: cells(&two)? }) {
            Ok(game) => Reading::Game { moves: game.to_string(), note: None },
            Err(cause) => Reading::Refused { error: self.language.notation_cause(&cause) },
        };
        Ok(reading.into_ts()?)
    }
}

fn cells(names: &[String]) -> Result<Cells, JsError> {
    let cells: Option<Cells> = names.iter().map(|name| Cell::from_name(name)).collect();
    cells.ok_or_else(|| JsError::new("no such cell"))
}
