//! The rules of Four in a Row on a board of 7 columns and 6 rows.
//!
//! ```
//! use samok_rules::{Column, Game, Player, Status};
//!
//! let mut game: Game = "445566".parse()?;
//! assert_eq!(game.status(), Status::Turn(Player::One));
//!
//! let cell = game.play(Column::G)?;
//! assert_eq!(cell.to_string(), "g1");
//! assert_eq!(game.status(), Status::Won(Player::One));
//! assert_eq!(game.position().cells_in_four().to_string(), "d1 e1 f1 g1");
//!
//! let error = "4444444".parse::<Game>().unwrap_err();
//! assert_eq!(error.to_string(), "move 7: column 4 is full");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Position`] can only be reached by legal moves from the empty board, so every value is a
//! legal state. A [`Game`] adds the order of the moves.
//!
//! With the feature `serde`, a [`Player`] is 1 or 2, a [`Status`] is what it displays as, and a
//! [`GameEnd`] is `{"by": "four", "winner": 1}`.

#![cfg_attr(not(feature = "typescript"), no_std)]

mod cell;
mod cells;
mod end;
mod error;
mod game;
mod line;
mod player;
mod position;
#[cfg(feature = "serde")]
mod serialise;

pub use cell::{Cell, Column, Row};
pub use cells::{Cells, CellsIter};
pub use end::{EndedBy, GameEnd};
pub use error::{GameError, MoveError};
pub use game::{Game, Move};
pub use line::{Direction, Line};
pub use player::{ByPlayer, Player};
pub use position::{Position, Status};
