//! Why an input is refused.

use std::fmt;

use samok_rules::{Cell, Column, GameError};

use crate::Form;

/// A refusal. It displays for logs; `samok-text` words it for people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with an input. Each `ply` is a move's number, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
    /// A move is 0, so columns may count from 0. Nothing after it is read.
    Zero { ply: usize },
    /// A number or a letter is off the board.
    NoSuchColumn { ply: usize, found: String },
    /// Something else stands where a move should.
    NotAMove { ply: usize, found: String },
    /// The column holds six stones.
    ColumnFull { ply: usize, column: Column },
    /// The move before ended the game.
    GameOver { ply: usize },
    /// A move names a cell in which its stone does not land.
    WrongCell { ply: usize, named: String, lands: Cell },
    /// A move number is out of sequence.
    Numbering { expected: usize, found: usize },
    /// A move number has too few or too many moves after it.
    MovesPerNumber { number: usize },
    /// A stone has an empty cell under it.
    Floating { cell: Cell },
    /// The stones hang from the top row.
    UpsideDown,
    /// The players cannot have taken turns.
    Counts { more: usize, fewer: usize },
    /// Both players have a stone in one cell.
    Overlap { cell: Cell },
    /// Both players have four in a line.
    BothWon,
    /// No last move makes all of the lines of four.
    PlayedOn,
    /// No order of moves reaches the board.
    Unreachable,
    /// Moves reach the board only if the other side began.
    OtherSideBegan,
    /// A flat board does not have 42 cells.
    CellCount { cells: usize },
    /// A grid is not 7 by 6.
    GridSize { columns: usize, rows: usize },
    /// A row is not as long as the others.
    RowLength { cells: usize },
    /// A cell holds a mark that means nothing, or a third kind of stone.
    UnknownMark { found: String },
    /// The input can be read as two different positions.
    Ambiguous,
    /// The JSON is malformed or cut short.
    BadJson,
    /// The text, link or JSON holds no position.
    NoPosition,
    /// The text holds a second position where one was wanted.
    SeveralPositions,
    /// The input is not in the form that was asked for.
    NotInForm { form: Form },
    /// The input is longer than this many bytes.
    TooLong { limit: usize },
}

impl Cause {
    /// Whether this refusal casts doubt on the other inputs too.
    pub const fn ends_run(&self) -> bool {
        matches!(self, Self::Zero { .. })
    }
}

impl From<GameError> for Cause {
    fn from(error: GameError) -> Self {
        match error {
            GameError::NoSuchColumn { ply, found } => {
                Self::NoSuchColumn { ply, found: found.into() }
            }
            GameError::ColumnFull { ply, column } => Self::ColumnFull { ply, column },
            GameError::GameOver { ply } => Self::GameOver { ply },
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {:?}", self.line, self.cause)
    }
}

impl std::error::Error for Error {}
