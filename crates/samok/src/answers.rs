//! The loop of every command that takes positions: one answer or one refusal for each.

mod ordered;
mod printer;
mod progress;
mod table;
mod window;

use samok_text::Language;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{Entry, Given, Source};
use crate::terminal;
pub(crate) use ordered::{Allowance, for_each_on_threads};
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
    /// A line for standard error: the refusal, or a note.
    remark: Option<String>,
    output: Option<String>,
    is_paragraph: bool,
    is_refusal: bool,
}

impl Reply {
    fn new<A: Answer>(
        Entry { place, text, label, given, .. }: &Entry,
        format: &Format,
        language: Language,
        answer: impl FnOnce(&Given) -> Result<A, String>,
    ) -> Self {
        let placed = |text: &str| Some(format!("{}: {text}", place.words(language)));
        let given = given.as_ref().map_err(String::clone);
        let mut reply = Self::default();
        match given.and_then(|given| Ok((answer(given)?, given.setup))) {
            Ok((answer, setup)) if matches!(format, Format::Plain) => {
                if setup > 0 && answer.shows_moves() {
                    let note = language.format("cli-note-board", &[("setup", setup.into())]);
                    reply.remark =
                        placed(&language.format("cli-note-once", &[("text", note.into())]));
                }
                reply.output = Some(answer.plain(language));
                reply.is_paragraph = A::IS_PARAGRAPH;
            }
            Ok((answer, setup)) => reply.output = format.record(answer, setup, label.as_deref()),
            Err(error) => {
                (reply.remark, reply.is_refusal) = (placed(&error), true);
                let refused = Refused { input: text, error: &error };
                reply.output = format.record(refused, 0, label.as_deref());
            }
        }
        reply
    }
}

/// Answers each position on one thread. `answer` may refuse a game, with the reason.
pub(crate) fn for_each<A: Answer>(
    options: Options,
    language: Language,
    answer: impl Fn(&Given) -> Result<A, String> + Send + Sync + 'static,
) -> Result<(), Failure> {
    for_each_on_threads(options, language, 1, || None, move |given, _| answer(given))
}
