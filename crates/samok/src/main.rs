//! The `samok` command.

mod answers;
mod arguments;
mod computer;
mod diagram;
mod engine;
mod explain;
mod export;
mod failure;
mod input;
mod matches;
mod plan;
mod play;
mod puzzles;
mod reference;
mod review;
mod serve;
mod show;
#[cfg(unix)]
mod signals;
mod solve;
mod strategy;
mod terminal;
mod usage;

use std::process::ExitCode;

use arguments::Command;
use failure::Failure;

fn main() -> ExitCode {
    let outcome = arguments::parse().and_then(|(command, language)| match command {
        Command::Completions(options) => reference::completions(&options, language),
        Command::Explain(options) => explain::run(options, language),
        Command::Export(options) => export::run(&options, language),
        Command::Manual(options) => reference::manual(&options, language),
        Command::Match(options) => matches::run(&options, language),
        Command::Move(options) => computer::run(options, language),
        Command::Plan(options) => plan::run(options, language),
        Command::Play(options) => play::run(&options, language),
        Command::Puzzles(options) => puzzles::run(&options, language),
        Command::Recover(options) => serve::recover::run(&options, language),
        Command::Review(options) => review::run(options, language),
        Command::Serve(options) => serve::run(&options, language),
        Command::Show(options) => show::run(options, language),
        Command::Solve(options) => solve::run(options, language),
        Command::Strategy(options) => strategy::run(&options, language),
    });
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
