//! A short argument for a win or a draw: a few named stones, then a pattern that settles it.

use samok_rules::{Cell, Cells, Player};

use crate::FindingKind;

/// Why `player` wins or, unless it [`wins`](Self::wins), cannot lose. The second kind is given only
/// where best play is a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Whose proof it is.
    pub player: Player,
    /// The stones played first, in turn from the board; there may be none. The opponent has no
    /// choice in them, but for a first stone that is [`Role::Given`].
    pub stones: Vec<Stone>,
    /// What holds after them. The opponent is then to move and cannot make four at once.
    pub ending: Ending,
}

/// A stone of a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    /// Who plays it.
    pub player: Player,
    /// Where it lands.
    pub cell: Cell,
    /// Why it is played.
    pub role: Role,
}

/// Why a stone is played. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// It is the move that was asked about, and the proof is the other player's.
    Given,
    /// It makes four.
    Four,
    /// It takes a playable winning cell of the other player.
    Block,
    /// It leaves its player with a playable winning cell. In [`Proof::stones`] only the proof's
    /// player has this role.
    Threat,
    /// The proof's opponent has no other move that does not allow four at once.
    OnlyMove,
    /// None of those. In [`Proof::stones`] only the proof's player has this role.
    Quiet,
}

/// The pattern that ends a [`Proof`]. *The player* is the proof's, and the opponent is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Ending {
    /// Win: the player has two or more playable winning `cells`. If `open_three`, they are just the
    /// two ends of three stones side by side in a row.
    DoubleThreat { cells: Cells, open_three: bool },
    /// Win: `lower` is the player's one playable winning cell, and `upper`, directly above, wins too.
    StackedThreats { lower: Cell, upper: Cell },
    /// Win: every move left is directly under one of the player's winning `cells`.
    NoSafeMove { cells: Cells },
    /// Win: `safe` (an even number, two or more) are all the cells that can be filled before
    /// somebody must play directly under one of the player's winning `cells`. The opponent can make
    /// no four with them, and runs out first if the player just keeps to them.
    SafeMoves { safe: Cells, cells: Cells },
    /// Win or draw: the player answers every stone by rote.
    FollowUp(FollowUp),
    /// Win: the opponent has a choice, but whatever they play the player makes four within `moves`
    /// (2 to 4) more moves. `line` is the longest defence, and ends with the four. If the opponent
    /// could pass, the player would start with `threat` and win by threats alone.
    ShortWin { moves: usize, threat: Option<Cell>, line: Vec<Stone> },
    /// Draw: at most eight cells are empty, and however the opponent plays them the player can
    /// prevent four. `line` is one way for the board to fill up.
    ShortDraw { line: Vec<Stone> },
    /// Draw: the opponent would have no four even with every empty cell. The board may be full.
    NoLineLeft,
}

/// Who gets which cells if the player answers each stone directly on top of it, or a stone in one
/// cell of a pair with the other. The opponent then never makes four first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FollowUp {
    /// The empty cells that go to the player.
    pub own: Cells,
    /// The empty cells that go to the opponent: each is directly under one of `own`.
    pub other: Cells,
    /// Playable cells that answer each other, so that each side gets one. Often there are none.
    /// Empty cells that are in none of these three fields are never reached.
    pub pairs: Vec<[Cell; 2]>,
    /// The cells of `own` that complete a four of the player's: the follow-up wins with it, if not
    /// sooner. It is empty if the follow-up only draws.
    pub winning: Cells,
    /// The four cells of that line, or none.
    pub four: Cells,
}

impl Proof {
    /// Whether it shows a win, and not only that the player cannot lose.
    pub fn wins(&self) -> bool {
        match &self.ending {
            Ending::FollowUp(follow_up) => !follow_up.winning.is_empty(),
            Ending::ShortDraw { .. } | Ending::NoLineLeft => false,
            Ending::DoubleThreat { .. }
            | Ending::StackedThreats { .. }
            | Ending::NoSafeMove { .. }
            | Ending::SafeMoves { .. }
            | Ending::ShortWin { .. } => true,
        }
    }

    /// Whether it ends in a follow-up that has pairs of cells to remember.
    pub fn has_pairs(&self) -> bool {
        matches!(&self.ending, Ending::FollowUp(follow_up) if !follow_up.pairs.is_empty())
    }

    /// Whether it starts with a move of the opponent's that was asked about, and punishes that.
    pub fn is_reply(&self) -> bool {
        self.stones.first().is_some_and(|stone| stone.role == Role::Given)
    }

    /// The name of its kind. A double or stacked threat is `makes-…` if its one stone is the
    /// mover's, `allows-…` if it is the one reply to the move asked about, `stacked-threats` if it
    /// is on the board already, and otherwise the end of a `forcing-chain`.
    pub fn kind(&self) -> FindingKind {
        match (&self.ending, self.stones.len(), self.is_reply()) {
            (Ending::DoubleThreat { .. }, 1, _) => FindingKind::MakesDoubleThreat,
            (Ending::DoubleThreat { .. }, 2, true) => FindingKind::AllowsDoubleThreat,
            (Ending::StackedThreats { .. }, 0, _) => FindingKind::StackedThreats,
            (Ending::StackedThreats { .. }, 1, _) => FindingKind::MakesStackedThreats,
            (Ending::StackedThreats { .. }, 2, true) => FindingKind::AllowsStackedThreats,
            (Ending::DoubleThreat { .. } | Ending::StackedThreats { .. }, ..) => {
                FindingKind::ForcingChain
            }
            (Ending::NoSafeMove { .. }, ..) => FindingKind::NoSafeMove,
            (Ending::SafeMoves { .. }, ..) => FindingKind::SafeMoves,
            (Ending::FollowUp(_), ..) if self.wins() => FindingKind::FollowUpWin,
            (Ending::FollowUp(_), ..) => FindingKind::FollowUpDraw,
            (Ending::ShortWin { .. }, ..) => FindingKind::ShortWin,
            (Ending::ShortDraw { .. }, ..) => FindingKind::ShortDraw,
            (Ending::NoLineLeft, ..) => FindingKind::NoLineLeft,
        }
    }
}

impl Ending {
    /// The cells in which the player goes on to make four: none for a draw.
    pub fn cells(&self) -> Cells {
        match self {
            Self::DoubleThreat { cells, .. }
            | Self::NoSafeMove { cells }
            | Self::SafeMoves { cells, .. } => *cells,
            Self::StackedThreats { lower, upper } => Cells::from_iter([*lower, *upper]),
            Self::FollowUp(follow_up) => follow_up.winning,
            Self::ShortWin { line, .. } => line.last().map(|last| last.cell).into_iter().collect(),
            Self::ShortDraw { .. } | Self::NoLineLeft => Cells::EMPTY,
        }
    }
}
