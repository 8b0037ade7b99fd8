//! The things that the coach can say.

use samok_rules::{Cell, Cells, Line, Player};

use crate::{FindingKind, FurtherOn, Goal, KeyLines, Planned, Proof, Stone};

/// How much a finding settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// The stated reason alone settles the result.
    Proof,
    /// A true fact about the board or about best play, which settles nothing by itself.
    Line,
    /// A rule of thumb. It is given only where the exact score agrees with it.
    Hint,
}

/// One true statement about a position, or about a move from it.
///
/// *The board* is the position that was asked about, so for a column or a reviewed move it is the
/// position before that move, and *the mover* is to move on it. A *winning cell* is an empty cell
/// in which a player's stone would make four. `player` is always whom the cells win for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Finding {
    /// Position, proof: the mover, `player`, can make four in each of `cells`.
    WinNow { player: Player, cells: Cells },
    /// Position, line: the mover cannot make four, and `cell` is the only playable winning cell of
    /// the opponent, `player`. Any other move loses at once. The block may lose too.
    MustBlock { player: Player, cell: Cell },
    /// Position, proof: the mover cannot make four, and the opponent, `player`, has two or more
    /// playable winning `cells`.
    DoubleThreat { player: Player, cells: Cells },
    /// Position, line: `cells` are all the winning cells of `player` that are not playable yet.
    WaitingThreat { player: Player, cells: Cells },
    /// Position, line: neither side can make four at once, but the opponent, `player`, threatens to
    /// play `cell` and so have `three` side by side in a row, with both `ends` playable. Every move
    /// but `stops` (one or more) lets them force four in two moves. A stop may still lose later.
    OpenThree { player: Player, cell: Cell, three: Cells, ends: Cells, stops: Cells },
    /// Position, line: `player` has three stones of the diagonal `line`, and its last `cell` can be
    /// played only once the empty cells under it, `support` (one or more), are filled.
    DiagonalNeeds { player: Player, line: Line, cell: Cell, support: Cells },
    /// Position, line: neither side can make four at once. Of the playable cells, `safe` (one or
    /// more) are safe for the mover, and `dangerous` (one or more) lie directly under a winning
    /// cell of the opponent, `player`.
    SafeColumns { player: Player, safe: Cells, dangerous: Cells },
    /// Position or move, hint: `cells` are waiting threats of `player` (for a move: ones that it
    /// makes). If `serves`, they lie on that player's rows (odd for Player 1, even for Player 2),
    /// and `player` does win with best play. If not, they lie on the other rows, `player` has none
    /// on their own rows, and does not win.
    Parity { player: Player, cells: Cells, serves: bool },

    /// Move, proof: the mover, `player`, plays `cell`, and `four` are the stones that win.
    MakesFour { player: Player, cell: Cell, four: Cells },
    /// Column, proof: the move does not win, and `cell`, directly above it, wins for the opponent,
    /// `player`.
    UnderThreat { player: Player, cell: Cell },
    /// Move, proof: the move does not win, and leaves open `cells`, which were playable winning
    /// cells of the opponent, `player`, already.
    LeavesThreat { player: Player, cells: Cells },
    /// Move, line: the move does not win, and takes `cell`, the only playable winning cell of the
    /// opponent, `player`.
    Blocks { player: Player, cell: Cell },
    /// Move, line: the move gives the mover, `player`, new winning `cells` that are not playable
    /// yet. It does not lose with best play.
    MakesWaitingThreat { player: Player, cells: Cells },
    /// Move, line: the move is directly under `cell`, a winning cell of the mover, `player`, so the
    /// opponent can block it. Another column has a better result.
    SpoilsThreat { player: Player, cell: Cell },
    /// Position or move, hint: `cell` is the playable cell of the centre column, which the most
    /// lines cross. No move of the mover, `player`, scores better, and it does not lose. Among the
    /// findings of a move it is that move.
    Centre { player: Player, cell: Cell },

    /// Review, proof: the mover, `player`, could make four in `cells`, and did not.
    MissedWin { player: Player, cells: Cells },
    /// Review, proof: [`MustBlock`](Self::MustBlock) held and the move went elsewhere, so the
    /// opponent, `player`, can make four in `cell`. If `lost_anyway`, blocking lost too.
    MissedBlock { player: Player, cell: Cell, lost_anyway: bool },
    /// Review, proof: the move was directly under `cell`, which wins for the opponent, `player`,
    /// and some other move would not have let them make four at once.
    PlayedUnderThreat { player: Player, cell: Cell },
    /// Review, line: the `line` of `player` that the mover overlooked, with its direction. It
    /// follows one of the three findings above. `player` has three of its cells; `cell` is the last.
    OverlookedLine { player: Player, line: Line, cell: Cell },
    /// Review, hint: the move made the result worse, and `cell`, in the centre column, would have
    /// kept it for the mover, `player`.
    MissedCentre { player: Player, cell: Cell },

    /// Position or move, proof: a win or a draw for either player. Among the findings of a move,
    /// the first of its stones is that move.
    Proved(Proof),
    /// Review, proof: the move made the result worse, and this is the win or draw that the mover
    /// had. The first of its stones is the better move.
    MissedChance(Proof),

    /// Position or move, line: the coach has no short reason. With best play `winner` makes four
    /// with the last of `plies` more stones on the board (a move counts itself), or if there is no
    /// winner the board fills up. `stones` is such a game, and `four` the stones that win it; both
    /// are empty in the opening, where they would take long to find.
    BestPlay { winner: Option<Player>, plies: usize, stones: Vec<Stone>, four: Cells },
    /// Position, proof: the game has ended. `four` are the stones of the `winner`, if any, that won.
    GameOver { winner: Option<Player>, four: Cells },

    /// Position or move, line: the few lines that the winner needs.
    KeyLines(KeyLines),
    /// Position or move, proof: a plan. Only [`Coach::simplify`](crate::Coach::simplify) and its
    /// kin give it, so the reports have none.
    Planned(Planned),
    /// Position or move, line: best play up to a position that has a reason.
    FurtherOn(FurtherOn),
    /// Review, line: the move gives the mover, `player`, three stones of `line`, and `cell` is empty.
    BuildsLine { player: Player, line: Line, cell: Cell },
    /// Review, line: the move, in `cell`, is the only one with which the mover, `player`, `wins`
    /// or else does not lose.
    OnlyMove { player: Player, cell: Cell, wins: bool },
    /// Review, line: after the move of `player` the opponent is not lost, but loses with just the
    /// replies in `losing`. These are more than half of the replies that do not allow four at once.
    Trap { player: Player, losing: Cells },
}

impl Finding {
    /// Its kind.
    pub fn kind(&self) -> FindingKind {
        match self {
            Self::WinNow { .. } => FindingKind::WinNow,
            Self::MustBlock { .. } => FindingKind::MustBlock,
            Self::DoubleThreat { .. } => FindingKind::DoubleThreat,
            Self::WaitingThreat { .. } => FindingKind::WaitingThreat,
            Self::OpenThree { .. } => FindingKind::OpenThree,
            Self::DiagonalNeeds { .. } => FindingKind::DiagonalNeeds,
            Self::SafeColumns { .. } => FindingKind::SafeColumns,
            Self::Parity { .. } => FindingKind::Parity,
            Self::MakesFour { .. } => FindingKind::MakesFour,
            Self::UnderThreat { .. } => FindingKind::UnderThreat,
            Self::LeavesThreat { .. } => FindingKind::LeavesThreat,
            Self::Blocks { .. } => FindingKind::Blocks,
            Self::MakesWaitingThreat { .. } => FindingKind::MakesWaitingThreat,
            Self::SpoilsThreat { .. } => FindingKind::SpoilsThreat,
            Self::Centre { .. } => FindingKind::Centre,
            Self::MissedWin { .. } => FindingKind::MissedWin,
            Self::MissedBlock { .. } => FindingKind::MissedBlock,
            Self::PlayedUnderThreat { .. } => FindingKind::PlayedUnderThreat,
            Self::OverlookedLine { .. } => FindingKind::OverlookedLine,
            Self::MissedCentre { .. } => FindingKind::MissedCentre,
            Self::Proved(proof) => proof.kind(),
            Self::MissedChance(_) => FindingKind::MissedChance,
            Self::BestPlay { .. } => FindingKind::BestPlay,
            Self::GameOver { .. } => FindingKind::GameOver,
            Self::KeyLines(_) => FindingKind::KeyLines,
            Self::Planned(_) => FindingKind::Plan,
            Self::FurtherOn(_) => FindingKind::FurtherOn,
            Self::BuildsLine { .. } => FindingKind::BuildsLine,
            Self::OnlyMove { wins: true, .. } => FindingKind::OnlyWin,
            Self::OnlyMove { wins: false, .. } => FindingKind::OnlyDraw,
            Self::Trap { .. } => FindingKind::Trap,
        }
    }

    /// How much it settles.
    pub fn grade(&self) -> Grade {
        match self {
            Self::WinNow { .. }
            | Self::DoubleThreat { .. }
            | Self::MakesFour { .. }
            | Self::UnderThreat { .. }
            | Self::LeavesThreat { .. }
            | Self::MissedWin { .. }
            | Self::MissedBlock { .. }
            | Self::PlayedUnderThreat { .. }
            | Self::Proved(_)
            | Self::MissedChance(_)
            | Self::Planned(_)
            | Self::GameOver { .. } => Grade::Proof,
            Self::MustBlock { .. }
            | Self::WaitingThreat { .. }
            | Self::OpenThree { .. }
            | Self::DiagonalNeeds { .. }
            | Self::SafeColumns { .. }
            | Self::Blocks { .. }
            | Self::MakesWaitingThreat { .. }
            | Self::SpoilsThreat { .. }
            | Self::OverlookedLine { .. }
            | Self::KeyLines(_)
            | Self::FurtherOn(_)
            | Self::BuildsLine { .. }
            | Self::OnlyMove { .. }
            | Self::Trap { .. }
            | Self::BestPlay { .. } => Grade::Line,
            Self::Parity { .. } | Self::Centre { .. } | Self::MissedCentre { .. } => Grade::Hint,
        }
    }

    /// Whether it shows the result on this very board: it is a proof, or key lines.
    pub fn is_reason(&self) -> bool {
        self.grade() == Grade::Proof || matches!(self, Self::KeyLines(_))
    }

    /// Whether it is about a better move than the one that was played.
    pub fn is_missed(&self) -> bool {
        matches!(
            self,
            Self::MissedChance(_)
                | Self::KeyLines(KeyLines { missed: Some(_), .. })
                | Self::Planned(Planned { is_missed: true, .. })
                | Self::FurtherOn(FurtherOn { is_missed: true, .. })
        )
    }

    /// Whether it praises a move that was hard to find.
    pub fn is_praise(&self) -> bool {
        matches!(self, Self::OnlyMove { .. } | Self::Trap { .. })
    }

    /// Its proof, if it is one that can be played out.
    pub fn proof(&self) -> Option<&Proof> {
        if let Self::Proved(proof) | Self::MissedChance(proof) = self { Some(proof) } else { None }
    }

    /// Whom its cells win for: nobody, if it is about a draw.
    pub fn player(&self) -> Option<Player> {
        self.subject().0
    }

    /// The cells that it is about.
    pub fn cells(&self) -> Cells {
        self.subject().1
    }

    fn subject(&self) -> (Option<Player>, Cells) {
        match *self {
            Self::WinNow { player, cells }
            | Self::DoubleThreat { player, cells }
            | Self::WaitingThreat { player, cells }
            | Self::OpenThree { player, ends: cells, .. }
            | Self::Parity { player, cells, .. }
            | Self::LeavesThreat { player, cells }
            | Self::MakesWaitingThreat { player, cells }
            | Self::MissedWin { player, cells } => (Some(player), cells),
            Self::MustBlock { player, cell }
            | Self::DiagonalNeeds { player, cell, .. }
            | Self::MakesFour { player, cell, .. }
            | Self::UnderThreat { player, cell }
            | Self::Blocks { player, cell }
            | Self::SpoilsThreat { player, cell }
            | Self::Centre { player, cell }
            | Self::MissedBlock { player, cell, .. }
            | Self::PlayedUnderThreat { player, cell }
            | Self::OverlookedLine { player, cell, .. }
            | Self::BuildsLine { player, cell, .. }
            | Self::MissedCentre { player, cell } => (Some(player), cell.into()),
            Self::SafeColumns { player, dangerous, .. } => (Some(player), dangerous.above()),
            Self::Proved(ref proof) | Self::MissedChance(ref proof) => {
                (proof.wins().then_some(proof.player), proof.ending.cells())
            }
            Self::BestPlay { winner, ref stones, .. } => {
                (winner, winner.and(stones.last()).map(|stone| stone.cell).into_iter().collect())
            }
            Self::GameOver { winner, four } => (winner, four),
            Self::KeyLines(ref key) => (Some(key.player), key.empty_cells()),
            Self::Planned(Planned { plan, .. }) => {
                ((plan.goal == Goal::Win).then_some(plan.player), plan.marks.cells())
            }
            Self::FurtherOn(ref further) => (further.reason.player(), Cells::EMPTY),
            Self::OnlyMove { player, cell, wins } => (wins.then_some(player), cell.into()),
            Self::Trap { player, losing } => (Some(player), losing),
        }
    }
}
