//! The loop of every command that takes positions: one answer or one refusal for each.

mod ordered;
mod printer;
mod progress;
mod table;
mod window;

use samok_text::Language;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{Entry, Given, Remark, Source, Topic};
use crate::terminal;
pub(crate) use ordered::{Allowance, for_each_on_threads};
use printer::Printer;
pub(crate) use table::Table;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    #[command(flatten)]
    source: Source,
    #[arg(long)]
    json: bool,
    /// Set by a command that is asked for CSV.
    #[arg(skip)]
    pub(crate) table: Option<Table>,
}

enum Format {
    Plain,
    Json,
    Csv(Table),
}

impl Options {
    fn into_parts(self) -> (Source, Format) {
        let lines = if self.json { Format::Json } else { Format::Plain };
        (self.source, self.table.map_or(lines, Format::Csv))
    }
}

impl Format {
    /// The line for a program to read, unless the format is for people.
    fn record(&self, answer: impl Serialize, setup: usize, label: Option<&str>) -> Option<String> {
        let record = Record { answer, setup: (setup > 0).then_some(setup), label };
        match self {
            Self::Plain => None,
            Self::Json => Some(terminal::json(&record)),
            Self::Csv(table) => Some(table.row(&record)),
        }
    }

    fn header(&self) -> Option<String> {
        if let Self::Csv(table) = self { Some(table.header()) } else { None }
    }
}

/// What a command says of one game. It serialises to the `--json` form.
pub(crate) trait Answer: Serialize {
    /// Whether the plain form has several lines, and so wants a blank one between answers.
    const IS_PARAGRAPH: bool;

    fn plain(&self, language: Language) -> String;

    /// Whether the plain form shows moves to a person, who could take them for the game.
    fn shows_moves(&self) -> bool {
        false
    }
}

/// An answer, with what it takes over from its input.
#[derive(Serialize)]
struct Record<'a, A> {
    #[serde(flatten)]
    answer: A,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

#[derive(Serialize)]
struct Refused<'a> {
    input: &'a str,
    error: &'a str,
}

/// All that is said of one input, ready to print.
#[derive(Default)]
struct Reply {
    remarks: Vec<Remark>,
    output: Option<String>,
    is_paragraph: bool,
    is_refusal: bool,
}

impl Reply {
    fn new<A: Answer>(
        entry: Entry,
        format: &Format,
        language: Language,
        answer: impl FnOnce(&Given) -> Result<A, String>,
    ) -> Self {
        let Entry { place, text, label, reading } = entry;
        let mut reply = Self::default();
        let mut remark = |text: String, topic: Option<Topic>| {
            reply.remarks.push(Remark { text: format!("{place}: {text}"), topic });
        };
        if let Some(Remark { text, topic }) = reading.note {
            remark(text, topic);
        }
        match reading.given.and_then(|given| Ok((answer(&given)?, given.setup))) {
            Ok((answer, setup)) if matches!(format, Format::Plain) => {
                if setup > 0 && answer.shows_moves() {
                    let text = language.format("cli-note-board", &[("setup", setup.into())]);
                    remark(text, Some(Topic::MadeUpOrder));
                }
                reply.output = Some(answer.plain(language));
                reply.is_paragraph = A::IS_PARAGRAPH;
            }
            Ok((answer, setup)) => reply.output = format.record(answer, setup, label.as_deref()),
            Err(error) => {
                remark(error.clone(), None);
                reply.is_refusal = true;
                let refused = Refused { input: &text, error: &error };
                reply.output = format.record(refused, 0, label.as_deref());
            }
        }
        reply
    }
}

/// Answers each position as soon as it is read. `answer` may refuse a game, with the reason.
pub(crate) fn for_each<A: Answer>(
    options: Options,
    language: Language,
    mut answer: impl FnMut(&Given) -> Result<A, String>,
) -> Result<(), Failure> {
    let (source, format) = options.into_parts();
    let mut printer = Printer::new(format.header(), language);
    let ending = until_run_ends(source.entries(language)?).try_for_each(|entry| {
        printer.print([Ok(Reply::new(entry?, &format, language, &mut answer))])
    });
    printer.conclude(ending)
}

/// Stops after an entry that ends the run, without waiting for the next.
fn until_run_ends(
    mut entries: impl Iterator<Item = Result<Entry, Failure>>,
) -> impl Iterator<Item = Result<Entry, Failure>> {
    let mut has_ended = false;
    std::iter::from_fn(move || {
        let entry = if has_ended { None } else { entries.next() }?;
        has_ended = !entry.as_ref().is_ok_and(|entry| !entry.reading.ends_run);
        Some(entry)
    })
}
