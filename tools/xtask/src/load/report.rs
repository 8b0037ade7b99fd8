//! The results, as a Markdown table.

use std::time::Duration;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::bench::percentile;

const HEADING: &str = "\
| database | games | moves a second | median | 99th percentile | worst | errors | lost moves \
| peak memory | server CPU | players' CPU |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|";

/// What the players found. Times are in microseconds.
#[derive(Default, Deserialize)]
pub(super) struct Tally {
    /// How many moves the schedule holds.
    due: usize,
    waits: Vec<u64>,
    errors: usize,
    flood_answered: u64,
    flood_refused: u64,
    failed_visits: u64,
    longest_visit: u64,
    tournaments: Option<TournamentTally>,
}

#[derive(Default, Deserialize)]
struct TournamentTally {
    /// For each move that its host's wall showed.
    wall_waits: Vec<u64>,
    games_ended: u64,
    rounds_started: u64,
}

pub(super) struct Figures {
    pub(super) tally: Tally,
    pub(super) seconds: f64,
    /// Of the server, and of the players.
    pub(super) cpu_times: [Option<Duration>; 2],
    pub(super) peak_bytes: u64,
}

impl Tally {
    /// Moves that were due and never reached the opponent.
    fn lost(&self) -> usize {
        self.due.saturating_sub(self.waits.len())
    }

    pub(super) fn check(&self) -> Result<()> {
        let (Self { errors, failed_visits, .. }, lost) = (self, self.lost());
        ensure!(self.waits.len() <= self.due, "more moves arrived than were due");
        ensure!(errors + lost == 0, "{errors} game(s) failed, and {lost} move(s) never arrived");
        ensure!(*failed_visits == 0, "{failed_visits} visit(s) failed");
        if let Some(tournaments) = &self.tournaments {
            let unshown = self.waits.len().saturating_sub(tournaments.wall_waits.len());
            ensure!(unshown == 0, "{unshown} move(s) never reached a wall");
        }
        Ok(())
    }
}

/// The median, the 99th percentile and the worst.
fn spread(waits: &[u64]) -> [String; 3] {
    [50, 99, 100].map(|rank| match waits.len() {
        0 => "-".to_owned(),
        _ => format!("{:.1} ms", percentile(waits.iter().copied(), rank) as f64 / 1e3),
    })
}

impl Figures {
    /// A line on the tournaments, if there were any.
    pub(super) fn tournaments(&self) -> String {
        let Some(tally) = &self.tally.tournaments else { return String::new() };
        let TournamentTally { wall_waits, games_ended, rounds_started } = tally;
        let [median, high, worst] = spread(wall_waits);
        format!(
            "\n{games_ended} games ended and {rounds_started} rounds started. A move was on its \
             wall after {median} at the median, {high} at the 99th percentile and {worst} at worst.\n"
        )
    }

    /// A line on the flood and one on the visitors, if there were any.
    pub(super) fn others(&self, was_flooded: bool, visitors: u32) -> String {
        let Tally { flood_answered, flood_refused, failed_visits, longest_visit, .. } = self.tally;
        let [answered, refused] =
            [flood_answered, flood_refused].map(|count| (count as f64 / self.seconds).round());
        let flood =
            format!("\nThe flood got {answered} answers and {refused} refusals a second.\n");
        let visits = format!(
            "\n{failed_visits} of {visitors} first visits failed. The longest of the others took {} ms.\n",
            longest_visit / 1000
        );
        let lines = [was_flooded.then_some(flood), (visitors > 0).then_some(visits)];
        lines.into_iter().flatten().collect()
    }

    pub(super) fn table(&self, engine: &str, games: u32) -> String {
        let (Tally { waits, errors, .. }, lost) = (&self.tally, self.tally.lost());
        let rate = waits.len() as f64 / self.seconds;
        let [median, high, worst] = spread(waits);
        let [server, players] = self.cpu_times.map(|time| match time {
            None => "-".to_owned(),
            Some(time) => format!("{:.0}%", 100.0 * time.as_secs_f64() / self.seconds),
        });
        let peak = self.peak_bytes.div_ceil(1 << 20);
        format!(
            "{HEADING}\n| {engine} | {games} | {rate:.0} | {median} | {high} | {worst} | {errors} \
             | {lost} | {peak} MiB | {server} | {players} |\n"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(due: usize, arrived: u64, errors: usize) -> Tally {
        let waits: Vec<_> = (1..=arrived).rev().map(|wait| wait * 1000).collect();
        Tally { due, waits, errors, ..Tally::default() }
    }

    #[test]
    fn the_row_holds_the_figures() {
        let cpu_times = [Some(Duration::from_secs(1)), None];
        let row = |tally| {
            let figures = Figures { tally, seconds: 4.0, cpu_times, peak_bytes: 30 << 20 };
            figures.table("SQLite", 100).lines().last().unwrap().to_owned()
        };
        assert_eq!(
            row(tally(200, 200, 0)),
            "| SQLite | 100 | 50 | 100.0 ms | 198.0 ms | 200.0 ms | 0 | 0 | 30 MiB | 25% | - |"
        );
        assert_eq!(
            row(tally(200, 0, 100)),
            "| SQLite | 100 | 0 | - | - | - | 100 | 200 | 30 MiB | 25% | - |"
        );
    }

    #[test]
    fn a_move_that_no_wall_showed_fails_the_run() {
        let with_walls = |shown| {
            let walls = TournamentTally { wall_waits: vec![0; shown], ..Default::default() };
            Tally { tournaments: Some(walls), ..tally(9, 9, 0) }.check()
        };
        assert!(with_walls(9).is_ok());
        assert!(with_walls(8).is_err());
    }

    #[test]
    fn one_error_lost_move_or_failed_visit_fails_the_run() {
        assert!(tally(9, 9, 0).check().is_ok());
        assert!(tally(9, 8, 0).check().is_err());
        assert!(tally(9, 9, 1).check().is_err());
        assert!(Tally { failed_visits: 1, ..tally(9, 9, 0) }.check().is_err());
    }
}
