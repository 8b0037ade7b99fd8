//! Reading positions from arguments, a file or standard input.

mod digits;
mod lines;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use samok_rules::Game;
use samok_text::Language;

use crate::failure::Failure;
use crate::terminal;
pub(crate) use digits::EMPTY_BOARD;
use lines::{LINE_LIMIT, Lines};

/// How many characters of an overlong line are quoted back.
const QUOTE_LIMIT: usize = 60;

#[derive(clap::Args)]
pub(crate) struct Source {
    #[arg(value_name = "MOVES")]
    positions: Vec<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "positions")]
    file: Option<PathBuf>,
}

/// One input, read.
pub(crate) struct Entry {
    /// Where it stood, in words: "line 3".
    pub(crate) place: String,
    pub(crate) text: String,
    pub(crate) reading: Reading,
}

/// What an input means.
pub(crate) struct Reading {
    /// The game, or why the input is refused.
    pub(crate) game: Result<Game, String>,
    /// Said when the input could have meant something else.
    pub(crate) note: Option<String>,
    /// Whether this refusal casts doubt on the other inputs too.
    pub(crate) ends_run: bool,
}

impl Reading {
    fn refused(reason: String) -> Self {
        Self { game: Err(reason), note: None, ends_run: false }
    }
}

type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Failure>> + 'a>;

impl Source {
    /// The inputs in order, each as soon as its line ends.
    pub(crate) fn entries(&self, language: Language) -> Result<Entries<'_>, Failure> {
        if !self.positions.is_empty() {
            return Ok(from_arguments(&self.positions, language));
        }
        let standard_input = Path::new("-");
        let path = self.file.as_deref().unwrap_or(standard_input);
        let unreadable = move |error: io::Error| {
            let arguments =
                [("path", path.display().to_string().into()), ("cause", error.to_string().into())];
            Failure::WrongCall(language.format("cli-cannot-read", &arguments))
        };
        let reader: Box<dyn BufRead> = if path == standard_input {
            if io::stdin().is_terminal() {
                terminal::tell(&language.text("cli-prompt"));
            }
            Box::new(io::stdin().lock())
        } else {
            Box::new(BufReader::new(File::open(path).map_err(unreadable)?))
        };
        let lines = Lines::new(reader).map_err(unreadable)?;
        Ok(Box::new((1..).zip(lines).filter_map(move |(number, line)| {
            line.map(|line| entry("cli-place-line", number, &line.text, line.is_cut, language))
                .map_err(unreadable)
                .transpose()
        })))
    }
}

fn from_arguments(arguments: &[String], language: Language) -> Entries<'_> {
    const PLACE: &str = "cli-place-argument";
    if digits::are_spaced_moves(arguments) {
        terminal::warn(
            &language.format("cli-note-arguments", &[("moves", arguments.concat().into())]),
        );
    }
    let entries = (1..).zip(arguments).flat_map(move |(number, argument)| {
        let mut entries: Vec<_> = argument
            .split(['\n', '\r'])
            .filter_map(|line| entry(PLACE, number, line, line.len() > LINE_LIMIT, language))
            .collect();
        // Most likely an unset shell variable, which must not pass in silence.
        if argument.trim().is_empty() {
            entries.push(Entry {
                place: language.format(PLACE, &[("number", number.into())]),
                text: argument.clone(),
                reading: Reading::refused(language.text("cli-empty-argument")),
            });
        }
        entries
    });
    Box::new(entries.map(Ok))
}

/// The entry of a line, unless it is blank or a comment.
fn entry(
    place: &str,
    number: usize,
    line: &str,
    is_too_long: bool,
    language: Language,
) -> Option<Entry> {
    // Files that were joined keep their byte order marks.
    let line = line.trim_start_matches('\u{feff}').trim();
    let (text, reading) = if is_too_long {
        let reason = language.format("cli-line-too-long", &[("limit", LINE_LIMIT.into())]);
        (line.chars().take(QUOTE_LIMIT).chain(['…']).collect(), Reading::refused(reason))
    } else {
        (line.to_owned(), digits::read(line, language)?)
    };
    Some(Entry { place: language.format(place, &[("number", number.into())]), text, reading })
}
