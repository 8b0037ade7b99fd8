//! `samok explain`: who wins a position, what each column leads to, and why.

use std::cell::Cell;
use std::error::Error;

use samok_coach::{Coach, FindingKind, MarkKind};
use samok_rules::Game;
use samok_solver::Query;
use samok_text::Language;
use samok_text::report::{self, ColumnReport, FindingReport, PositionReport};
use serde::Serialize;

use crate::answers::{self, Answer};
use crate::diagram;
use crate::engine;
use crate::failure::Failure;
use crate::input::Given;

thread_local! {
    /// A coach remembers its latest answers, and the positions of one game ask many of the same.
    static COACH: Cell<Option<Coach>> = const { Cell::new(None) };
}

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) inputs: answers::Options,
    #[command(flatten)]
    pub(crate) engine: engine::Options,
}

pub(crate) fn run(options: Options, language: Language) -> Result<(), Failure> {
    options.coach(language, move |Given { game, .. }, query, coach| {
        Ok(report::position(game, &coach.explain(query, game.position())?, language))
    })
}

impl Options {
    /// Answers each input with a report.
    pub(crate) fn coach<R>(
        self,
        language: Language,
        report: impl Fn(&Given, &Query, &mut Coach) -> Result<R, Box<dyn Error>> + Send + Sync + 'static,
    ) -> Result<(), Failure>
    where
        Reported<R>: Answer,
    {
        self.engine.answer_or_refuse(self.inputs, language, move |given, query| {
            let mut coach =
                COACH.take().map_or_else(Coach::new, Ok).map_err(|it| it.to_string())?;
            let report = report(given, query, &mut coach).map_err(|error| error.to_string())?;
            COACH.set(Some(coach));
            Ok(Reported { report, given: given.clone() })
        })
    }
}

/// A report, with the game to draw beside it.
#[derive(Serialize)]
pub(crate) struct Reported<R> {
    #[serde(flatten)]
    pub(crate) report: R,
    #[serde(skip)]
    pub(crate) given: Given,
}

impl Answer for Reported<PositionReport> {
    const IS_PARAGRAPH: bool = true;

    fn plain(&self, language: Language) -> String {
        let PositionReport { summary, findings, columns, chances, .. } = &self.report;
        let from = self.given.game.columns().len();
        let mut lines = vec![diagram::with_key(&self.given, &[], language), summary.clone()];
        lines.extend(bullets(findings, from));
        if !columns.is_empty() {
            let percent = [("percent", chances.percent().into())];
            lines.extend([language.format("cli-explain-chances", &percent), String::new()]);
        }
        for column in columns {
            lines.push(heading(column, language));
            lines.extend(bullets(&column.findings, from));
        }
        lines.join("\n")
    }

    fn shows_moves(&self) -> bool {
        true
    }
}

fn heading(column: &ColumnReport, language: Language) -> String {
    let id = if column.best { "cli-explain-best-column" } else { "cli-explain-column" };
    let verdict = column.verdict.as_str().into();
    language.format(id, &[("column", column.column.into()), ("verdict", verdict)])
}

/// `from` is the number of stones on the findings' board.
pub(crate) fn bullets(findings: &[FindingReport], from: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for finding in findings {
        lines.push(format!("  - {}", finding.text));
        // These sentences leave their line of play to the drawing.
        let stones = match finding.kind {
            FindingKind::BestPlay | FindingKind::ShortWin => numbered_stones(finding),
            FindingKind::FurtherOn => {
                finding.position.as_deref().map(|to| stones_up_to(from, to)).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        lines.extend((!stones.is_empty()).then(|| format!("    {}", stones.join(" "))));
        lines.extend(finding.then.iter().map(|then| format!("    {}", then.text)));
    }
    lines
}

fn numbered_stones(finding: &FindingReport) -> Vec<String> {
    let stones =
        finding.marks.iter().filter(|mark| mark.kind == MarkKind::Ghost && mark.label.is_some());
    stones.map(|mark| mark.cell.clone()).collect()
}

fn stones_up_to(from: usize, digits: &str) -> Vec<String> {
    let game: Game = digits.parse().unwrap_or_default();
    game.moves().skip(from).map(|played| played.cell.to_string()).collect()
}
