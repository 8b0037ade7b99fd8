//! The results, as a Markdown table.

use std::time::Duration;

use super::contender::Contender;
use super::positions::PositionSet;
use super::session::Run;

/// The percentiles of the waits that are shown.
const WAITS: [(&str, usize); 3] = [("median", 50), ("99th percentile", 99), ("worst", 100)];

pub(super) fn heading(all: bool) -> String {
    let times = if all { WAITS.map(|(name, _)| name).to_vec() } else { vec!["time"] };
    let cells: String = times.iter().map(|name| format!(" {name} | ratio |")).collect();
    let rules = "--:|".repeat(2 * times.len() + 1);
    format!("| set | positions | solver |{cells} peak memory |\n|---|--:|---|{rules}\n")
}

/// A row for each solver, given its rounds. A ratio is its time over that of the first.
pub(super) fn rows(
    set: &PositionSet,
    contenders: &[&Contender],
    runs: &[Vec<Run>],
    all: bool,
) -> String {
    let ours = times(&runs[0], all);
    let row = |(contender, rounds): (&&Contender, &Vec<Run>)| {
        let cells: String = (times(rounds, all).iter().zip(&ours))
            .map(|(time, ours)| format!(" {time:.2?} | {:.2} |", time.div_duration_f64(*ours)))
            .collect();
        let peak = rounds.iter().map(|run| run.peak_bytes).max().unwrap_or(0).div_ceil(1 << 20);
        let (count, solver) = (set.positions.len(), &contender.name);
        format!("| {} | {count} | {solver} |{cells} {peak} MiB |\n", set.name)
    };
    contenders.iter().zip(runs).map(row).collect()
}

/// Each figure is the median over the rounds.
fn times(rounds: &[Run], all: bool) -> Vec<Duration> {
    let median = |time: &dyn Fn(&Run) -> Duration| percentile(rounds.iter().map(time), 50);
    if all {
        WAITS.map(|(_, rank)| median(&|run| percentile(run.waits.iter().copied(), rank))).to_vec()
    } else {
        vec![median(&|run| run.total)]
    }
}

/// By nearest rank, so it is always a time that was measured.
pub(crate) fn percentile<T: Copy + Ord>(times: impl Iterator<Item = T>, rank: usize) -> T {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times[(times.len() * rank).div_ceil(100) - 1]
}
