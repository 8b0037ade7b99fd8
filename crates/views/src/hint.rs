//! A hint in three steps: an idea, its cells, and the move.

use samok_coach::{ExplainedColumn, Explanation, Finding, FindingKind, Mark, MarkKind};
use samok_rules::{Cells, Column, Game, Position};
use samok_solver::{Query, Stopped};

use crate::analysis::Outcome;
use crate::game::{GameView, names};

/// Facts about the position that come before any plan.
const URGENT: &[FindingKind] =
    &[FindingKind::WinNow, FindingKind::MustBlock, FindingKind::DoubleThreat];
/// Proofs that a move wins.
const WINNING: &[FindingKind] = &[
    FindingKind::MakesDoubleThreat,
    FindingKind::MakesStackedThreats,
    FindingKind::ForcingChain,
    FindingKind::NoSafeMove,
    FindingKind::SafeMoves,
    FindingKind::FollowUpWin,
    FindingKind::ShortWin,
];
/// What the opponent is about to do, the more pressing first.
const DANGERS: &[FindingKind] = &[FindingKind::OpenThree, FindingKind::SafeColumns];
/// Reasons for a move that prove nothing, the more telling first.
const PLANS: &[FindingKind] = &[FindingKind::MakesWaitingThreat, FindingKind::Centre];

/// Every kind that a hint can tell of. Each needs words for the idea and for its cells.
pub const IDEAS: [&[FindingKind]; 4] = [URGENT, WINNING, DANGERS, PLANS];

views! {
    /// A hint for the player to move.
    pub struct HintView {
        /// The finding that it tells of. Without one, the idea is the `outcome` itself.
        pub idea: Option<FindingKind>,
        pub cells: Vec<String>,
        /// A best move, and what it leads to.
        pub column: u8,
        pub outcome: Outcome,
        /// The board with the idea's cells, and then with the move too.
        pub cells_board: GameView,
        pub move_board: GameView,
    }
}

/// The hint, unless the game is over.
pub fn hint(query: &Query, game: &Game) -> Result<Option<HintView>, Stopped> {
    let position = game.position();
    let explanation = samok_coach::explain(query, position)?;
    let view = |best: &ExplainedColumn| {
        let Idea { kind, cells, marks } = idea(&explanation, best, position);
        let cell = position.landing(best.column).ok()?;
        let stone = Mark::new(cell, MarkKind::Ghost, game.status().turn());
        let others = marks.iter().filter(|mark| mark.cell != cell).cloned();
        Some(HintView {
            idea: kind,
            cells: names(cells),
            column: best.column.number(),
            outcome: best.score.outcome().into(),
            move_board: GameView::marked(game, others.chain([stone])),
            cells_board: GameView::marked(game, marks),
        })
    };
    Ok(best_column(&explanation, position).and_then(view))
}

fn find<'a>(findings: &'a [Finding], kinds: &[FindingKind]) -> Option<&'a Finding> {
    let of_kind = |&kind| findings.iter().find(|finding| finding.typed_kind() == kind);
    kinds.iter().find_map(of_kind)
}

/// Of the best columns, one that blocks, then one with a proof, then the most central.
fn best_column(explanation: &Explanation, position: Position) -> Option<&ExplainedColumn> {
    let best = explanation.columns.iter().filter(|it| Some(it.score) == explanation.score);
    best.min_by_key(|ExplainedColumn { column, findings, .. }| {
        let left_open = find(findings, &[FindingKind::LeavesThreat]).map(|it| it.cells().len());
        let prover = find(findings, WINNING).and_then(Finding::player);
        let from_centre = column.index().abs_diff(Column::D.index());
        (left_open, prover != position.status().turn(), from_centre)
    })
}

struct Idea {
    kind: Option<FindingKind>,
    cells: Cells,
    marks: Vec<Mark>,
}

impl Idea {
    fn drawn(finding: &Finding, position: Position) -> Self {
        let mut marks = finding.marks(position);
        // A stone to come would be the opponent's, and looks too like the move of the last step.
        marks.retain(|mark| mark.kind != MarkKind::Ghost && mark.label.is_none());
        Self { kind: Some(finding.typed_kind()), cells: finding.cells(), marks }
    }

    /// Only points at the cells, since the finding's own picture would give the move away.
    fn pointing(kind: Option<FindingKind>, cells: Cells) -> Self {
        let marks = cells.iter().map(|cell| Mark::new(cell, MarkKind::Focus, None)).collect();
        Self { kind, cells, marks }
    }
}

fn idea(explanation: &Explanation, best: &ExplainedColumn, position: Position) -> Idea {
    let outcome = best.score.outcome();
    let of_position =
        |kinds| find(&explanation.findings, kinds).map(|it| Idea::drawn(it, position));
    let of_move = |kinds| {
        find(&best.findings, kinds).map(|it| Idea::pointing(Some(it.typed_kind()), it.cells()))
    };
    // In a lost position every move keeps the result, so only the slowest losses are worth showing.
    let is_good = |other: &&ExplainedColumn| match outcome.into() {
        Outcome::Loss => other.score == best.score,
        Outcome::Win | Outcome::Draw => other.score.outcome() == outcome,
    };
    let good = explanation.columns.iter().filter(is_good);
    of_position(URGENT)
        .or_else(|| of_move(WINNING).filter(|_| Outcome::Win == outcome.into()))
        .or_else(|| of_position(DANGERS))
        .or_else(|| of_move(PLANS))
        .unwrap_or_else(|| {
            Idea::pointing(None, good.filter_map(|it| position.landing(it.column).ok()).collect())
        })
}
