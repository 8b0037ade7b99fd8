//! Runs our solver and its peers in turn on the same positions, and compares them.

mod contender;
mod positions;
mod report;
mod session;
#[cfg(all(test, unix))]
mod tests;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::process;
use contender::Contender;
use positions::PositionSet;
pub(crate) use report::percentile;
use session::Run;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Positions, one a line: MOVES, then perhaps its score (seven with --all)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A solver that reads MOVES and prints MOVES SCORE. May be repeated
    #[arg(long = "peer", value_name = "NAME=COMMAND", value_parser = Contender::peer)]
    peers: Vec<Contender>,
    /// Further arguments for `samok solve`
    #[arg(long, value_name = "ARGS", default_value = "", allow_hyphen_values = true)]
    ours: String,
    /// Use this samok instead of building the release binary
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Use only the first N positions of each file
    #[arg(long, value_name = "N")]
    first: Option<NonZeroUsize>,
    /// Run everything N times, and report medians
    #[arg(long, value_name = "N", default_value = "1")]
    rounds: NonZeroUsize,
    /// Ask for seven columns, one position at a time, and report the waits
    #[arg(long)]
    all: bool,
    /// Fail if a solver stays silent for this long
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let sets = read_sets(options)?;
    let binary =
        options.binary.clone().map_or_else(|| process::build(root, "samok", "release"), Ok)?;
    let ours = Contender::ours(&binary, &options.ours, options.all)?;
    let contenders: Vec<_> = [&ours].into_iter().chain(&options.peers).collect();
    print!("{}", compare(sets, &contenders, options)?);
    Ok(())
}

fn read_sets(options: &Options) -> Result<Vec<PositionSet>> {
    let first = options.first.map_or(usize::MAX, usize::from);
    options.files.iter().map(|path| PositionSet::read(path, first, options.all)).collect()
}

fn compare(sets: Vec<PositionSet>, contenders: &[&Contender], options: &Options) -> Result<String> {
    let mut table = report::heading(options.all);
    for mut set in sets {
        let mut runs: Vec<Vec<Run>> = contenders.iter().map(|_| Vec::new()).collect();
        for round in 1..=options.rounds.get() {
            // Taking turns spreads a change in the machine's speed over everyone.
            for (contender, runs) in contenders.iter().zip(&mut runs) {
                let title = format!("{} on {}", contender.name, set.name);
                let run = session::measure(contender, &mut set, options.all, options.timeout)
                    .with_context(|| title.clone())?;
                eprintln!("{title}, round {round}: {:.3?}", run.total);
                runs.push(run);
            }
        }
        table += &report::rows(&set, contenders, &runs, options.all);
    }
    Ok(table)
}
