//! The command line, with its help in the user's language.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, FromArgMatches, Parser};
use samok_text::Language;

use crate::failure::Failure;
use crate::{
    computer, explain, export, matches, play, puzzles, reference, serve, show, solve, strategy,
    usage,
};

// Help comes from the catalogue: `cli-about-COMMAND` and `cli-help-ARGUMENT`.
#[derive(Parser)]
#[command(name = "samok", version)]
pub(crate) enum Command {
    Serve(serve::Options),
    Recover(serve::recover::Options),
    Export(export::Options),
    Show(show::Options),
    Solve(solve::Options),
    Explain(explain::Options),
    Plan(explain::Options),
    Strategy(strategy::Options),
    Review(explain::Options),
    Puzzles(puzzles::Options),
    Move(computer::Options),
    Play(play::Options),
    Match(matches::Options),
    Completions(reference::Completions),
    Manual(reference::Manual),
}

pub(crate) fn parse() -> Result<(Command, Language), Failure> {
    let words: Vec<OsString> = std::env::args_os().collect();
    let language = requested_language(&words)
        .or_else(|| Language::from_tag(&sys_locale::get_locale()?))
        .unwrap_or(Language::English);
    let command = usage::framed(definition(language), language)
        .try_get_matches_from(words)
        .and_then(|matches| Command::from_arg_matches(&matches));
    match command {
        Ok(command) => Ok((command, language)),
        Err(error) if error.use_stderr() => Err(usage::refusal(error, language)),
        Err(help_or_version) => help_or_version.exit(),
    }
}

/// Every command and argument, with its help.
pub(crate) fn definition(language: Language) -> clap::Command {
    let lang = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .global(true)
        .display_order(usize::MAX)
        .ignore_case(true)
        .value_parser(PossibleValuesParser::new(
            Language::ALL.iter().map(|language| language.tag()),
        ));
    with_help(Command::command().arg(lang), language)
}

/// Finds `--lang` ahead of the parser, which needs it to word the help.
fn requested_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => Language::from_tag(words.get(index + 1)?),
        rest => Language::from_tag(rest.strip_prefix('=')?),
    })
}

fn with_help(command: clap::Command, language: Language) -> clap::Command {
    let about = language.text(&format!("cli-about-{}", command.get_name()));
    command
        .about(about)
        .mut_args(|argument| {
            let help = language.text(&format!("cli-help-{}", argument.get_id()));
            argument.help(help)
        })
        .mut_subcommands(|subcommand| with_help(subcommand, language))
}
