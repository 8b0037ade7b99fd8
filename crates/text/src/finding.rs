//! One finding, as a report.

mod marks;
mod phrase;
mod proof;
mod words;

use samok_coach::Finding;
use samok_rules::{Player, Position};
use samok_solver::Outcome;

use crate::Language;
use crate::report::FindingReport;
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
            marks: marks::of(finding, self.board),
        };
        findings.iter().map(report).collect()
    }
}
