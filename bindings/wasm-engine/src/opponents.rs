//! The computer's moves, and the level to suggest.

use samok_bots::Level;
use samok_rules::{Column, Game};
use samok_solver::Outcome;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Engine;

/// A lost position is nearly always known from the book, and is asked about again each slice.
const GLANCE_NODES: u32 = 10_000;

/// The column that a level plays: none if the game is over.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ComputerMove {
    column: Option<u8>,
}

/// Games against the computer, oldest first.
#[derive(Deserialize, Tsify)]
pub struct PastGames {
    games: Vec<PastGame>,
}

/// How a game against a level ended for the person.
#[derive(Deserialize, Tsify)]
struct PastGame {
    level: u8,
    #[tsify(type = "'win' | 'draw' | 'loss'")]
    outcome: String,
}

#[wasm_bindgen]
impl Engine {
    /// A level's move. Gives nothing if its nodes run out, and asking again goes on.
    #[wasm_bindgen(js_name = computerMove)]
    pub fn computer_move(
        &self,
        moves: &str,
        level: u8,
        seed: u32,
        nodes: u32,
    ) -> Result<Option<Ts<ComputerMove>>, JsError> {
        let (game, level) = (moves.parse()?, level_of(level)?);
        let Ok(column) = samok_bots::choose(&self.slice(nodes), &game, level, seed.into()) else {
            return Ok(None);
        };
        Ok(Some(ComputerMove { column: column.map(Column::number) }.into_ts()?))
    }

    /// The missing parts of the book that a level's move reads. More follow if it proves lost.
    #[wasm_bindgen(js_name = partsForComputerMove)]
    pub fn parts_for_computer_move(
        &mut self,
        moves: &str,
        level: u8,
    ) -> Result<Vec<String>, JsError> {
        let position = moves.parse::<Game>()?.position();
        if level_of(level)? != Level::PERFECT || position.status().turn().is_none() {
            return Ok(Vec::new());
        }
        let is_lost = matches!(self.slice(GLANCE_NODES).outcome(position), Ok(Outcome::Loss));
        Ok(self.lacking(samok_bots::book_parts(position, is_lost)))
    }
}

/// The level to play next. Games against a level that this version lacks do not count.
#[wasm_bindgen(js_name = suggestLevel)]
pub fn suggest_level(past: Ts<PastGames>) -> Result<u8, JsError> {
    let result = |game: &PastGame| {
        let outcome = match game.outcome.as_str() {
            "win" => Outcome::Win,
            "loss" => Outcome::Loss,
            _ => Outcome::Draw,
        };
        Some((Level::from_number(game.level)?, outcome))
    };
    let results: Vec<_> = past.to_rust()?.games.iter().filter_map(result).collect();
    Ok(samok_bots::suggest_level(&results).number())
}

fn level_of(number: u8) -> Result<Level, JsError> {
    Level::from_number(number).ok_or_else(|| JsError::new("no such level"))
}
