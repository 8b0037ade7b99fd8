//! Shapes that a learner builds by playing both sides.

mod staircase;
mod three;

use samok_rules::{Game, Row};

pub use staircase::Staircase;
pub use three::{ClosedThree, Three};

/// A shape to build, in any columns and in either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Exercise {
    /// Three side by side on the bottom row, with both ends empty.
    OpenThree,
    /// The same in row 2, where at least one end has nothing under it.
    RaisedThree,
    /// Four on a diagonal.
    Diagonal,
}

/// How far a game has come in an [`Exercise`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There is nothing to point at yet.
    Building,
    /// A three stands in the exercise's row without both ends empty, so the row has no room for
    /// the shape. Of two, this is the leftmost.
    Closed(ClosedThree),
    /// A three stands in row 2, but both ends can be played, so neither waits.
    Supported(Three),
    /// The three was built and the game goes on. Its ends may have been blocked since.
    Built(Three),
    /// The three was built and then became four.
    Converted(Three),
    /// The three was built, but the game ended in a draw or on another line.
    Overtaken(Three),
    /// This is the diagonal nearest to done.
    Climbing(Staircase),
    /// This diagonal won the game.
    Climbed(Staircase),
    /// The game ended without the shape.
    Missed,
}

impl Exercise {
    /// Every exercise, easiest first.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// `open-three`, `raised-three` or `diagonal`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The exercise with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|exercise| exercise.name() == name)
    }

    /// Judges a game. A shape once built stays built, whatever is played after it.
    pub fn progress(self, game: &Game) -> Progress {
        match self {
            Self::OpenThree => three::progress(game, Row::First),
            Self::RaisedThree => three::progress(game, Row::Second),
            Self::Diagonal => staircase::progress(game),
        }
    }
}

impl Progress {
    /// Whether the shape has been built.
    pub const fn is_solved(self) -> bool {
        matches!(self, Self::Built(_) | Self::Converted(_) | Self::Overtaken(_) | Self::Climbed(_))
    }
}
