//! The first moves: exploring them, and learning a repertoire.

mod explorer;
mod repertoire;
mod trainer;

use samok_rules::{Game, Position};

pub use self::explorer::{Exploration, OpeningMove, explore, likely_moves};
pub use self::repertoire::{Repertoire, Trap, Traps, Variation, is_forced};
pub use self::trainer::{
    RepertoireStanding, SideStanding, Studied, Studies, Training, TrainingPhase, TrainingView,
};

/// The one of a position and its mirror image that stands for both.
pub fn canonical(position: Position) -> Position {
    position.min(position.mirrored())
}

fn mirrored(game: &Game) -> Game {
    Game::from_columns(game.columns().iter().map(|column| column.mirrored()))
        .expect("the mirror image of a game is a game")
}
