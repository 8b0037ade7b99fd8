//! A host who sends a burst of renames in the last round, while others play by link.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;
use futures_util::future::join_all;
use serde::Serialize;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

use super::swiss::Swiss;
use super::{Plan, Tournament};
use crate::http::Pool;
use crate::scenario::WINDOW_LIMIT;
use crate::schedule::BETWEEN_MOVES;
use crate::{Hall, Report, Timing, tally};

/// Each has a connection of its own. One client may send twice as many requests at once.
pub(crate) const RENAMES: usize = 1000;

#[derive(Default, Serialize)]
pub(crate) struct Tally {
    /// How many were answered with each status.
    statuses: BTreeMap<u16, usize>,
    unanswered: usize,
    /// In microseconds from the start of the burst, for each answer.
    waits: Vec<u128>,
}

pub(crate) async fn run(hall: &Arc<Hall>, swiss: Swiss, tally: &mut tally::Tally) -> Result<()> {
    let plan = Plan::until_last_round(swiss.tables(), swiss.rounds);
    let (tournament, mut sockets) = swiss.play(hall, plan).await?;
    hall.start_clock();
    // Every game has moved once, so that their connections are open.
    sleep(BETWEEN_MOVES).await;
    // On a thread of its own, so that reading the answers does not delay the players' clocks.
    let (window, renames) = spawn_blocking(move || burst(&tournament, swiss.players)).await??;
    (tally.window, tally.renames) = (Some(window), Some(renames));
    for ended in sockets.iter_mut().filter_map(|sockets| sockets.try_join_next()) {
        let Err(error) = ended?;
        tally.note(Report::Failed(error));
    }
    // Closing them would delay the moves that are still under way.
    sockets.iter_mut().for_each(|sockets| sockets.detach_all());
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn burst(tournament: &Tournament, players: u16) -> Result<(Range<Instant>, Tally)> {
    let Tournament { hall, client, path, host, .. } = tournament;
    let pool = Pool::new(hall.address, RENAMES);
    pool.fill().await?;
    let timing = Timing::start();
    let rename = async |number| {
        let path = format!("{path}/players/{}", number % usize::from(players));
        let body = format!(r#"{{"name":"새 이름 {number}"}}"#);
        let sent = pool.send("PATCH", *client, &path, Some(host), &body);
        let (status, _) = timeout(WINDOW_LIMIT, sent).await.ok()?.ok()?;
        Some((status, Instant::now()))
    };
    let answers = join_all((0..RENAMES).map(rename)).await;
    let (window, mut tally) = (timing.stop(), Tally::default());
    for (status, at) in answers.into_iter().flatten() {
        *tally.statuses.entry(status).or_default() += 1;
        tally.waits.push((at - window.start).as_micros());
    }
    tally.unanswered = RENAMES - tally.waits.len();
    Ok((window, tally))
}
