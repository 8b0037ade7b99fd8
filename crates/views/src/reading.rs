//! Positions as people paste them or set them up.

use samok_notation::{Options, Symbol, game_from_stones, read_one};
use samok_rules::{ByPlayer, Cells};
use samok_text::Language;

views! {
    /// A game as digits, of which the first `setup` only build a board, with a note if the input
    /// was doubtful; or why there is none, in words.
    #[serde(untagged)]
    pub enum Reading {
        Game { moves: String, setup: usize, note: Option<String> },
        Refused { error: String },
    }

    /// What a pasted text means, and what else it would mean if it were taken another way.
    pub struct Pasted {
        pub reading: Reading,
        /// With columns counted from 0.
        pub from_zero: Option<Reading>,
        /// If the other colour began.
        pub other_began: Option<Reading>,
    }
}

/// Reads one position in any notation.
pub fn read_text(text: &str, language: Language) -> Pasted {
    let read = |change: &dyn Fn(&mut Options)| {
        let mut options = Options::default();
        options.is_one_game = true;
        change(&mut options);
        read_one(text, options)
    };
    let plain = read(&|_| ());
    let position = |read: &samok_notation::Reading| Some(read.game.as_ref().ok()?.position());
    let is_other =
        |other: &samok_notation::Reading| other.game.is_ok() && position(other) != position(&plain);
    let began = |symbol| read(&|options| options.first = Some(symbol));
    let chosen = |read: samok_notation::Reading| match worded(&read, language) {
        // Whoever chooses a way needs no warning about it.
        Reading::Game { moves, setup, .. } => Reading::Game { moves, setup, note: None },
        refused => refused,
    };
    Pasted {
        reading: worded(&plain, language),
        from_zero: Some(read(&|options| options.zero_based = true)).filter(is_other).map(chosen),
        other_began: [Symbol::O, Symbol::X].into_iter().map(began).find(is_other).map(chosen),
    }
}

fn worded(read: &samok_notation::Reading, language: Language) -> Reading {
    let note = read.note.as_ref().map(|note| language.notation_note(note));
    match &read.game {
        Ok(game) => Reading::Game { moves: game.to_string(), setup: read.setup, note },
        Err(error) => Reading::Refused { error: language.notation_cause(&error.cause) },
    }
}

/// Finds moves that put each player's stones on these cells.
pub fn read_stones(stones: ByPlayer<Cells>, language: Language) -> Reading {
    match game_from_stones(stones) {
        Ok(game) => {
            Reading::Game { moves: game.to_string(), setup: game.columns().len(), note: None }
        }
        Err(cause) => Reading::Refused { error: language.notation_cause(&cause) },
    }
}
