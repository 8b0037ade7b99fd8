//! Making Player 1's whole win.

mod choice;
mod estimates;
mod graph;
mod jobs;
mod search;
mod siblings;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use samok_learn::openings::Repertoire;
use samok_solver::{Book, Config, Solver};

use crate::openings::entries::{entry, write};

/// The strategy that is written is the best of so many annealings.
const SEEDS: u64 = 8;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Explore for so long, and then complete the best strategy
    #[arg(long, default_value_t = 120)]
    minutes: u64,
    /// Where the search keeps what it has found
    #[arg(long, value_name = "FILE", default_value = "target/strategy.jsonl")]
    checkpoint: PathBuf,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let solver = Solver::new(Config::new().memory_mib(512).book(Book::embedded()))?;
    let time = Duration::from_secs(60 * options.minutes);
    let graph = search::explore(&solver, &root.join(&options.checkpoint), time)?;
    let mut entries = Vec::new();
    for (turn, defence) in choice::choose(&graph, 0..SEEDS).context("no strategy is whole")? {
        let (game, plan) = graph.answered(turn, defence).context("no move leads to a defence")?;
        entries.push(entry(&solver, game, plan)?);
    }
    let strategy = Repertoire::new(entries).context("there is no entry")?;
    write(root, "red.txt", siblings::share_plans(&solver.query(), &strategy)?)
}
