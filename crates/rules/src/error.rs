//! Why a move or a list of moves is refused.

use core::{error::Error, fmt};

use crate::Column;

/// Why a column cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The column holds six stones.
    ColumnFull(Column),
    /// The game has ended.
    GameOver,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnFull(column) => write!(f, "column {column} is full"),
            Self::GameOver => f.write_str("the game has ended"),
        }
    }
}

impl Error for MoveError {}

/// Why a move of a game is refused. Each `ply` is that move's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum GameError {
    /// The character is not a digit from 1 to 7.
    NoSuchColumn { ply: usize, found: char },
    /// The column holds six stones.
    ColumnFull { ply: usize, column: Column },
    /// The move before ended the game.
    GameOver { ply: usize },
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchColumn { ply, found } if found.is_ascii_graphic() => {
                write!(f, "move {ply}: there is no column {found}")
            }
            // As a code, since the character may be invisible or steer a terminal.
            Self::NoSuchColumn { ply, found } => {
                write!(f, "move {ply}: there is no column U+{:04X}", u32::from(found))
            }
            Self::ColumnFull { ply, column } => write!(f, "move {ply}: column {column} is full"),
            Self::GameOver { ply } => {
                write!(f, "move {ply}: the game ended at move {}", ply.saturating_sub(1))
            }
        }
    }
}

impl Error for GameError {}
