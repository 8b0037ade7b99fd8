//! What each column leads to, and why.

use samok_coach::{Explanation, Finding, FindingKind, Grade, Lesson, Mark, MarkKind};
use samok_rules::{Column, Game, Position};
use samok_solver::{Query, Score, Stopped};
use samok_text::Language;
use samok_text::report::{self, FindingReport, PositionReport};

use crate::game::GameView;

views! {
    /// The result of best play, for one player.
    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Outcome {
        Win,
        Draw,
        Loss,
    }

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
        pub findings: Vec<FindingView>,
    }

    /// One finding, in words and drawn on the board.
    pub struct FindingView {
        pub kind: FindingKind,
        pub grade: Grade,
        pub text: String,
        pub lesson: Option<Lesson>,
        pub board: GameView,
    }
}

impl From<samok_solver::Outcome> for Outcome {
    fn from(outcome: samok_solver::Outcome) -> Self {
        match outcome {
            samok_solver::Outcome::Win => Self::Win,
            samok_solver::Outcome::Draw => Self::Draw,
            samok_solver::Outcome::Loss => Self::Loss,
        }
    }
}

/// Scores every legal column. That needs no coach, so it is known sooner than the reasons.
pub fn column_scores(query: &Query, position: Position) -> Result<ColumnScores, Stopped> {
    let scores = query.columns(position)?;
    let view = |(column, score): (Column, Score)| ColumnScore {
        column: column.number(),
        score: score.value(),
        outcome: score.outcome().into(),
        in_moves: score.winner_moves(position).map(|moves| moves as u8),
        best: scores.best_score() == Some(score),
    };
    Ok(ColumnScores { columns: scores.iter().map(view).collect() })
}

/// The coach's findings on a position, as types and in words. The two lists run side by side.
pub fn explanation(
    query: &Query,
    game: &Game,
    language: Language,
) -> Result<(Explanation, PositionReport), Stopped> {
    let explanation = samok_coach::explain(query, game.position())?;
    let report = report::position(game, &explanation, language);
    Ok((explanation, report))
}

/// The position as the analysis board shows it.
pub fn explain(query: &Query, game: &Game, language: Language) -> Result<PositionView, Stopped> {
    let (explanation, report) = explanation(query, game, language)?;
    let views = |findings: &[Finding], words: Vec<FindingReport>, column| -> Vec<_> {
        let worded = findings.iter().zip(words);
        worded.map(|(finding, words)| finding_view(game, column, finding, words.text)).collect()
    };
    let mut findings = views(&explanation.findings, report.findings, None);
    // The verdict says how best play ends, and its whole line would bury the board unasked.
    findings.retain(|finding| finding.kind != FindingKind::BestPlay);
    let columns = explanation.columns.iter().zip(report.columns).map(|(column, words)| {
        let findings = views(&column.findings, words.findings, Some(column.column));
        ExplainedColumn {
            column: words.column,
            explained: Explained { verdict: words.verdict, findings },
        }
    });
    let whole = Explained { verdict: report.summary, findings };
    Ok(PositionView { whole, columns: columns.collect() })
}

/// A finding about a `column` also shows the stone that it would drop, if that cell is bare.
fn finding_view(
    game: &Game,
    column: Option<Column>,
    finding: &Finding,
    text: String,
) -> FindingView {
    let mut marks = finding.marks(game.position());
    let landing = column.and_then(|column| game.position().landing(column).ok());
    if let Some(cell) = landing.filter(|&cell| marks.iter().all(|mark| mark.cell != cell)) {
        marks.push(Mark::new(cell, MarkKind::Ghost, game.status().turn()));
    }
    FindingView {
        kind: finding.typed_kind(),
        grade: finding.grade(),
        text,
        lesson: finding.lesson(),
        board: GameView::marked(game, marks),
    }
}
