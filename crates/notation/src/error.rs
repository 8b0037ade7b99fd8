//! Why an input is refused.

use samok_rules::{Cell, Column, GameError};

use crate::{Alternative, Form};

/// A refusal. It displays in English; `samok-text` has it in every language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Error {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with an input. Each `ply` is a move's number, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Cause {
    #[error("move {ply}: there is no column 0")]
    Zero { ply: usize },
    #[error("move {ply}: there is no column {found:?}")]
    NoSuchColumn { ply: usize, found: String },
    #[error("move {ply}: {found:?} is not a column")]
    NotAMove { ply: usize, found: String },
    #[error("move {ply}: column {column} is full")]
    ColumnFull { ply: usize, column: Column },
    #[error("move {ply}: the game is already over")]
    GameOver { ply: usize },
    #[error("move {ply}: the stone lands on {lands}, not on {named:?}")]
    WrongCell { ply: usize, named: String, lands: Cell },
    #[error("move number {found} stands where {expected} should")]
    Numbering { expected: usize, found: usize },
    #[error("move number {number} has too few or too many moves")]
    MovesPerNumber { number: usize },
    #[error("{cell} has nothing under it")]
    Floating { cell: Cell },
    #[error("{more} stones against {fewer}: the players cannot have taken turns")]
    Counts { more: usize, fewer: usize },
    #[error("both players have a stone on {cell}")]
    Overlap { cell: Cell },
    #[error("both players have four in a row")]
    BothWon,
    #[error("play went on after four in a row")]
    PlayedOn,
    #[error("no order of moves reaches this board")]
    Unreachable,
    #[error("no order of moves reaches this board, unless the other side began")]
    OtherSideBegan,
    #[error("the board needs 42 cells, and has {cells}")]
    CellCount { cells: usize },
    #[error("the grid is {columns} x {rows}, not 7 x 6")]
    GridSize { columns: usize, rows: usize },
    #[error("a row needs 7 cells, and has {cells}")]
    RowLength { cells: usize },
    #[error("{found:?} is neither an empty cell nor one of the two kinds of stone")]
    UnknownMark { found: String },
    #[error("{mark:?} is said to be to move, but has more stones")]
    WrongTurn { mark: String },
    #[error("this can be read in {} ways", .0.len())]
    Doubt(Vec<Alternative>),
    #[error("this can be read as more than one position")]
    Ambiguous,
    #[error("the JSON is malformed or cut short")]
    BadJson,
    #[error("no position found")]
    NoPosition,
    #[error("there is more than one position")]
    SeveralPositions,
    #[error("this is not in the form {:?}", form.name())]
    NotInForm { form: Form },
    /// Only a stream has this, since its earlier lines cannot wait.
    #[error("this shows that line {line} was misread")]
    Misread { line: usize },
    #[error("the moves were rounded to a number")]
    Rounded,
    #[error("the board is split into planes")]
    Planes,
    #[error("this game needs {length} in a row, not 4")]
    InARow { length: usize },
    #[error("other text stands beside the board")]
    TextBesideGrid,
    #[error("the row and its header differ in fields: {fields} against {expected}")]
    FieldCount { fields: usize, expected: usize },
    #[error("the header above names neither moves nor a board")]
    UnknownHeader,
    #[error("a quotation mark is not closed")]
    OpenQuote,
    #[error("longer than the limit of {limit} bytes")]
    TooLong { limit: usize },
}

impl Cause {
    /// Whether this refusal casts doubt on the other inputs too. After a 0, all may count from 0.
    pub const fn ends_run(&self) -> bool {
        matches!(self, Self::Zero { .. } | Self::Misread { .. })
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
