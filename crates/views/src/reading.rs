//! Positions as people paste them or set them up.

use samok_notation::{Options, game_from_stones, read_one};
use samok_rules::{ByPlayer, Cells};
use samok_text::Language;

views! {
    /// A game as digits, with a note if the input was doubtful; or why there is none, in words.
    #[serde(untagged)]
    pub enum Reading {
        Game { moves: String, note: Option<String> },
        Refused { error: String },
    }
}

/// Reads one position in any notation.
pub fn read_text(text: &str, language: Language) -> Reading {
    let read = read_one(text, Options::default());
    let note = read.note.map(|note| language.notation_note(&note));
    match read.game {
        Ok(game) => Reading::Game { moves: game.to_string(), note },
        Err(error) => Reading::Refused { error: language.notation_cause(&error.cause) },
    }
}

/// Finds moves that put each player's stones on these cells.
pub fn read_stones(stones: ByPlayer<Cells>, language: Language) -> Reading {
    match game_from_stones(stones) {
        Ok(game) => Reading::Game { moves: game.to_string(), note: None },
        Err(cause) => Reading::Refused { error: language.notation_cause(&cause) },
    }
}
