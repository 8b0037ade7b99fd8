//! The two players, and a value for each.

use core::{fmt, ops};

use crate::Cells;

/// A player. It displays as 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "1 | 2"))]
pub enum Player {
    /// Moves first, in every game.
    One,
    /// Moves second.
    Two,
}

impl Player {
    /// Both players, in the order that they move.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The player numbered 1 or 2.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The rows whose cells fall to this player if the board fills up column by column: the odd
    /// ones for Player 1, and the even ones for Player 2. As a rule of thumb, a threat counts there.
    pub const fn own_rows(self) -> Cells {
        match self {
            Self::One => Cells::ODD_ROWS,
            Self::Two => Cells::EVEN_ROWS,
        }
    }

    pub(crate) const fn after_stones(count: usize) -> Self {
        Self::ALL[count % 2]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A value for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByPlayer<T> {
    /// Player 1's.
    pub one: T,
    /// Player 2's.
    pub two: T,
}

impl<T> ByPlayer<T> {
    /// Makes each player's value.
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self { one: value(Player::One), two: value(Player::Two) }
    }
}

impl<T> ops::Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        }
    }
}

impl<T> ops::IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::One => &mut self.one,
            Player::Two => &mut self.two,
        }
    }
}
