//! Seven computer opponents for Four in a Row.
//!
//! ```
//! use samok_bots::{Level, choose_unaided};
//! use samok_rules::{Column, Game};
//!
//! let game: Game = "17171".parse()?;
//! let level = Level::from_number(3).unwrap();
//! assert_eq!(choose_unaided(&game, level, 2024), Some(Column::A));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A move depends on the position, the level and the seed alone, on every platform. Keep one seed
//! for a whole game, and take a new one for the next.

mod dice;
mod level;
mod lookahead;
mod perfect;
mod personality;
mod sight;

use samok_rules::{Column, Game};
use samok_solver::{Query, Stopped};

use dice::Dice;
pub use level::{Level, suggest_level};
pub use perfect::book_parts;
use personality::Personality;

/// The move of a level, or `None` if the game is over. Only [`Level::PERFECT`] uses the query.
///
/// What the solver's table or book holds changes how long this takes, never the move.
pub fn choose(
    query: &Query,
    game: &Game,
    level: Level,
    seed: u64,
) -> Result<Option<Column>, Stopped> {
    if level == Level::PERFECT {
        perfect::choose(query, game.position(), Dice::new(seed, game.position()))
    } else {
        Ok(choose_unaided(game, level, seed))
    }
}

/// A defence to practise against, unless the game is over. It is as firm as [`Level::PERFECT`], and
/// in a lost position more varied.
pub fn defend(query: &Query, game: &Game, seed: u64) -> Result<Option<Column>, Stopped> {
    perfect::vary(query, game.position(), Dice::new(seed, game.position()))
}

/// Like [`choose`] without a solver: `None` if the game is over or the level is [`Level::PERFECT`].
pub fn choose_unaided(game: &Game, level: Level, seed: u64) -> Option<Column> {
    Personality::of(level)?.choose(game.position(), Dice::new(seed, game.position()))
}
