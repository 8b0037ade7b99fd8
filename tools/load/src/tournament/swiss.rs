//! One Swiss of any size, played far faster than people would.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::time::timeout;

use super::{Class, Plan, Sockets, Tournament, guarded};
use crate::http::{PLAYERS_ADDRESSES, school};
use crate::tally::Tally;
use crate::{Hall, Timing};

/// No game is lost on time before a limit of the run is passed.
const CLOCK: &str = r#"{"initial":900,"increment":3}"#;
const PLAYING_LIMIT: Duration = Duration::from_secs(360);

#[derive(Clone, Copy)]
pub(crate) struct Swiss {
    pub(crate) players: u16,
    pub(crate) rounds: u32,
}

impl Swiss {
    pub(super) fn tables(self) -> u32 {
        (self.players / 2).into()
    }

    pub(crate) fn sockets(self) -> usize {
        2 * usize::from(self.players) + 1
    }

    /// Times all of it, from its making to its last result.
    pub(crate) async fn run(self, hall: &Arc<Hall>, tally: &mut Tally) -> Result<()> {
        let plan = Plan::whole(self.tables(), self.rounds);
        (tally.due, tally.tournaments) = (plan.timed_moves(), Some(Default::default()));
        let timing = Timing::start();
        hall.start_clock();
        let _still_open = self.play(hall, plan).await?;
        timing.stop();
        Ok(())
    }

    /// Returns the tournament, and all sockets that are open at the end of the plan.
    pub(super) async fn play(
        self,
        hall: &Arc<Hall>,
        plan: Plan,
    ) -> Result<(Arc<Tournament>, Vec<Sockets>)> {
        let class = Class {
            rules: format!(r#"{{"rounds":{},"games":2,"clock":{CLOCK}}}"#, self.rounds),
            host: school(PLAYERS_ADDRESSES),
            // At this pace one address would be far past its limit on requests.
            pupils: (1..=self.players).map(|number| school(PLAYERS_ADDRESSES + number)).collect(),
        };
        let playing = async {
            let mut sockets = Sockets::new();
            let (tournament, pupils) =
                Tournament::gather(Arc::clone(hall), class, &mut sockets).await?;
            let tournament = Arc::new(tournament);
            let mut open =
                guarded(&mut sockets, Arc::clone(&tournament).play(pupils, plan)).await?;
            open.push(sockets);
            Ok((tournament, open))
        };
        let played = timeout(PLAYING_LIMIT, playing).await;
        played.with_context(|| format!("the tournament was not played in {PLAYING_LIMIT:?}"))?
    }
}
