//! One finding, as a report.

mod key_lines;
mod phrase;
mod proof;
mod words;

use samok_coach::{Finding, Mark, ReviewedMove, Stone};
use samok_rules::{Cell, Game, Line, Player};

use crate::Language;
use crate::report::{FindingReport, MarkReport};
pub(crate) use phrase::Phrase;

/// What findings are said of, and in which language.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) language: Language,
    /// The game up to the position asked about; for a move, up to the one before it.
    pub(crate) game: &'a Game,
    /// The move, in a review.
    pub(crate) judged: Option<&'a ReviewedMove>,
    /// The same player's move before that one.
    pub(crate) earlier: Option<&'a ReviewedMove>,
}

impl<'a> Setting<'a> {
    pub(crate) fn new(game: &'a Game, language: Language) -> Self {
        Self { language, game, judged: None, earlier: None }
    }

    pub(crate) fn report(self, findings: &[Finding]) -> Vec<FindingReport> {
        findings.iter().map(|finding| self.one(finding)).collect()
    }

    fn one(self, finding: &Finding) -> FindingReport {
        let mut report = FindingReport {
            kind: finding.kind().to_owned(),
            player: finding.player().map(Player::number),
            cells: phrase::names(finding.cells()),
            grade: finding.grade().name().to_owned(),
            text: words::of(finding, self),
            lesson: finding.lesson().map(|lesson| lesson.anchor().to_owned()),
            marks: finding.marks(self.game.position()).into_iter().map(mark).collect(),
            position: None,
            lines: None,
            then: None,
        };
        if let Finding::KeyLines(key) = finding {
            report.position = Some(self.after(key.played).to_string());
            report.lines =
                Some(key.lines.iter().map(|line| phrase::names(Line::cells(*line))).collect());
        } else if let Finding::FurtherOn(further) = finding {
            let reached = self.after(further.stones.iter().map(|&Stone { cell, .. }| cell));
            report.position = Some(reached.to_string());
            report.then =
                Some(Box::new(Setting::new(&reached, self.language).one(&further.reason)));
        }
        report
    }

    fn after(self, cells: impl IntoIterator<Item = Cell>) -> Game {
        let mut game = self.game.clone();
        for cell in cells {
            game.play(cell.column()).expect("a finding's stones can be played on its board");
        }
        game
    }
}

fn mark(Mark { cell, kind, player, label, .. }: Mark) -> MarkReport {
    let (cell, kind) = (cell.to_string(), kind.name().to_owned());
    MarkReport { cell, kind, player: player.map(Player::number), label }
}
