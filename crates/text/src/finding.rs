//! One finding, as a report.

mod phrase;
mod proof;
mod words;

use samok_coach::{Finding, Mark};
use samok_rules::{Player, Position};
use samok_solver::Outcome;

use crate::Language;
use crate::report::{FindingReport, MarkReport};
pub(crate) use phrase::Phrase;

/// What findings are said of, and in which language.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) language: Language,
    /// The position asked about; for a move, the one before it.
    pub(crate) board: Position,
    /// For a reviewed move that did not change the result, that result.
    pub(crate) kept: Option<Outcome>,
}

impl Setting {
    pub(crate) fn report(self, findings: &[Finding]) -> Vec<FindingReport> {
        let report = |finding: &Finding| FindingReport {
            kind: finding.kind().to_owned(),
            player: finding.player().map(Player::number),
            cells: phrase::names(finding.cells()),
            grade: finding.grade().name().to_owned(),
            text: words::of(finding, self),
            lesson: finding.lesson().map(|lesson| lesson.anchor().to_owned()),
            marks: finding.marks(self.board).into_iter().map(mark).collect(),
        };
        findings.iter().map(report).collect()
    }
}

fn mark(Mark { cell, kind, player, label, .. }: Mark) -> MarkReport {
    let (cell, kind) = (cell.to_string(), kind.name().to_owned());
    MarkReport { cell, kind, player: player.map(Player::number), label }
}
