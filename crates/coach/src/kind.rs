//! The kinds of finding, by which words and pictures are chosen.

use strum::{Display, IntoStaticStr, VariantArray};

/// The kind of a [`Finding`](crate::Finding). It displays as its name, and equals it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum FindingKind {
    WinNow,
    MustBlock,
    DoubleThreat,
    WaitingThreat,
    OpenThree,
    DiagonalNeeds,
    SafeColumns,
    Parity,
    MakesFour,
    UnderThreat,
    LeavesThreat,
    Blocks,
    MakesWaitingThreat,
    SpoilsThreat,
    Centre,
    MissedWin,
    MissedBlock,
    PlayedUnderThreat,
    OverlookedLine,
    MissedCentre,
    MissedChance,
    BestPlay,
    GameOver,
    MakesDoubleThreat,
    AllowsDoubleThreat,
    StackedThreats,
    MakesStackedThreats,
    AllowsStackedThreats,
    ForcingChain,
    NoSafeMove,
    SafeMoves,
    FollowUpWin,
    FollowUpDraw,
    ShortWin,
    ShortDraw,
    NoLineLeft,
    KeyLines,
    Plan,
    FurtherOn,
    BuildsLine,
    OnlyWin,
    OnlyDraw,
    Trap,
}

impl FindingKind {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name, such as `win-now`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl PartialEq<&str> for FindingKind {
    fn eq(&self, name: &&str) -> bool {
        self.name() == *name
    }
}
