//! A game as a page shows it.

use samok_coach::Mark;
use samok_rules::{Cells, Column, Game, GameEnd, Move, Player, Position, Status};
use serde::Deserialize;

use crate::scene::Scene;

views! {
    /// Player 1 or Player 2.
    #[derive(Copy, Deserialize)]
    #[serde(transparent)]
    pub struct Side(#[cfg_attr(feature = "typescript", tsify(type = "1 | 2"))] u8);

    /// Whose turn it is, or how the game came out.
    #[derive(Copy)]
    pub enum GameStatus {
        #[serde(rename = "turn-1")]
        Turn1,
        #[serde(rename = "turn-2")]
        Turn2,
        #[serde(rename = "won-1")]
        Won1,
        #[serde(rename = "won-2")]
        Won2,
        #[serde(rename = "draw")]
        Draw,
    }

    /// What ended a game.
    #[derive(Copy, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum EndedBy {
        Four,
        FullBoard,
        Resignation,
        Time,
        Decision,
    }

    /// How a game ended. A draw has no winner.
    #[derive(Copy, Deserialize)]
    pub struct End {
        pub by: EndedBy,
        pub winner: Option<Side>,
    }

    /// Everything that a page needs to draw a game.
    pub struct GameView {
        /// The columns played, as digits.
        pub moves: String,
        pub status: GameStatus,
        pub turn: Option<Side>,
        pub end: Option<End>,
        pub history: Vec<PlayedMove>,
        pub scene: Scene,
    }

    /// One move that was played.
    pub struct PlayedMove {
        pub cell: String,
        pub column: u8,
        pub player: Side,
    }
}

impl Side {
    /// The player. A number that was read from outside counts as Player 2 unless it is 1.
    pub const fn player(self) -> Player {
        if self.0 == 1 { Player::One } else { Player::Two }
    }
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        Self(player.number())
    }
}

impl From<Status> for GameStatus {
    fn from(status: Status) -> Self {
        match status {
            Status::Turn(Player::One) => Self::Turn1,
            Status::Turn(Player::Two) => Self::Turn2,
            Status::Won(Player::One) => Self::Won1,
            Status::Won(Player::Two) => Self::Won2,
            Status::Draw => Self::Draw,
        }
    }
}

impl From<GameEnd> for End {
    fn from(end: GameEnd) -> Self {
        let by = match end {
            GameEnd::Four { .. } => EndedBy::Four,
            GameEnd::FullBoard => EndedBy::FullBoard,
            GameEnd::Resignation { .. } => EndedBy::Resignation,
            GameEnd::Time { .. } => EndedBy::Time,
            GameEnd::Decision { .. } => EndedBy::Decision,
            _ => unreachable!("a new end needs a view"),
        };
        Self { by, winner: end.winner().map(Side::from) }
    }
}

impl End {
    /// The same as the rules have it, unless a draw has a winner or a win has none.
    pub fn checked(self) -> Option<GameEnd> {
        match (self.by, self.winner.map(Side::player)) {
            (EndedBy::Four, winner) => Some(GameEnd::Four { winner: winner? }),
            (EndedBy::FullBoard, winner) => winner.is_none().then_some(GameEnd::FullBoard),
            (EndedBy::Resignation, winner) => Some(GameEnd::Resignation { winner: winner? }),
            (EndedBy::Time, winner) => Some(GameEnd::Time { winner: winner? }),
            (EndedBy::Decision, winner) => Some(GameEnd::Decision { winner }),
        }
    }
}

impl From<Move> for PlayedMove {
    fn from(Move { cell, player, .. }: Move) -> Self {
        Self { cell: cell.to_string(), column: cell.column().number(), player: player.into() }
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
            status: status.into(),
            turn: status.turn().map(Side::from),
            end: end.map(End::from),
            history: game.moves().map(PlayedMove::from).collect(),
            scene: Scene::new(game, status),
        }
    }
}

pub(crate) fn names(cells: Cells) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// The columns that these digits name.
pub(crate) fn columns(digits: &str) -> impl Iterator<Item = Column> {
    digits.bytes().filter_map(|digit| Column::from_number(digit.wrapping_sub(b'0')))
}

/// The cells in which a player can make four at once.
pub(crate) fn wins(position: Position, player: Player) -> Cells {
    position.threats(player) & position.playable()
}
