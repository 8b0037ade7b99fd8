//! `samok explain`: who wins a position, what each column leads to, and why.

use samok_rules::Game;
use samok_text::Language;
use samok_text::report::{ColumnReport, FindingReport, PositionReport};
use serde::Serialize;

use crate::answers::{self, Answer};
use crate::diagram;
use crate::engine;
use crate::failure::Failure;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) inputs: answers::Options,
    #[command(flatten)]
    pub(crate) engine: engine::Options,
}

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    options.engine.for_each(options.inputs, language, |game, query| {
        let (_, report) = samok_views::analysis::explanation(query, game, language)?;
        Ok(Reported { report, game: game.clone() })
    })
}

/// A report, with the game to draw beside it.
#[derive(Serialize)]
pub(crate) struct Reported<R> {
    #[serde(flatten)]
    pub(crate) report: R,
    #[serde(skip)]
    pub(crate) game: Game,
}

impl Answer for Reported<PositionReport> {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        let PositionReport { summary, findings, columns, .. } = &self.report;
        let mut lines = vec![diagram::with_key(&self.game, language), summary.clone()];
        lines.extend(bullets(findings));
        if !columns.is_empty() {
            lines.push(String::new());
        }
        for column in columns {
            lines.push(heading(column, language));
            lines.extend(bullets(&column.findings));
        }
        lines.join("\n")
    }
}

fn heading(column: &ColumnReport, language: Language) -> String {
    let id = if column.best { "cli-explain-best-column" } else { "cli-explain-column" };
    let verdict = column.verdict.as_str().into();
    language.format(id, &[("column", column.column.into()), ("verdict", verdict)])
}

pub(crate) fn bullets(findings: &[FindingReport]) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in findings {
        lines.push(format!("  - {}", finding.text));
        // Only this sentence leaves its line of play to the drawing.
        if finding.kind == "best-play" {
            let stones = finding.marks.iter().filter(|mark| mark.kind == "ghost");
            let cells: Vec<_> = stones.map(|mark| mark.cell.as_str()).collect();
            lines.extend((!cells.is_empty()).then(|| format!("    {}", cells.join(" "))));
        }
    }
    lines
}
