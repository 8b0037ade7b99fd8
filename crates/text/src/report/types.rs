//! The shapes of the reports, which are also their JSON.

use serde::Serialize;

/// Declares report types: serialisable, open to growth, and typed for TypeScript on request.
macro_rules! reports {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
            #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
            #[non_exhaustive]
            $item
        )*
    };
}

reports! {
    /// One finding, in words and as marks on the board.
    pub struct FindingReport {
        /// What was found, such as `win-now`.
        pub kind: String,
        /// Whom the cells win for.
        #[cfg_attr(feature = "typescript", tsify(type = "1 | 2 | null"))]
        pub player: Option<u8>,
        /// The cells that the finding is about, `a1` to `g6`.
        pub cells: Vec<String>,
        /// `proof` settles the matter, `line` is a fact of best play, `hint` is a rule of thumb.
        #[cfg_attr(feature = "typescript", tsify(type = "'proof' | 'line' | 'hint'"))]
        pub grade: String,
        /// A sentence or two.
        pub text: String,
        /// The anchor of the guide's lesson.
        pub lesson: Option<String>,
        /// Drawn on the position asked about; for a reviewed move, on the position before it.
        pub marks: Vec<MarkReport>,
    }

    /// Something drawn on one cell. A finding marks a cell once at most.
    pub struct MarkReport {
        /// The cell, `a1` to `g6`.
        pub cell: String,
        /// A winning cell that is playable (`threat`) or not yet (`waiting`), a cell to stay out
        /// of (`danger`), a stone to come (`ghost`), or a cell to look at (`focus`).
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "'threat' | 'waiting' | 'danger' | 'ghost' | 'focus'")
        )]
        pub kind: String,
        /// Whose colour it takes.
        #[cfg_attr(feature = "typescript", tsify(type = "1 | 2 | null"))]
        pub player: Option<u8>,
        /// A number written on it.
        pub label: Option<String>,
    }

    /// A position and each of its moves, explained.
    pub struct PositionReport {
        /// The columns played, as digits.
        pub moves: String,
        /// How the game stands.
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw'")
        )]
        pub status: String,
        /// The exact score for the player to move, unless the game is over.
        pub score: Option<i8>,
        /// The verdict, as a sentence.
        pub summary: String,
        /// The most important first.
        pub findings: Vec<FindingReport>,
        /// Each legal column, from the left.
        pub columns: Vec<ColumnReport>,
    }

    /// What playing one column leads to.
    pub struct ColumnReport {
        /// 1 to 7.
        pub column: u8,
        /// The exact score for the player who plays it.
        pub score: i8,
        /// The result of best play, for that player.
        #[cfg_attr(feature = "typescript", tsify(type = "'win' | 'draw' | 'loss'"))]
        pub outcome: String,
        /// The stones that the winner has still to play, counted from before this move.
        pub in_moves: Option<u8>,
        /// Whether no column scores higher.
        pub best: bool,
        /// The outcome in a few words.
        pub verdict: String,
        /// The reason first.
        pub findings: Vec<FindingReport>,
    }

    /// A game, reviewed.
    pub struct GameReport {
        /// The columns played, as digits.
        pub game: String,
        /// How the game stands.
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw'")
        )]
        pub status: String,
        /// The result and the move that decided it, in a sentence or two.
        pub summary: String,
        /// The ply of the move that decided the game, if one did.
        pub decided_at: Option<u8>,
        /// Every move, in order.
        pub moves: Vec<MoveReport>,
        /// Player 1, then Player 2.
        pub players: [PlayerReport; 2],
    }

    /// One move of a reviewed game.
    pub struct MoveReport {
        /// The move's number, from 1.
        pub ply: u8,
        /// Who played it.
        #[cfg_attr(feature = "typescript", tsify(type = "1 | 2"))]
        pub player: u8,
        /// 1 to 7.
        pub column: u8,
        /// Where the stone landed.
        pub cell: String,
        /// The result of best play before the move, for whoever moved.
        #[cfg_attr(feature = "typescript", tsify(type = "'win' | 'draw' | 'loss'"))]
        pub before: String,
        /// The same after the move.
        #[cfg_attr(feature = "typescript", tsify(type = "'win' | 'draw' | 'loss'"))]
        pub after: String,
        /// The exact score after the move, for Player 1.
        pub score: i8,
        /// What the move did to the result, in a few words.
        pub verdict: String,
        /// The columns that kept the result, if this one did not.
        pub better: Vec<u8>,
        /// The reason first.
        pub findings: Vec<FindingReport>,
    }

    /// What one player can take from a game.
    pub struct PlayerReport {
        /// The one thing to practise.
        pub practise: PractiseReport,
        /// How often the player made each kind of mistake.
        pub mistakes: MistakeCounts,
    }

    /// A piece of advice.
    pub struct PractiseReport {
        /// The anchor of the guide's lesson.
        pub lesson: Option<String>,
        /// A sentence or two.
        pub text: String,
    }

    /// One player's mistakes in one game, by kind.
    #[serde(rename_all = "kebab-case")]
    pub struct MistakeCounts {
        /// A threat was not blocked in time.
        pub late_block: u8,
        /// A stone went under the opponent's winning cell.
        pub playing_under: u8,
        /// A diagonal was overlooked.
        pub missed_diagonal: u8,
        /// A win was there and was not taken.
        pub missed_win: u8,
        /// Any other move that made the result worse.
        pub other: u8,
    }
}
