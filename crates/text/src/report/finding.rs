//! The report of one finding.

use samok_coach::{Finding, Lesson, Mark};
use samok_rules::{Cell, Game};

use super::{FindingReport, MarkReport};
use crate::say::{self, Setting, names};

pub(super) fn findings<'a>(
    findings: impl IntoIterator<Item = &'a Finding>,
    setting: Setting,
) -> Vec<FindingReport> {
    findings.into_iter().map(|finding| one(finding, setting)).collect()
}

fn one(finding: &Finding, setting: Setting) -> FindingReport {
    let mut report = FindingReport {
        kind: finding.kind(),
        player: finding.player(),
        cells: names(finding.cells()),
        grade: finding.grade(),
        text: say::finding(finding, setting),
        lesson: finding.lesson().map(Lesson::anchor),
        marks: finding.marks(setting.game.position()).into_iter().map(mark).collect(),
        position: None,
        lines: None,
        then: None,
    };
    if let Finding::KeyLines(key) = finding {
        report.position = Some(after(setting.game, key.played).to_string());
        report.lines = Some(key.lines.iter().map(|line| names(line.cells())).collect());
    } else if let Finding::FurtherOn(further) = finding {
        let reached = after(setting.game, further.stones.iter().map(|stone| stone.cell));
        report.position = Some(reached.to_string());
        report.then =
            Some(Box::new(one(&further.reason, Setting::new(&reached, setting.language))));
    }
    report
}

fn after(game: &Game, cells: impl IntoIterator<Item = Cell>) -> Game {
    let columns = game.columns().iter().copied().chain(cells.into_iter().map(Cell::column));
    Game::from_columns(columns).expect("a finding's stones can be played on its board")
}

fn mark(Mark { cell, kind, player, label }: Mark) -> MarkReport {
    MarkReport { cell: cell.to_string(), kind, player, label }
}
