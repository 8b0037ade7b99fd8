//! How a game came to its end.

use crate::{Player, Position, Status};

/// How a game ended, on the board or away from it.
///
/// ```
/// use samok_rules::{Game, GameEnd, Player, Status};
///
/// let position = "4455".parse::<Game>()?.position();
/// assert_eq!(GameEnd::on_board(position), None);
///
/// let end = GameEnd::Resignation { winner: Player::One };
/// assert!(end.fits(position));
/// assert_eq!(end.status(), Status::Won(Player::One));
/// # Ok::<(), samok_rules::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "{ by: EndedBy; winner: Player | null }")
)]
#[allow(missing_docs)]
pub enum GameEnd {
    /// The winner made four.
    Four { winner: Player },
    /// The board filled up with no four.
    FullBoard,
    /// The other player gave up before the board had decided.
    Resignation { winner: Player },
    /// The other player's clock ran out.
    Time { winner: Player },
    /// The host of a tournament settled it. A draw has no winner.
    Decision { winner: Option<Player> },
}

/// What ended a game: a [`GameEnd`] without its winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum EndedBy {
    Four,
    FullBoard,
    Resignation,
    Time,
    Decision,
}

impl GameEnd {
    /// The end that the stones themselves show, if they show one.
    pub fn on_board(position: Position) -> Option<Self> {
        match position.status() {
            Status::Turn(_) => None,
            Status::Won(winner) => Some(Self::Four { winner }),
            Status::Draw => Some(Self::FullBoard),
        }
    }

    /// The end with these parts, unless a full board has a winner or a win has none.
    pub const fn new(by: EndedBy, winner: Option<Player>) -> Option<Self> {
        match (by, winner) {
            (EndedBy::Four, Some(winner)) => Some(Self::Four { winner }),
            (EndedBy::FullBoard, None) => Some(Self::FullBoard),
            (EndedBy::Resignation, Some(winner)) => Some(Self::Resignation { winner }),
            (EndedBy::Time, Some(winner)) => Some(Self::Time { winner }),
            (EndedBy::Decision, winner) => Some(Self::Decision { winner }),
            (EndedBy::FullBoard, Some(_))
            | (EndedBy::Four | EndedBy::Resignation | EndedBy::Time, None) => None,
        }
    }

    /// What ended the game.
    pub const fn by(self) -> EndedBy {
        match self {
            Self::Four { .. } => EndedBy::Four,
            Self::FullBoard => EndedBy::FullBoard,
            Self::Resignation { .. } => EndedBy::Resignation,
            Self::Time { .. } => EndedBy::Time,
            Self::Decision { .. } => EndedBy::Decision,
        }
    }

    /// Who won, unless it was a draw.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Four { winner } | Self::Resignation { winner } | Self::Time { winner } => {
                Some(winner)
            }
            Self::Decision { winner } => winner,
            Self::FullBoard => None,
        }
    }

    /// The result, as the status of a finished game.
    pub const fn status(self) -> Status {
        match self.winner() {
            Some(winner) => Status::Won(winner),
            None => Status::Draw,
        }
    }

    /// Whether a game whose last position is this one can have ended so.
    pub fn fits(self, position: Position) -> bool {
        match self {
            Self::Four { .. } | Self::FullBoard => Self::on_board(position) == Some(self),
            Self::Resignation { .. } | Self::Time { .. } | Self::Decision { .. } => {
                Self::on_board(position).is_none()
            }
        }
    }
}
