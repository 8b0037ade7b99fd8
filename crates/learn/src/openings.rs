//! The first moves: exploring them, and learning a repertoire that ends in plans.
//!
//! ```
//! use samok_learn::openings::Repertoire;
//! use samok_rules::{Column, Game, Player};
//!
//! let red = Repertoire::shipped(Player::One);
//! let entry = red.entry("44".parse::<Game>()?.position()).unwrap();
//! assert_eq!(entry.answer().cell.column(), Column::D);
//! # Ok::<(), samok_rules::GameError>(())
//! ```

mod chapters;
mod deeds;
mod departure;
mod explorer;
mod lines;
mod next;
mod reason;
mod repertoire;
mod studies;
mod trainer;

use samok_rules::{Column, Game, Position};

pub use self::chapters::{ChapterStanding, RepertoireMap};
pub use self::deeds::{Deed, TrainingStep};
pub use self::departure::{Departure, DepartureKind};
pub use self::explorer::{Exploration, OpeningMove, Trap, Traps, explore, likely_moves, traps};
pub use self::lines::Reached;
pub use self::reason::{MoveReason, Purpose};
pub use self::repertoire::{Entry, Repertoire, Then};
pub use self::studies::{Stage, Studied, Studies, first_release};
pub use self::trainer::{Training, TrainingKind, TrainingPhase, TrainingView};

/// The one of a position and its mirror image that stands for both.
pub fn canonical(position: Position) -> Position {
    position.min(position.mirrored())
}

/// A game with one more stone, if that can be played.
pub fn after(game: &Game, column: Column) -> Option<Game> {
    let mut next = game.clone();
    next.play(column).ok().map(|_| next)
}

fn mirrored(game: &Game) -> Game {
    Game::from_columns(game.columns().iter().map(|column| column.mirrored()))
        .expect("the mirror image of a game is a game")
}
