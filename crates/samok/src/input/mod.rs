//! Reading positions from arguments, a file or standard input.

mod entries;
mod entry;
mod feed;
mod lines;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::{Encoding, UTF_8};
use samok_notation::{Form, Layout, Options, Symbol};
use samok_text::Language;

use crate::failure::Failure;
use crate::terminal;
pub(crate) use entries::Entries;
pub(crate) use entry::{Entry, Given};
use feed::Feed;

#[derive(clap::Args)]
pub(crate) struct Source {
    #[arg(value_name = "MOVES")]
    positions: Vec<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "positions")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = form_parser())]
    from: Option<Form>,
    #[arg(long)]
    zero_based: bool,
    #[arg(long, conflicts_with = "zero_based")]
    one_based: bool,
    #[arg(long)]
    one_game: bool,
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    first: Option<First>,
    #[arg(long, value_name = "ORDER", ignore_case = true, value_parser = one_of(Layout::ALL))]
    layout: Option<Layout>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    #[value(aliases = ["red", "1", "black"])]
    X,
    #[value(aliases = ["yellow", "2", "white"])]
    O,
}

pub(crate) fn form_parser() -> impl TypedValueParser<Value = Form> {
    one_of(Form::ALL)
}

fn one_of<T: Copy + Send + Sync + Into<&'static str>>(
    all: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&it| it.into())).try_map(|name| {
        all.iter().copied().find(|&it| name.eq_ignore_ascii_case(it.into())).ok_or("unknown name")
    })
}

impl Source {
    pub(crate) fn entries(&self, language: Language) -> Result<Entries, Failure> {
        let (options, encoding) = (self.options(), self.encoding(language)?);
        if !self.positions.is_empty() {
            return Ok(Entries::of_arguments(&self.positions, options, language));
        }
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let feed = if path == "-" {
            if io::stdin().is_terminal() {
                terminal::tell(&language.text("cli-prompt"));
            }
            Ok(Ok(Feed::of_stream(io::stdin(), encoding, options)))
        } else {
            File::open(path).and_then(|file| match file.metadata()?.is_file() {
                true => Feed::of_file(file, encoding, options),
                false => Ok(Ok(Feed::of_stream(file, encoding, options))),
            })
        };
        Entries::of_feed(feed, path, options, language)
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        options.form = self.from;
        options.zero_based = self.zero_based;
        options.one_based = self.one_based;
        options.is_one_game = self.one_game;
        options.layout = self.layout;
        options.first = self.first.map(|first| match first {
            First::X => Symbol::X,
            First::O => Symbol::O,
        });
        options
    }

    fn encoding(&self, language: Language) -> Result<&'static Encoding, Failure> {
        let Some(name) = &self.encoding else { return Ok(UTF_8) };
        // The web's standard knows the code page 949 only as `windows-949`.
        let names = [name.clone(), name.to_ascii_lowercase().replace("cp", "windows-")];
        let known = names.iter().find_map(|it| Encoding::for_label_no_replacement(it.as_bytes()));
        known.ok_or_else(|| {
            Failure::WrongCall(language.format("cli-bad-encoding", &[("found", (&**name).into())]))
        })
    }
}
