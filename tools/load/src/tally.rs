//! What the players found, for the xtask to report.

use std::ops::Range;

use serde::Serialize;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout_at};

use crate::tournament::renames;
use crate::{Report, crowd};

const ERRORS_SHOWN: usize = 5;

#[derive(Default, Serialize)]
pub(crate) struct Tally {
    /// How many moves the schedule holds.
    pub(crate) due: usize,
    /// In microseconds, for each timed move that arrived.
    waits: Vec<u128>,
    /// If it is set, only the moves that were under way during it are timed.
    #[serde(skip)]
    pub(crate) window: Option<Range<Instant>>,
    /// How many others arrived.
    untimed: usize,
    errors: usize,
    /// `None` without timed tournaments.
    pub(crate) tournaments: Option<TournamentTally>,
    pub(crate) renames: Option<renames::Tally>,
    #[serde(flatten)]
    pub(crate) crowd: crowd::Tally,
}

#[derive(Default, Serialize)]
pub(crate) struct TournamentTally {
    /// In microseconds, for each move that a wall showed.
    wall_waits: Vec<u128>,
    games_ended: usize,
    rounds_started: usize,
}

impl Tally {
    /// Takes reports until none of those `playing` is left, or until the deadline.
    pub(crate) async fn collect(
        &mut self,
        heard: &mut UnboundedReceiver<Report>,
        mut playing: u32,
        deadline: Instant,
    ) {
        while playing > 0 || !heard.is_empty() {
            let Ok(Some(report)) = timeout_at(deadline, heard.recv()).await else { break };
            if matches!(report, Report::Finished | Report::Failed(_)) {
                playing = playing.saturating_sub(1);
            }
            self.note(report);
        }
    }

    pub(crate) fn note(&mut self, report: Report) {
        match (report, &mut self.tournaments) {
            (Report::Arrived(Range { start, end }), _) => match &self.window {
                Some(window) if end < window.start || start > window.end => self.untimed += 1,
                _ => self.waits.push((end - start).as_micros()),
            },
            (Report::Shown(wait), Some(tally)) => tally.wall_waits.push(wait.as_micros()),
            (Report::GameEnded, Some(tally)) => tally.games_ended += 1,
            (Report::RoundStarted, Some(tally)) => tally.rounds_started += 1,
            (Report::Failed(error), _) => {
                if self.errors < ERRORS_SHOWN {
                    eprintln!("a game failed: {error:#}");
                }
                self.errors += 1;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_move_that_touches_the_window_is_timed_whole() {
        let start = Instant::now();
        let at = |micros| start + Duration::from_micros(micros);
        let mut tally = Tally { window: Some(at(100)..at(200)), ..Tally::default() };
        for (due, arrived) in [(0, 99), (90, 110), (150, 153), (199, 900), (201, 202)] {
            tally.note(Report::Arrived(at(due)..at(arrived)));
        }
        assert_eq!((tally.waits, tally.untimed), (vec![20, 3, 701], 2));
    }
}
