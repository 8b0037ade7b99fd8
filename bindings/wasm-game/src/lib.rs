//! Browser bindings for the rules: the small module for a game in play or in review.
//!
//! Every function that takes `moves` throws unless they are the digits of a game.

use samok_rules::{EndedBy, Game, GameEnd, Player};
use samok_views::advice::AdviceView;
use samok_views::game::GameView;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The game as its stones show it.
#[wasm_bindgen]
pub fn view(moves: &str) -> Result<Ts<GameView>, JsError> {
    Ok(GameView::of(&moves.parse()?).into_ts()?)
}

/// The game with its end. Throws unless it [`can_end`] so.
#[wasm_bindgen(js_name = endedView)]
pub fn ended_view(
    moves: &str,
    #[wasm_bindgen(unchecked_param_type = "EndedBy")] by: &str,
    winner: Option<u8>,
) -> Result<Ts<GameView>, JsError> {
    let (game, end) = ended(moves, by, winner).ok_or_else(|| JsError::new("no such end"))?;
    Ok(GameView::ended(&game, Some(end)).into_ts()?)
}

/// Whether these are the digits of a game, finished or not.
#[wasm_bindgen(js_name = isGame)]
pub fn is_game(moves: &str) -> bool {
    moves.parse::<Game>().is_ok()
}

/// Whether these are the digits of a game that can have ended so.
#[wasm_bindgen(js_name = canEnd)]
pub fn can_end(moves: &str, by: &str, winner: Option<u8>) -> bool {
    ended(moves, by, winner).is_some()
}

fn ended(moves: &str, by: &str, winner: Option<u8>) -> Option<(Game, GameEnd)> {
    let game: Game = moves.parse().ok()?;
    let by = EndedBy::deserialize(StrDeserializer::<Error>::new(by)).ok()?;
    let end = GameEnd::new(by, winner.and_then(Player::from_number))?;
    end.fits(game.position()).then_some((game, end))
}

/// What the game page's coach says to the player to move.
#[wasm_bindgen]
pub fn advice(moves: &str) -> Result<Ts<AdviceView>, JsError> {
    Ok(samok_views::advice::advice(&moves.parse()?).into_ts()?)
}
