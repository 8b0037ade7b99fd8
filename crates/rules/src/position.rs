//! The stones on the board, and what follows from them.

use core::fmt;

use crate::{ByPlayer, Cell, Cells, Column, MoveError, Player, Row};

/// Whose turn it is, or how the game ended.
///
/// It displays as `turn-1`, `turn-2`, `won-1`, `won-2` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "`turn-${Player}` | `won-${Player}` | 'draw'")
)]
pub enum Status {
    /// The game goes on, and this player moves.
    Turn(Player),
    /// This player has four or more in a line.
    Won(Player),
    /// The board is full and nobody has won.
    Draw,
}

impl Status {
    /// Whether the game has ended.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }

    /// The player to move, while the game goes on.
    pub const fn turn(self) -> Option<Player> {
        match self {
            Self::Turn(player) => Some(player),
            _ => None,
        }
    }

    /// The player who has won, if any.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            _ => None,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(player) => write!(f, "turn-{player}"),
            Self::Won(player) => write!(f, "won-{player}"),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// A board that legal moves reach, without the order of those moves. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    stones: ByPlayer<Cells>,
}

impl Position {
    /// The empty board, Player 1 to move.
    pub const fn new() -> Self {
        Self { stones: ByPlayer { one: Cells::EMPTY, two: Cells::EMPTY } }
    }

    /// The caller has seen legal moves reach these stones.
    pub(crate) const fn of_legal(stones: ByPlayer<Cells>) -> Self {
        Self { stones }
    }

    /// The cells that hold a player's stones.
    #[inline]
    pub fn stones(self, player: Player) -> Cells {
        self.stones[player]
    }

    /// The cells that hold a stone.
    #[inline]
    pub fn occupied(self) -> Cells {
        self.stones.one | self.stones.two
    }

    /// Whose stone is in a cell.
    pub fn stone_at(self, cell: Cell) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.stones[player].contains(cell))
    }

    /// How many stones have been played.
    #[inline]
    pub fn ply(self) -> usize {
        self.occupied().len()
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(self) -> Status {
        let next = Player::after_stones(self.ply());
        if !self.stones[next.opponent()].in_four().is_empty() {
            Status::Won(next.opponent())
        } else if self.occupied() == Cells::ALL {
            Status::Draw
        } else {
            Status::Turn(next)
        }
    }

    /// Every cell of every finished line: empty unless somebody has won.
    pub fn cells_in_four(self) -> Cells {
        self.stones.one.in_four() | self.stones.two.in_four()
    }

    /// The empty cells in which a player's stone would make four, playable yet or not.
    #[inline]
    pub fn threats(self, player: Player) -> Cells {
        self.stones[player].completing_four() - self.occupied()
    }

    /// The cells that the next stone can land in: empty once the game is over.
    #[inline]
    pub fn playable(self) -> Cells {
        if self.status().is_over() { Cells::EMPTY } else { self.occupied().lowest_empty() }
    }

    /// The columns that can be played, from the left.
    pub fn legal_columns(self) -> impl Iterator<Item = Column> {
        self.playable().iter().map(Cell::column)
    }

    /// Whether a column holds six stones.
    pub fn is_full(self, column: Column) -> bool {
        self.occupied().contains(Cell::new(column, Row::Sixth))
    }

    /// The cell that a stone played in a column would take.
    #[inline]
    pub fn landing(self, column: Column) -> Result<Cell, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        (self.occupied().lowest_empty() & Cells::column(column))
            .first()
            .ok_or(MoveError::ColumnFull(column))
    }

    /// The position after the player to move plays a column.
    #[inline]
    pub fn after(mut self, column: Column) -> Result<Self, MoveError> {
        let cell = self.landing(column)?;
        let mover = Player::after_stones(self.ply());
        self.stones[mover] |= cell.into();
        Ok(self)
    }

    /// Each legal column with the position after it, from the left.
    pub fn children(self) -> impl Iterator<Item = (Column, Self)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.after(column).ok()?)))
    }

    /// The position with left and right swapped.
    pub fn mirrored(self) -> Self {
        Self { stones: ByPlayer::from_fn(|player| self.stones[player].mirrored()) }
    }
}
