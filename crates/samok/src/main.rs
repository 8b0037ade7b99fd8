//! The `samok` command.

mod answers;
mod arguments;
mod failure;
mod input;
mod serve;
mod show;
mod solve;
mod terminal;

use std::process::ExitCode;

use arguments::Command;
use failure::Failure;

fn main() -> ExitCode {
    let outcome = arguments::parse().and_then(|(command, language)| match command {
        Command::Serve(options) => serve::run(&options, language),
        Command::Show(options) => show::run(&options, language),
        Command::Solve(options) => solve::run(options, language),
    });
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
