//! The kinds of finding, by which words and pictures are chosen.

/// Declares each kind once, with its name.
macro_rules! kinds {
    ($($kind:ident = $name:literal,)*) => {
        /// The kind of a [`Finding`](crate::Finding). A [`Proof`](crate::Proof) has several.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "unstable-serde", derive(serde::Serialize))]
        #[cfg_attr(feature = "unstable-serde", serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum FindingKind {
            $($kind,)*
        }

        impl FindingKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// Its name, such as `win-now`. Names never change.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }
    };
}

kinds! {
    WinNow = "win-now",
    MustBlock = "must-block",
    DoubleThreat = "double-threat",
    WaitingThreat = "waiting-threat",
    OpenThree = "open-three",
    DiagonalNeeds = "diagonal-needs",
    SafeColumns = "safe-columns",
    Parity = "parity",
    MakesFour = "makes-four",
    UnderThreat = "under-threat",
    LeavesThreat = "leaves-threat",
    Blocks = "blocks",
    MakesWaitingThreat = "makes-waiting-threat",
    SpoilsThreat = "spoils-threat",
    Centre = "centre",
    MissedWin = "missed-win",
    MissedBlock = "missed-block",
    PlayedUnderThreat = "played-under-threat",
    OverlookedLine = "overlooked-line",
    MissedCentre = "missed-centre",
    MissedChance = "missed-chance",
    BestPlay = "best-play",
    GameOver = "game-over",
    MakesDoubleThreat = "makes-double-threat",
    AllowsDoubleThreat = "allows-double-threat",
    StackedThreats = "stacked-threats",
    MakesStackedThreats = "makes-stacked-threats",
    AllowsStackedThreats = "allows-stacked-threats",
    ForcingChain = "forcing-chain",
    NoSafeMove = "no-safe-move",
    SafeMoves = "safe-moves",
    FollowUpWin = "follow-up-win",
    FollowUpDraw = "follow-up-draw",
    ShortWin = "short-win",
    ShortDraw = "short-draw",
    NoLineLeft = "no-line-left",
    KeyLines = "key-lines",
    FurtherOn = "further-on",
    BuildsLine = "builds-line",
    OnlyWin = "only-win",
    OnlyDraw = "only-draw",
    Trap = "trap",
}
