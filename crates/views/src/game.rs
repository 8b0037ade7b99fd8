//! A game as a page shows it.

use samok_coach::Mark;
use samok_rules::{Cells, Column, Game, GameEnd, Move, Player, Position, Status};

use crate::scene::Scene;

views! {
    /// Everything that a page needs to draw a game.
    pub struct GameView {
        /// The columns played, as digits.
        pub moves: String,
        pub status: Status,
        pub turn: Option<Player>,
        pub end: Option<GameEnd>,
        pub history: Vec<PlayedMove>,
        pub scene: Scene,
    }

    /// One move that was played.
    pub struct PlayedMove {
        pub cell: String,
        pub column: u8,
        pub player: Player,
    }
}

impl From<Move> for PlayedMove {
    fn from(Move { cell, player, .. }: Move) -> Self {
        Self { cell: cell.to_string(), column: cell.column().number(), player }
    }
}

impl GameView {
    /// The game as its stones show it.
    pub fn of(game: &Game) -> Self {
        Self::ended(game, GameEnd::on_board(game.position()))
    }

    /// The game with marks drawn on it.
    pub fn marked(game: &Game, marks: impl IntoIterator<Item = Mark>) -> Self {
        let mut view = Self::of(game);
        marks.into_iter().for_each(|mark| view.scene.mark(mark));
        view
    }

    /// The game with an end that [fits](GameEnd::fits) it, or none if it goes on.
    pub fn ended(game: &Game, end: Option<GameEnd>) -> Self {
        let status = end.map_or(game.status(), GameEnd::status);
        Self {
            moves: game.to_string(),
            status,
            turn: status.turn(),
            end,
            history: game.moves().map(PlayedMove::from).collect(),
            scene: Scene::new(game, status),
        }
    }
}

/// The names of these cells, such as `d1`.
pub fn names(cells: Cells) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// The columns that these digits name.
pub fn columns(digits: &str) -> impl Iterator<Item = Column> {
    digits.bytes().filter_map(|digit| Column::from_number(digit.wrapping_sub(b'0')))
}

/// The cells in which a player can make four at once.
pub fn wins(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}
