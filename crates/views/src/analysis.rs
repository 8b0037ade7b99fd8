//! What each column leads to, and why.

use samok_coach::{Chances, Coach, Explanation, Finding, FindingKind, Mark, MarkKind, Proof};
use samok_rules::{Column, Game, Position};
use samok_solver::{Outcome, Query, Score, Stopped};
use samok_text::Language;
use samok_text::say::{self, Setting};

use crate::game::GameView;
use crate::reason::Reason;

views! {
    /// The result of playing one column, for the player who plays it.
    #[derive(Copy)]
    pub struct ColumnScore {
        pub column: u8,
        pub score: i8,
        pub outcome: Outcome,
        /// The stones that the winner has still to play, counted from before this move.
        pub in_moves: Option<u8>,
        /// No column scores higher.
        pub best: bool,
    }

    /// Each legal column's result, from the left.
    pub struct ColumnScores {
        pub columns: Vec<ColumnScore>,
    }

    /// A position and each of its moves, explained.
    pub struct PositionView {
        /// Player 1's chances between people, in percent.
        pub chances: u8,
        pub whole: Explained,
        pub columns: Vec<ExplainedColumn>,
    }

    /// One legal column, explained.
    pub struct ExplainedColumn {
        pub column: u8,
        pub explained: Explained,
    }

    /// A verdict in a few words, and its findings, the reason first.
    pub struct Explained {
        pub verdict: String,
        pub findings: Vec<Reason>,
        /// None of them shows the result, so [`deepen`] has more to say.
        pub is_shallow: bool,
    }
}

/// Scores every legal column. That needs no coach, so it is known sooner than the reasons.
pub fn column_scores(query: &Query, position: Position) -> Result<ColumnScores, Stopped> {
    let scores = query.columns(position)?;
    let view = |(column, score): (Column, Score)| ColumnScore {
        column: column.number(),
        score: score.value(),
        outcome: score.outcome(),
        in_moves: score.winner_moves(position).map(|moves| moves as u8),
        best: scores.best_score() == Some(score),
    };
    Ok(ColumnScores { columns: scores.iter().map(view).collect() })
}

/// The position as the analysis board shows it, with the reasons that take no search.
pub fn explain(query: &Query, game: &Game, language: Language) -> Result<PositionView, Stopped> {
    Ok(position_view(game, &without_pairs(samok_coach::explain(query, game.position())?), language))
}

/// A follow-up with pairs waits for [`deepen`], which most often has a plan for it.
fn without_pairs(mut said: Explanation) -> Explanation {
    for findings in said.columns.iter_mut().map(|it| &mut it.findings).chain([&mut said.findings]) {
        findings.retain(|finding| !finding.proof().is_some_and(Proof::has_pairs));
    }
    said
}

fn about(said: &mut Explanation, column: Option<Column>) -> &mut Vec<Finding> {
    let asked = said.columns.iter_mut().find(|it| Some(it.column) == column);
    asked.map_or(&mut said.findings, |it| &mut it.findings)
}

/// The same, with a plan or best play up to a reason for one column, or else for the whole.
pub fn deepen(
    query: &Query,
    coach: &mut Coach,
    game: &Game,
    column: Option<Column>,
    language: Language,
) -> Result<PositionView, Stopped> {
    let position = game.position();
    let played = column.and_then(|column| position.landing(column).ok());
    let mut said = samok_coach::explain(query, position)?;
    let found = match about(&mut said, column).iter().find(|it| it.is_reason()) {
        Some(proved) => Some(coach.simplify(query, position, played, proved.clone())?),
        None => coach.plain_reason(query, position, played)?,
    };
    let mut said = without_pairs(said);
    let findings = about(&mut said, column);
    if let Some(found) = found.filter(|_| !findings.iter().any(Finding::is_reason)) {
        findings.retain(|finding| !matches!(finding, Finding::BestPlay { .. }));
        let urgent = usize::from(matches!(findings[..], [Finding::MustBlock { .. }, ..]));
        findings.insert(if found.is_reason() { urgent } else { findings.len() }, found);
    }
    Ok(position_view(game, &said, language))
}

fn position_view(game: &Game, said: &Explanation, language: Language) -> PositionView {
    let (setting, board) = (Setting::new(game, language), game.position());
    let explained = |verdict, findings: &[Finding], column| Explained {
        verdict,
        is_shallow: !findings
            .iter()
            .any(|it| it.is_reason() || matches!(it, Finding::FurtherOn(_))),
        findings: findings.iter().map(|finding| reason(finding, setting, column)).collect(),
    };
    let mut whole = explained(say::position(board, said.score, language), &said.findings, None);
    // The verdict says how best play ends, and its stones would bury the board unasked.
    whole.findings.retain(|finding| finding.kind != FindingKind::BestPlay);
    for walk in whole.findings.iter_mut().filter(|it| it.kind == FindingKind::FurtherOn) {
        walk.board = GameView::of(game);
    }
    let columns = said.columns.iter().map(|it| ExplainedColumn {
        column: it.column.number(),
        explained: explained(say::column(board, it.score, language), &it.findings, Some(it.column)),
    });
    let chances = Chances::of(board, said.score.unwrap_or(Score::DRAW)).percent();
    PositionView { chances, whole, columns: columns.collect() }
}

/// A finding about a `column` also shows the stone that it would drop, if that cell is bare.
fn reason(finding: &Finding, setting: Setting, column: Option<Column>) -> Reason {
    let (game, mut reason) = (setting.game, Reason::new(finding, setting));
    let landing = column.and_then(|column| game.position().landing(column).ok());
    if let Some(cell) = landing.filter(|&cell| reason.board.scene.cell(cell).marks.is_empty()) {
        reason.board.scene.mark(Mark::new(cell, MarkKind::Ghost, game.status().turn()));
    }
    reason
}
