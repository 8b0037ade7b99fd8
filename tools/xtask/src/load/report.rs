//! The results, as a Markdown table.

use std::collections::BTreeMap;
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
    /// How many moves arrived before or after the work that a scenario times.
    untimed: usize,
    errors: usize,
    flood_answered: u64,
    flood_refused: u64,
    failed_visits: u64,
    longest_visit: u64,
    tournaments: Option<TournamentTally>,
    renames: Option<RenameTally>,
}

#[derive(Default, Deserialize)]
struct RenameTally {
    /// How many were answered with each status.
    statuses: BTreeMap<u16, usize>,
    unanswered: usize,
    waits: Vec<u64>,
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
    /// To disk, in all of the server's life.
    pub(super) written_bytes: Option<u64>,
}

impl Tally {
    /// Moves that were due and never reached the opponent.
    fn lost(&self) -> usize {
        self.due.saturating_sub(self.waits.len() + self.untimed)
    }

    pub(super) fn check(&self) -> Result<()> {
        let (Self { errors, failed_visits, .. }, lost) = (self, self.lost());
        ensure!(self.waits.len() + self.untimed <= self.due, "more moves arrived than were due");
        ensure!(errors + lost == 0, "{errors} game(s) failed, and {lost} move(s) never arrived");
        ensure!(*failed_visits == 0, "{failed_visits} visit(s) failed");
        if let Some(tournaments) = &self.tournaments {
            let unshown = self.waits.len().saturating_sub(tournaments.wall_waits.len());
            ensure!(unshown == 0, "{unshown} move(s) never reached a wall");
        }
        if let Some(RenameTally { statuses, unanswered, .. }) = &self.renames {
            // A server may make a client wait for what it costs.
            let errors = statuses.iter().filter(|(status, _)| ![200, 429].contains(status));
            let failed = unanswered + errors.map(|(_, count)| count).sum::<usize>();
            ensure!(failed == 0, "{failed} rename(s) failed");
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

    /// A line on what a whole tournament cost the server.
    pub(super) fn cost(&self, players: u32) -> String {
        let games = self.tally.tournaments.as_ref().map_or(0, |tally| tally.games_ended) as f64;
        let cpu = self.cpu_times[0].map(|time| time.as_secs_f64()).map(|total| {
            format!(
                " The server took {total:.2} s of CPU, or {:.2} ms a game.",
                1e3 * total / games
            )
        });
        let written = self
            .written_bytes
            .map(|bytes| format!(" It wrote {:.0} KB a game to disk.", bytes as f64 / 1e3 / games));
        let [cpu, written] = [cpu, written].map(Option::unwrap_or_default);
        format!("\n{players} players finished in {:.1} s.{cpu}{written}\n", self.seconds)
    }

    pub(super) fn renames(&self) -> String {
        let Some(RenameTally { statuses, unanswered, waits }) = &self.tally.renames else {
            return String::new();
        };
        let answers: String =
            statuses.iter().map(|(status, count)| format!("{count} got {status}, ")).collect();
        let [median, high, worst] = spread(waits);
        format!(
            "\nOf the renames {answers}and {unanswered} got no answer. An answer took {median} at the \
             median, {high} at the 99th percentile and {worst} at worst. {}",
            self.window()
        )
    }

    pub(super) fn expiry(&self, rows: u32) -> String {
        format!("\nAll {rows} rows expired. {}", self.window())
    }

    fn window(&self) -> String {
        let (seconds, moves) = (self.seconds, self.tally.waits.len());
        format!("It all took {seconds:.2} s, and the table is of the {moves} moves in that time.\n")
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
            let figures = Figures {
                tally,
                seconds: 4.0,
                cpu_times,
                peak_bytes: 30 << 20,
                written_bytes: None,
            };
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
    fn the_cost_is_shared_among_the_games() {
        let tournaments = Some(TournamentTally { games_ended: 520, ..Default::default() });
        let figures = Figures {
            tally: Tally { tournaments, ..Tally::default() },
            seconds: 70.0,
            cpu_times: [Some(Duration::from_millis(2600)), None],
            peak_bytes: 0,
            written_bytes: Some(52_000_000),
        };
        assert_eq!(
            figures.cost(26).trim(),
            "26 players finished in 70.0 s. The server took 2.60 s of CPU, or 5.00 ms a game. \
             It wrote 100 KB a game to disk."
        );
    }

    #[test]
    fn an_untimed_move_must_arrive_too() {
        assert!(Tally { untimed: 4, ..tally(9, 5, 0) }.check().is_ok());
        assert!(Tally { untimed: 3, ..tally(9, 5, 0) }.check().is_err());
    }

    #[test]
    fn a_rename_may_be_limited_but_must_not_fail() {
        let with_renames = |status, unanswered| {
            let statuses = [(200, 9), (status, 1)].into();
            let renames = Some(RenameTally { statuses, unanswered, waits: Vec::new() });
            Tally { renames, ..tally(9, 9, 0) }.check()
        };
        assert!(with_renames(429, 0).is_ok());
        assert!(with_renames(503, 0).is_err());
        assert!(with_renames(429, 1).is_err());
    }

    #[test]
    fn one_error_lost_move_or_failed_visit_fails_the_run() {
        assert!(tally(9, 9, 0).check().is_ok());
        assert!(tally(9, 8, 0).check().is_err());
        assert!(tally(9, 9, 1).check().is_err());
        assert!(Tally { failed_visits: 1, ..tally(9, 9, 0) }.check().is_err());
    }
}
