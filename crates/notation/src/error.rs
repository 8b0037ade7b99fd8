//! Why an input is refused.

use samok_rules::{Cell, Column, GameError};

use crate::Form;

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
    /// A move is 0, so columns may count from 0. Nothing after it is read.
    #[error("move {ply}: there is no column 0")]
    Zero { ply: usize },
    /// A number or a letter is off the board.
    #[error("move {ply}: there is no column {found:?}")]
    NoSuchColumn { ply: usize, found: String },
    /// Something else stands where a move should.
    #[error("move {ply}: {found:?} is not a column")]
    NotAMove { ply: usize, found: String },
    /// The column holds six stones.
    #[error("move {ply}: column {column} is full")]
    ColumnFull { ply: usize, column: Column },
    /// The move before ended the game.
    #[error("move {ply}: the game is already over")]
    GameOver { ply: usize },
    /// A move names a cell in which its stone does not land.
    #[error("move {ply}: the stone lands on {lands}, not on {named:?}")]
    WrongCell { ply: usize, named: String, lands: Cell },
    /// A move number is out of sequence.
    #[error("move number {found} stands where {expected} should")]
    Numbering { expected: usize, found: usize },
    /// A move number has too few or too many moves after it.
    #[error("move number {number} has too few or too many moves")]
    MovesPerNumber { number: usize },
    /// A stone has an empty cell under it.
    #[error("{cell} has nothing under it")]
    Floating { cell: Cell },
    /// The stones hang from the top row.
    #[error("the board looks upside down")]
    UpsideDown,
    /// The players cannot have taken turns.
    #[error("{more} stones against {fewer}: the players cannot have taken turns")]
    Counts { more: usize, fewer: usize },
    /// Both players have a stone in one cell.
    #[error("both players have a stone on {cell}")]
    Overlap { cell: Cell },
    /// Both players have four in a line.
    #[error("both players have four in a row")]
    BothWon,
    /// No last move makes all of the lines of four.
    #[error("play went on after four in a row")]
    PlayedOn,
    /// No order of moves reaches the board.
    #[error("no order of moves reaches this board")]
    Unreachable,
    /// Moves reach the board only if the other side began.
    #[error("no order of moves reaches this board, unless the other side began")]
    OtherSideBegan,
    /// A flat board does not have 42 cells.
    #[error("the board has {cells} cells, not 42")]
    CellCount { cells: usize },
    /// A grid is not 7 by 6.
    #[error("the grid is {columns} x {rows}, not 7 x 6")]
    GridSize { columns: usize, rows: usize },
    /// A row is not as long as the others.
    #[error("a row has {cells} cells, not 7")]
    RowLength { cells: usize },
    /// A cell holds a mark that means nothing, or a third kind of stone.
    #[error("{found:?} is neither an empty cell nor one of the two kinds of stone")]
    UnknownMark { found: String },
    /// The input can be read as two different positions.
    #[error("this can be read as more than one position")]
    Ambiguous,
    /// The JSON is malformed or cut short.
    #[error("the JSON is malformed or cut short")]
    BadJson,
    /// The text, link or JSON holds no position.
    #[error("no position found")]
    NoPosition,
    /// The text holds a second position where one was wanted.
    #[error("there is more than one position")]
    SeveralPositions,
    /// The input is not in the form that was asked for.
    #[error("this is not in the form {:?}", form.name())]
    NotInForm { form: Form },
    /// A table's rows were read by a guess of who began, and the row on this line shows that the
    /// other side does. Nothing after it is read.
    #[error("line {line} shows that the other side began")]
    WrongGuess { line: usize },
    /// The moves were kept as a number, which lost digits.
    #[error("the moves were rounded to a number")]
    Rounded,
    /// An array has a plane for each player.
    #[error("the board is split into planes")]
    Planes,
    /// The game is won by a line of another length.
    #[error("this game needs {length} in a row, not 4")]
    InARow { length: usize },
    /// Other text shares its lines with the rows of a grid.
    #[error("other text stands beside the board")]
    TextBesideGrid,
    /// A quoted field of a table does not end.
    #[error("a quotation mark is not closed")]
    OpenQuote,
    /// The input is longer than this many bytes.
    #[error("longer than the limit of {limit} bytes")]
    TooLong { limit: usize },
}

impl Cause {
    /// Whether this refusal casts doubt on the other inputs too.
    pub const fn ends_run(&self) -> bool {
        matches!(self, Self::Zero { .. } | Self::WrongGuess { .. })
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
