//! Reading positions from arguments, a file or standard input.

mod encoding;
mod entry;
mod lines;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use samok_notation::{Form, Options, Reader, Symbol};
use samok_text::Language;

use crate::failure::Failure;
use crate::terminal;
use encoding::Bytes;
pub(crate) use entry::{Entry, Given, Reading, Remark, Topic};
use lines::{Event, Lines};

#[derive(clap::Args)]
pub(crate) struct Source {
    #[arg(value_name = "MOVES")]
    positions: Vec<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "positions")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = form_parser())]
    from: Option<Form>,
    #[arg(long)]
    zero_based: bool,
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<First>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    #[value(aliases = ["red", "1", "black"])]
    X,
    #[value(aliases = ["yellow", "2", "white"])]
    O,
}

pub(crate) fn form_parser() -> impl TypedValueParser<Value = Form> {
    PossibleValuesParser::new(Form::ALL.iter().map(|form| form.name()))
        .try_map(|name| Form::from_name(&name).ok_or("unknown form"))
}

type Entries = Box<dyn Iterator<Item = Result<Entry, Failure>> + Send>;

impl Source {
    /// The inputs in order, each as soon as it is complete.
    pub(crate) fn entries(&self, language: Language) -> Result<Entries, Failure> {
        let options = self.options();
        if !self.positions.is_empty() {
            return Ok(from_arguments(self.positions.clone(), options, language));
        }
        let standard_input = Path::new("-");
        let path = self.file.as_deref().unwrap_or(standard_input);
        let name = path.display().to_string();
        let unreadable = move |error: io::Error| {
            let arguments = [("path", name.as_str().into()), ("cause", error.to_string().into())];
            Failure::WrongCall(language.format("cli-cannot-read", &arguments))
        };
        let bytes: Bytes = if path == standard_input {
            if io::stdin().is_terminal() {
                terminal::tell(&language.text("cli-prompt"));
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(&unreadable)?)
        };
        let may_block = path == standard_input || !path.is_file();
        let lines = Lines::new(bytes).map_err(&unreadable)?;
        Ok(Box::new(readings(lines, options, may_block, language).map(move |read| {
            let read = read.map_err(&unreadable)?;
            let line = read.game.as_ref().map_or_else(|error| error.line, |_| read.line);
            let place = language.format("cli-place-line", &[("number", line.into())]);
            Ok(Entry::new(place, read, options, language))
        })))
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.form = self.from;
        options.zero_based = self.zero_based;
        options.first = self.first.map(|first| match first {
            First::X => Symbol::X,
            First::O => Symbol::O,
        });
        options
    }
}

fn readings(
    mut lines: Lines,
    options: Options,
    may_block: bool,
    language: Language,
) -> impl Iterator<Item = io::Result<samok_notation::Reading>> {
    let mut reader = Reader::new(options);
    let mut is_empty = true;
    std::iter::from_fn(move || {
        loop {
            if let Some(read) = reader.pop() {
                is_empty = false;
                return Some(Ok(read));
            }
            match lines.next_event() {
                Ok(Event::Line(line)) => reader.push(&line),
                Ok(Event::Pause) if may_block => reader.pause(),
                Ok(Event::Pause) => {}
                Ok(Event::End) => {
                    reader.finish();
                    let read = reader.pop();
                    if std::mem::take(&mut is_empty) && read.is_none() {
                        terminal::warn(&language.text("cli-note-empty"));
                    }
                    return read.map(Ok);
                }
                Err(error) => return Some(Err(error)),
            }
        }
    })
}

fn from_arguments(arguments: Vec<String>, options: Options, language: Language) -> Entries {
    let is_digit = |argument: &String| matches!(argument.as_bytes(), [b'0'..=b'9']);
    if arguments.len() >= 3 && arguments.iter().all(is_digit) {
        terminal::warn(
            &language.format("cli-note-arguments", &[("moves", arguments.concat().into())]),
        );
    }
    let entries = (1usize..).zip(arguments).flat_map(move |(number, argument)| {
        let place = language.format("cli-place-argument", &[("number", number.into())]);
        // Most likely an unset shell variable, which must not pass in silence.
        if argument.trim().is_empty() {
            let given = Err(language.text("cli-empty-argument"));
            let reading = Reading { given, note: None, ends_run: false };
            return vec![Entry { place, text: argument, label: None, reading }];
        }
        let mut readings = samok_notation::read_all(&argument, options);
        if readings.is_empty() {
            readings.push(samok_notation::read_one(&argument, options));
        }
        readings
            .into_iter()
            .map(|read| Entry::new(place.clone(), read, options, language))
            .collect()
    });
    Box::new(entries.map(Ok))
}
