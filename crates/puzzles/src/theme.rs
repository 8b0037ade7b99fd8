//! What a puzzle teaches.

/// The point of a puzzle.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// Stop a win by threats, such as a double threat, one move before it starts.
    StopThreats,
    /// In the middle game, take a cell of the lines that the opponent needs.
    CutLine,
}

impl Theme {
    /// Every theme, the most basic first, and then [those of defence](Self::DEFENCES).
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The themes of defending ahead of time, which the set has after all the others.
    pub const DEFENCES: &[Self] = &[Self::StopThreats, Self::CutLine];

    /// Its name, such as `win-now`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The theme with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.name() == name)
    }
}
