//! A position with the moves that led to it.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::{ByPlayer, Cell, Cells, Column, GameError, MoveError, Player, Position, Status};

/// One move of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The move's number, from 1.
    pub ply: usize,
    /// Who moved.
    pub player: Player,
    /// Where the stone landed.
    pub cell: Cell,
    /// The position before the move.
    pub before: Position,
    /// The position after the move.
    pub after: Position,
}

/// A legal list of moves, finished or not. It parses from and displays as digits, such as `4453`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    columns: [Column; Cells::ALL.len()],
    position: Position,
}

impl Game {
    /// A game with no move yet.
    pub const fn new() -> Self {
        Self { columns: [Column::A; Cells::ALL.len()], position: Position::new() }
    }

    /// The game made of these moves.
    pub fn from_columns(columns: impl IntoIterator<Item = Column>) -> Result<Self, GameError> {
        let (mut game, mut columns) = (Self::new(), columns.into_iter());
        // Lines of four never go away, so it is enough to look for one at the end.
        let (mut mover, mut other, mut count) = (Cells::EMPTY, Cells::EMPTY, 0);
        let mut newest = Cells::EMPTY;
        let blocked = columns.find(|&column| {
            let cell = (mover | other).lowest_empty() & Cells::column(column);
            if !cell.is_empty() {
                (mover, other, newest) = (other, mover | cell, cell);
                game.columns[count] = column;
                count += 1;
            }
            cell.is_empty()
        });
        if blocked.is_none() && (mover.in_four() | (other - newest).in_four()).is_empty() {
            let (one, two) = if count % 2 == 0 { (mover, other) } else { (other, mover) };
            return Ok(Self { position: Position::of_legal(ByPlayer { one, two }), ..game });
        }
        // Only move by move does it show which one is at fault.
        let mut slow = Self::new();
        for column in game.columns[..count].iter().copied().chain(blocked) {
            slow.play(column)?;
        }
        Ok(slow)
    }

    /// Plays a column and returns where the stone landed. A refused move changes nothing.
    pub fn play(&mut self, column: Column) -> Result<Cell, GameError> {
        let ply = self.position.ply() + 1;
        let numbered = |error| match error {
            MoveError::ColumnFull(column) => GameError::ColumnFull { ply, column },
            MoveError::GameOver => GameError::GameOver { ply },
        };
        let cell = self.position.landing(column).map_err(numbered)?;
        self.position = self.position.after(column).map_err(numbered)?;
        self.columns[ply - 1] = column;
        Ok(cell)
    }

    /// The board after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        self.position.status()
    }

    /// The columns played, in order.
    pub fn columns(&self) -> &[Column] {
        &self.columns[..self.position.ply()]
    }

    /// The moves played, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.columns().iter().scan(Position::new(), |position, &column| {
            let before = *position;
            *position = before.after(column).ok()?;
            Some(Move {
                ply: position.ply(),
                player: Player::after_stones(before.ply()),
                cell: before.landing(column).ok()?,
                before,
                after: *position,
            })
        })
    }

    /// The game as it stood after its first `plies` moves, or all of it if it is shorter.
    pub fn truncated(&self, plies: usize) -> Self {
        let mut game = Self::new();
        for played in self.moves().take(plies) {
            game.columns[played.ply - 1] = played.cell.column();
            game.position = played.after;
        }
        game
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Game {
    type Err = GameError;

    fn from_str(digits: &str) -> Result<Self, GameError> {
        let mut game = Self::new();
        for (ply, found) in (1..).zip(digits.chars()) {
            let column = found.to_digit(10).and_then(|digit| Column::from_number(digit as u8));
            game.play(column.ok_or(GameError::NoSuchColumn { ply, found })?)?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.columns()
            .iter()
            .try_for_each(|column| f.write_char(char::from(b'0' + column.number())))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({self})")
    }
}
