//! Positions as people paste them or set them up.

use samok_notation::{Alternative, Cause, Options, Symbol, game_from_stones, read_one};
use samok_rules::{ByPlayer, Cells};
use samok_text::Language;

views! {
    /// A game as digits, of which the first `setup` only build a board; or why there is none.
    #[serde(untagged)]
    pub enum Reading {
        Game { moves: String, setup: usize },
        Refused { error: String },
    }

    /// One of the games that a doubtful text could mean.
    pub struct Meaning {
        /// What must hold for it, in words.
        pub way: String,
        pub moves: String,
        pub setup: usize,
    }

    /// What a pasted text means, and what else it would mean if it were taken another way.
    pub struct Pasted {
        pub reading: Reading,
        /// If the text is refused for having several meanings, those.
        pub meanings: Vec<Meaning>,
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
    let meaning = |Alternative { ways, game, setup }: &Alternative| Meaning {
        way: language.notation_ways(ways),
        moves: game.to_string(),
        setup: *setup,
    };
    let meanings = match plain.game.as_ref().map_err(|error| &error.cause) {
        Err(Cause::Doubt(alternatives)) => alternatives.iter().map(meaning).collect(),
        _ => Vec::new(),
    };
    let position = |read: &samok_notation::Reading| Some(read.game.as_ref().ok()?.position());
    let is_other = |other: &samok_notation::Reading| {
        meanings.is_empty() && other.game.is_ok() && position(other) != position(&plain)
    };
    let began = |symbol| read(&|options| options.first = Some(symbol));
    let worded = |read: samok_notation::Reading| match read.game {
        Ok(game) => Reading::Game { moves: game.to_string(), setup: read.setup },
        Err(error) => Reading::Refused { error: language.notation_cause(&error.cause) },
    };
    Pasted {
        from_zero: Some(read(&|options| options.zero_based = true)).filter(is_other).map(worded),
        other_began: [Symbol::O, Symbol::X].into_iter().map(began).find(is_other).map(worded),
        reading: worded(plain),
        meanings,
    }
}

/// Finds moves that put each player's stones on these cells.
pub fn read_stones(stones: ByPlayer<Cells>, language: Language) -> Reading {
    match game_from_stones(stones) {
        Ok(game) => Reading::Game { moves: game.to_string(), setup: game.columns().len() },
        Err(cause) => Reading::Refused { error: language.notation_cause(&cause) },
    }
}
