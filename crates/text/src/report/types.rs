//! The shapes of the reports, which are also their JSON.

use samok_coach::{Chances, FindingKind, Goal, Grade, MarkKind, MomentKind};
use samok_rules::{Player, Status};
use samok_solver::Outcome;
use serde::Serialize;

/// Declares report types: serialisable, and typed for TypeScript on request.
macro_rules! reports {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
            #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
            $item
        )*
    };
}

reports! {
    /// A position and its plan.
    pub struct PlanReport {
        /// The game, as digits.
        pub moves: String,
        /// Whose turn it is, or how the game ended.
        pub status: Status,
        /// None if the game is over, or no plan was found.
        pub plan: Option<FoundPlan>,
        /// The plan in a few sentences, or why there is none.
        pub text: String,
    }

    /// A first move and marks, with which the routine reaches a goal against every defence.
    pub struct FoundPlan {
        /// Whose plan it is.
        pub player: Player,
        /// To win, or not to lose.
        pub goal: Goal,
        /// The column to play now, unless the opponent is to move.
        pub first: Option<u8>,
        /// The numbered cells, in order.
        pub take: Vec<String>,
        /// The crossed cells.
        pub avoid: Vec<String>,
    }

    /// One finding, in words and as marks on the board.
    pub struct FindingReport {
        /// What was found, such as `win-now`.
        pub kind: FindingKind,
        /// Whom the cells win for.
        pub player: Option<Player>,
        /// The cells that the finding is about, `a1` to `g6`.
        pub cells: Vec<String>,
        /// How much it settles.
        pub grade: Grade,
        /// A sentence or two.
        pub text: String,
        /// The anchor of the guide's lesson.
        pub lesson: Option<&'static str>,
        /// Drawn on the position asked about; for a reviewed move, on the position before it.
        pub marks: Vec<MarkReport>,
        /// As digits: what `key-lines` is about, or where `further-on` leads.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub position: Option<String>,
        /// For `key-lines`: each as its four cells.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub lines: Option<Vec<Vec<String>>>,
        /// For `further-on`: the reason in `position`, and drawn on that.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub then: Option<Box<FindingReport>>,
    }

    /// Something drawn on one cell. A finding marks a cell once at most.
    pub struct MarkReport {
        /// The cell, `a1` to `g6`.
        pub cell: String,
        /// What it says of the cell.
        pub kind: MarkKind,
        /// Whose colour it takes.
        pub player: Option<Player>,
        /// A number written on it.
        pub label: Option<String>,
    }

    /// A position and each of its moves, explained.
    pub struct PositionReport {
        /// The columns played, as digits.
        pub moves: String,
        /// How the game stands.
        pub status: Status,
        /// The exact score for the player to move, unless the game is over.
        pub score: Option<i8>,
        /// The verdict, as a sentence.
        pub summary: String,
        /// The most important first.
        pub findings: Vec<FindingReport>,
        /// Each legal column, from the left.
        pub columns: Vec<ColumnReport>,
        /// An estimate of how it ends between people.
        #[cfg_attr(feature = "typescript", tsify(type = "number"))]
        pub chances: Chances,
    }

    /// What playing one column leads to.
    pub struct ColumnReport {
        /// 1 to 7.
        pub column: u8,
        /// The exact score for the player who plays it.
        pub score: i8,
        /// The result of best play, for that player.
        pub outcome: Outcome,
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
        pub status: Status,
        /// The result and the move that it turned on, in a sentence or two.
        pub summary: String,
        /// The ply of the move that decided the game, if one did.
        pub decided_at: Option<u8>,
        /// Every move, in order.
        pub moves: Vec<MoveReport>,
        /// Player 1, then Player 2.
        pub players: [PlayerReport; 2],
        /// None if there is no loser, or the loser made no slip.
        pub turning_point: Option<TurningPointReport>,
        /// For a game that was won: two to four moments, in order.
        pub story: Vec<MomentReport>,
        /// A sentence on the opening moves that changed the result only in theory, if any did.
        pub footnote: Option<String>,
    }

    /// The loser's slip that there is most to learn from.
    pub struct TurningPointReport {
        /// The move's number, from 1.
        pub ply: u8,
        /// The columns that would have been no slip, the one to show first.
        pub better: Vec<u8>,
        /// The reason first.
        pub findings: Vec<FindingReport>,
    }

    /// A move that the story of a game stops at.
    pub struct MomentReport {
        /// The move's number, from 1.
        pub ply: u8,
        /// Why it stops there, such as `last-chance`.
        pub kind: MomentKind,
        /// A sentence or two.
        pub text: String,
        /// Those of the move's findings that show it.
        pub findings: Vec<FindingReport>,
    }

    /// One move of a reviewed game.
    pub struct MoveReport {
        /// The move's number, from 1.
        pub ply: u8,
        /// Who played it.
        pub player: Player,
        /// 1 to 7.
        pub column: u8,
        /// Where the stone landed.
        pub cell: String,
        /// The result of best play before the move, for whoever moved.
        pub before: Outcome,
        /// The same after the move.
        pub after: Outcome,
        /// The exact score after the move, for Player 1.
        pub score: i8,
        /// What the move did to the result, as a sentence.
        pub verdict: String,
        /// The columns that kept the result, if this one did not.
        pub better: Vec<u8>,
        /// The reason first.
        pub findings: Vec<FindingReport>,
        /// After the move, an estimate of how the game ends between people; at the end, its result.
        #[cfg_attr(feature = "typescript", tsify(type = "number"))]
        pub chances: Chances,
    }

    /// What one player can take from a game.
    pub struct PlayerReport {
        /// The one thing to practise.
        pub practise: PractiseReport,
        /// How often the player made each kind of mistake.
        pub mistakes: MistakeCounts,
        /// How little of their chances the player's moves cost, from 0 to 100.
        pub accuracy: u8,
    }

    /// A piece of advice.
    pub struct PractiseReport {
        /// The anchor of the guide's lesson.
        pub lesson: Option<&'static str>,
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
