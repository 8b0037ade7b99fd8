//! What a puzzle teaches.

/// The point of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub enum Theme {
    /// Make four in a row or a column. Nothing slower wins.
    WinNow,
    /// Stop the opponent's four in a row or a column.
    Block,
    /// Make or stop a four that lies only on a diagonal.
    Diagonal,
    /// The tempting move is directly under the opponent's winning cell.
    DontPlayUnder,
    /// Make two playable winning cells with one move.
    DoubleThreat,
    /// Make one winning cell directly above another.
    StackedThreats,
    /// Threaten with every move until one threat cannot be met.
    ForcingChain,
    /// Win by making a winning cell that cannot be played yet.
    WaitingThreat,
    /// Leave the opponent to run out of safe moves first.
    SafeMoves,
    /// Find the moves that do not lose.
    HoldDraw,
}

impl Theme {
    /// Every theme, the most basic first.
    pub const ALL: &[Self] = &[
        Self::WinNow,
        Self::Block,
        Self::Diagonal,
        Self::DontPlayUnder,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::ForcingChain,
        Self::WaitingThreat,
        Self::SafeMoves,
        Self::HoldDraw,
    ];

    /// Its name, such as `win-now`. Names never change.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinNow => "win-now",
            Self::Block => "block",
            Self::Diagonal => "diagonal",
            Self::DontPlayUnder => "dont-play-under",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreats => "stacked-threats",
            Self::ForcingChain => "forcing-chain",
            Self::WaitingThreat => "waiting-threat",
            Self::SafeMoves => "safe-moves",
            Self::HoldDraw => "hold-draw",
        }
    }

    /// The theme with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }

    /// The anchor of its lesson in the guide.
    pub const fn lesson(self) -> &'static str {
        match self {
            Self::WinNow => "missed-win",
            Self::Block => "late-block",
            Self::Diagonal => "missed-diagonal",
            Self::DontPlayUnder => "check-above",
            Self::DoubleThreat | Self::StackedThreats | Self::ForcingChain => "double-threat",
            Self::WaitingThreat => "waiting-threat",
            Self::SafeMoves | Self::HoldDraw => "safe-moves",
        }
    }
}
