//! `samok-rules`, as released.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Not, Sub, SubAssign};
use std::str::FromStr;

use samok_rules::{
    ByPlayer, Cell, Cells, CellsIter, Column, Direction, Game, GameError, Line, Move, MoveError,
    Player, Position, Row, Status,
};

use crate::checks::Auto;

// ByPlayer

const _: fn(ByPlayer<u8>) -> [u8; 2] = |it| [it.one, it.two];
const _: ByPlayer<u8> = ByPlayer { one: 1, two: 2 };
implements!(ByPlayer<u8>: Auto + Clone + Copy + Debug + Default + Eq + Hash);
implements!(ByPlayer<u8>: Index<Player, Output = u8> + IndexMut<Player> + Ord + PartialEq);
implements!(ByPlayer<u8>: PartialOrd);
implements!(ByPlayer<Box<dyn Debug>>: Index<Player, Output = Box<dyn Debug>> + IndexMut<Player>);

fn by_player_from_fn<T>(value: impl FnMut(Player) -> T) -> ByPlayer<T> {
    ByPlayer::from_fn(value)
}

// Cell

implements!(Cell: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd);
functions! {
    Cell:
    const fn new(column: Column, row: Row) -> Cell;
    fn from_name(name: &str) -> Option<Cell>;
    const fn column(self: Cell) -> Column;
    const fn row(self: Cell) -> Row;
    fn above(self: Cell) -> Option<Cell>;
    fn below(self: Cell) -> Option<Cell>;
}

// Cells

implements!(Cells: Auto + BitAnd<Output = Cells> + BitAndAssign + BitOr<Output = Cells>);
implements!(Cells: BitOrAssign + Clone + Copy + Debug + Default + Display + Eq + From<Cell>);
implements!(Cells: FromIterator<Cell> + Hash + IntoIterator<Item = Cell, IntoIter = CellsIter>);
implements!(Cells: Not<Output = Cells> + Ord + PartialEq + PartialOrd + Sub<Output = Cells>);
implements!(Cells: SubAssign);
const _: Cells = Cells::EMPTY;
const _: Cells = Cells::ALL;
const _: Cells = Cells::ODD_ROWS;
const _: Cells = Cells::EVEN_ROWS;
functions! {
    Cells:
    const fn from_bits(bits: u64) -> Cells;
    const fn bits(self: Cells) -> u64;
    const fn column(column: Column) -> Cells;
    const fn row(row: Row) -> Cells;
    fn contains(self: Cells, cell: Cell) -> bool;
    const fn is_empty(self: Cells) -> bool;
    const fn len(self: Cells) -> usize;
    fn first(self: Cells) -> Option<Cell>;
    const fn iter(self: Cells) -> CellsIter;
    const fn above(self: Cells) -> Cells;
    const fn below(self: Cells) -> Cells;
    const fn mirrored(self: Cells) -> Cells;
    fn in_four(self: Cells) -> Cells;
    fn completing_four(self: Cells) -> Cells;
}

// CellsIter

implements!(CellsIter: Auto + Clone + Debug + ExactSizeIterator + Iterator<Item = Cell>);

// Column

variants! {
    Column {
        A = 0,
        B = 1,
        C = 2,
        D = 3,
        E = 4,
        F = 5,
        G = 6,
    }
}
implements!(Column: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq);
implements!(Column: PartialOrd);
const _: [Column; 7] = Column::ALL;
const _: [Column; 7] = Column::CENTRE_FIRST;
functions! {
    Column:
    const fn from_number(number: u8) -> Option<Column>;
    const fn from_letter(letter: char) -> Option<Column>;
    const fn number(self: Column) -> u8;
    const fn index(self: Column) -> usize;
    const fn letter(self: Column) -> char;
    const fn mirrored(self: Column) -> Column;
}

// Direction

variants! {
    Direction {
        Horizontal = 0,
        Vertical = 1,
        Rising = 2,
        Falling = 3,
    }
}
implements!(Direction: Auto + Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd);
const _: [Direction; 4] = Direction::ALL;
functions! {
    Direction:
    const fn is_diagonal(self: Direction) -> bool;
}

// Game

implements!(Game: Auto + Clone + Debug + Default + Display + Eq + FromStr<Err = GameError> + Hash);
implements!(Game: PartialEq);
functions! {
    Game:
    const fn new() -> Game;
    fn play(self: &mut Game, column: Column) -> Result<Cell, GameError>;
    const fn position(self: &Game) -> Position;
    fn status(self: &Game) -> Status;
    fn columns(self: &Game) -> &[Column];
    fn truncated(self: &Game, plies: usize) -> Game;
}

fn game_from_columns(columns: impl IntoIterator<Item = Column>) -> Result<Game, GameError> {
    Game::from_columns(columns)
}

fn game_moves(it: &Game) -> impl Iterator<Item = Move> + Send + Sync {
    it.moves()
}

// GameError

variants! {
    GameError {
        NoSuchColumn { ply: usize, found: char },
        ColumnFull { ply: usize, column: Column },
        GameOver { ply: usize },
    }
}
implements!(GameError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Line

implements!(Line: Auto + Clone + Copy + Debug + Eq + Hash + PartialEq);
const _: [Line; 69] = Line::ALL;
functions! {
    Line:
    const fn cells(self: Line) -> Cells;
    const fn direction(self: Line) -> Direction;
}

fn line_through(cell: Cell) -> impl Iterator<Item = Line> + Send + Sync {
    Line::through(cell)
}

fn line_within(cells: Cells) -> impl Iterator<Item = Line> + Send + Sync {
    Line::within(cells)
}

// Move

fields! {
    Move { ply: usize, player: Player, cell: Cell, before: Position, after: Position, .. }
}
implements!(Move: Auto + Clone + Copy + Debug + Eq + PartialEq);

// MoveError

variants! {
    MoveError {
        ColumnFull(Column),
        GameOver,
    }
}
implements!(MoveError: Auto + Clone + Copy + Debug + Display + Eq + Error + PartialEq);

// Player

variants! {
    Player {
        One = 0,
        Two = 1,
    }
}
implements!(Player: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq);
implements!(Player: PartialOrd);
const _: [Player; 2] = Player::ALL;
functions! {
    Player:
    const fn from_number(number: u8) -> Option<Player>;
    const fn number(self: Player) -> u8;
    const fn opponent(self: Player) -> Player;
}

// Position

implements!(Position: Auto + Clone + Copy + Debug + Default + Eq + Hash + Ord + PartialEq);
implements!(Position: PartialOrd);
functions! {
    Position:
    const fn new() -> Position;
    fn stones(self: Position, player: Player) -> Cells;
    fn occupied(self: Position) -> Cells;
    fn stone_at(self: Position, cell: Cell) -> Option<Player>;
    fn ply(self: Position) -> usize;
    fn status(self: Position) -> Status;
    fn cells_in_four(self: Position) -> Cells;
    fn threats(self: Position, player: Player) -> Cells;
    fn playable(self: Position) -> Cells;
    fn is_full(self: Position, column: Column) -> bool;
    fn landing(self: Position, column: Column) -> Result<Cell, MoveError>;
    fn after(self: Position, column: Column) -> Result<Position, MoveError>;
    fn mirrored(self: Position) -> Position;
}

fn position_legal_columns(it: Position) -> impl Iterator<Item = Column> + Send + Sync {
    it.legal_columns()
}

fn position_children(it: Position) -> impl Iterator<Item = (Column, Position)> + Send + Sync {
    it.children()
}

// Row

variants! {
    Row {
        First = 0,
        Second = 1,
        Third = 2,
        Fourth = 3,
        Fifth = 4,
        Sixth = 5,
    }
}
implements!(Row: Auto + Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd);
const _: [Row; 6] = Row::ALL;
functions! {
    Row:
    const fn from_number(number: u8) -> Option<Row>;
    const fn number(self: Row) -> u8;
    const fn index(self: Row) -> usize;
    const fn is_odd(self: Row) -> bool;
}

// Status

variants! {
    Status {
        Turn(Player),
        Won(Player),
        Draw,
    }
}
implements!(Status: Auto + Clone + Copy + Debug + Display + Eq + Hash + PartialEq);
functions! {
    Status:
    const fn is_over(self: Status) -> bool;
    const fn turn(self: Status) -> Option<Player>;
    const fn winner(self: Status) -> Option<Player>;
}
