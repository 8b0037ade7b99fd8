//! A hint in three steps: an idea, its cells, and the move that carries out that very idea.

use samok_coach::{
    Coach, ExplainedColumn, Explanation, Finding, FindingKind, Lesson, Mark, MarkKind, Proof,
};
use samok_rules::{Cells, Column, Game, Position};
use samok_solver::{Outcome, Query, Score, Stopped};

use crate::game::{GameView, names};

/// Facts about the position that come before any reason for a move.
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
/// What the opponent is about to do, and every good move prevents.
const DANGERS: &[FindingKind] = &[FindingKind::OpenThree];
/// A first move and marks, for a win that has no such proof.
const PLANS: &[FindingKind] = &[FindingKind::Plan];
/// Reasons for a move that prove nothing, the more telling first.
const AIMS: &[FindingKind] = &[FindingKind::MakesWaitingThreat, FindingKind::Centre];

/// Every kind that a hint can tell of. Each needs words for all three steps.
pub const IDEAS: [&[FindingKind]; 5] = [URGENT, WINNING, PLANS, DANGERS, AIMS];

views! {
    /// A hint for the player to move.
    pub struct HintView {
        /// The finding that it tells of. Without one, the idea is the `outcome` itself.
        pub idea: Option<FindingKind>,
        pub lesson: Option<Lesson>,
        pub cells: Vec<String>,
        /// The boards have numbered cells, and crossed ones.
        pub takes: bool,
        pub avoids: bool,
        /// A best move or a plan's first, and what it leads to.
        pub column: u8,
        pub outcome: Outcome,
        /// The board with the idea's cells, and then with the move too.
        pub cells_board: GameView,
        pub move_board: GameView,
    }
}

/// The hint, unless the game is over.
pub fn hint(query: &Query, coach: &mut Coach, game: &Game) -> Result<Option<HintView>, Stopped> {
    let position = game.position();
    let explanation = samok_coach::explain(query, position)?;
    let Some(mut best) = best_columns(&explanation, position).into_iter().next() else {
        return Ok(None);
    };
    best.findings.retain(|finding| !finding.proof().is_some_and(Proof::has_pairs));
    let is_plain = find(&explanation.findings, URGENT).or(find(&best.findings, WINNING)).is_some();
    if best.score > Score::DRAW
        && !is_plain
        && let Some(planned) = coach.planned(query, position, None)?
    {
        best.column = planned.plan.first.unwrap_or(best.column);
        best.findings = vec![Finding::Planned(planned)];
    }
    let Ok(cell) = position.landing(best.column) else { return Ok(None) };
    let Idea { finding, cells, marks } = idea(&explanation, &best, position);
    let stone = Mark::new(cell, MarkKind::Ghost, game.status().turn());
    let with_move = marks.iter().filter(|mark| mark.cell != cell).cloned().chain([stone]).collect();
    let has = |kind| marks.iter().any(|mark| mark.kind == kind);
    let (takes, avoids) = (has(MarkKind::Take), has(MarkKind::Avoid));
    let [cells_board, move_board] =
        [marks, with_move].map(|it: Vec<Mark>| GameView::marked(game, it));
    Ok(Some(HintView {
        idea: finding.map(Finding::kind),
        lesson: finding.and_then(Finding::lesson),
        cells: names(cells),
        takes,
        avoids,
        column: best.column.number(),
        outcome: best.score.outcome(),
        cells_board,
        move_board,
    }))
}

fn find<'a>(findings: &'a [Finding], kinds: &[FindingKind]) -> Option<&'a Finding> {
    let of_kind = |&kind| findings.iter().find(|finding| finding.kind() == kind);
    kinds.iter().find_map(of_kind)
}

/// The best columns: first those that block, then those with a proof, then the most central.
fn best_columns(explanation: &Explanation, position: Position) -> Vec<ExplainedColumn> {
    let mut best = explanation.columns.clone();
    best.retain(|it| Some(it.score) == explanation.score);
    tiny_sort::stable::sort_by_key(&mut best, |ExplainedColumn { column, findings, .. }| {
        let left_open = find(findings, &[FindingKind::LeavesThreat]).map(|it| it.cells().len());
        let prover = find(findings, WINNING).and_then(Finding::player);
        let from_centre = column.index().abs_diff(Column::D.index());
        (left_open, prover != position.status().turn(), from_centre)
    });
    best
}

struct Idea<'a> {
    finding: Option<&'a Finding>,
    cells: Cells,
    marks: Vec<Mark>,
}

impl<'a> Idea<'a> {
    fn drawn(finding: &'a Finding, position: Position) -> Self {
        let mut marks = finding.marks(position);
        // A stone to come would be the opponent's, and looks too like the move of the last step.
        marks.retain(|mark| mark.kind != MarkKind::Ghost && mark.label.is_none());
        Self { finding: Some(finding), cells: finding.cells(), marks }
    }

    /// Only points at the cells, since the finding's own picture would give the move away.
    fn pointing(finding: Option<&'a Finding>, cells: Cells) -> Self {
        let marks = cells.iter().map(|cell| Mark::new(cell, MarkKind::Focus, None)).collect();
        Self { finding, cells, marks }
    }
}

fn idea<'a>(
    explanation: &'a Explanation,
    best: &'a ExplainedColumn,
    position: Position,
) -> Idea<'a> {
    let outcome = best.score.outcome();
    let of_position =
        |kinds| find(&explanation.findings, kinds).map(|it| Idea::drawn(it, position));
    let of_move =
        |kinds| find(&best.findings, kinds).map(|it| Idea::pointing(Some(it), it.cells()));
    // In a lost position every move keeps the result, so only the slowest losses are worth showing.
    let is_good = |other: &&ExplainedColumn| match outcome {
        Outcome::Loss => other.score == best.score,
        Outcome::Win | Outcome::Draw => other.score.outcome() == outcome,
    };
    let good = explanation.columns.iter().filter(is_good);
    let good: Cells = good.filter_map(|it| position.landing(it.column).ok()).collect();
    // A plan's marks do not show its first move, so they come with the moves to choose from.
    let planned = find(&best.findings, PLANS).map(|plan| {
        let mut idea = Idea::pointing(Some(plan), good);
        idea.marks.extend(plan.marks(position).into_iter().filter(|it| it.kind != MarkKind::Ghost));
        idea
    });
    of_position(URGENT)
        .or_else(|| of_move(WINNING).filter(|_| outcome == Outcome::Win))
        .or(planned)
        .or_else(|| of_position(DANGERS))
        .or_else(|| of_move(AIMS))
        .unwrap_or_else(|| Idea::pointing(None, good))
}
