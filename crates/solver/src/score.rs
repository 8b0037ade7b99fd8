//! What a position is worth.

use std::{cmp::Ordering, fmt, ops::Neg};

use samok_rules::{Cells, Column, Position};

/// How the game ends under best play, for the player to move. A better outcome compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// The opponent can force four.
    Loss,
    /// Neither can.
    Draw,
    /// The player can force four.
    Win,
}

impl Outcome {
    /// `win`, `draw` or `loss`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// The exact worth of a position for the player to move. A better score compares greater.
///
/// A draw is 0. Otherwise it is 22 minus the number of stones that the winner has played at the
/// end, positive if the player to move wins. A game that has been won counts as lost by the player
/// who would move next. Negating a score gives the opponent's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

impl Score {
    /// The score of a draw.
    pub const DRAW: Self = Self(0);

    /// The score with this value, from -18 to 18.
    pub const fn from_value(value: i8) -> Option<Self> {
        if matches!(value, -18..=18) { Some(Self(value)) } else { None }
    }

    pub(crate) const fn proved(value: i32) -> Self {
        Self(value as i8)
    }

    /// The score as a number.
    pub const fn value(self) -> i8 {
        self.0
    }

    /// Win, draw or loss.
    pub fn outcome(self) -> Outcome {
        match self.0.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }

    /// How many more stones are played in all, from a position with this score, under best play.
    pub fn plies_to_end(self, position: Position) -> usize {
        let ply = position.ply();
        let winner_stones = 22 - usize::from(self.0.unsigned_abs());
        let last_ply = match self.outcome() {
            Outcome::Draw => Cells::ALL.len(),
            outcome => {
                let first_player_wins = (outcome == Outcome::Win) == ply.is_multiple_of(2);
                2 * winner_stones - usize::from(first_player_wins)
            }
        };
        last_ply.saturating_sub(ply)
    }

    /// How many of those stones the winner plays, unless it is a draw: the N of "a win in N".
    pub fn winner_moves(self, position: Position) -> Option<usize> {
        (self != Self::DRAW).then(|| self.plies_to_end(position).div_ceil(2))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The score of playing each legal column, for the player who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnScores(pub(crate) [Option<Score>; 7]);

impl ColumnScores {
    /// The score of a column, unless it cannot be played.
    pub fn get(self, column: Column) -> Option<Score> {
        self.0[column.index()]
    }

    /// Each legal column with its score, from the left.
    pub fn iter(self) -> impl Iterator<Item = (Column, Score)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.get(column)?)))
    }

    /// The highest score, which is the position's, unless the game is over.
    pub fn best_score(self) -> Option<Score> {
        self.0.into_iter().flatten().max()
    }

    /// The columns with the highest score, from the left.
    pub fn best(self) -> impl Iterator<Item = Column> {
        let best = self.best_score();
        self.iter().filter(move |&(_, score)| Some(score) == best).map(|(column, _)| column)
    }
}
