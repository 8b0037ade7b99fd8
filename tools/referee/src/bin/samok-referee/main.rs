//! The commands `cargo xtask coach` and `cargo xtask plans`.

mod coach;
mod games;
mod learner;
mod plans;
mod table;

use anyhow::Result;
use clap::{Parser, Subcommand};
use samok_solver::{Book, Config, Solver};

/// Check all that the coach says, and measure how much it proves
#[derive(Parser)]
#[command(bin_name = "cargo xtask coach", arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Options {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[command(flatten)]
    coach: coach::Options,
}

#[derive(Subcommand)]
enum Chore {
    /// Check the coach's plans, and measure how many positions have one
    #[command(hide = true, override_usage = "cargo xtask plans [OPTIONS]")]
    #[command(arg_required_else_help = true)]
    Plans(plans::Options),
}

fn main() -> Result<()> {
    let options = Options::parse();
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    match options.chore {
        Some(Chore::Plans(options)) => plans::run(&solver, &options),
        None => coach::run(&solver, &options.coach),
    }
}

/// The value with this percentage of the others before it.
fn percentile<T: Copy + Ord>(values: &[T], percent: usize) -> Option<T> {
    let mut sorted = values.to_vec();
    sorted.sort();
    sorted.get(sorted.len() * percent / 100).or(sorted.last()).copied()
}
