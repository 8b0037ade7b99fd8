//! The players of `cargo xtask load`, apart from the xtask so that they can be optimised.
//!
//! `samok-load PORT GAMES TOURNAMENTS SECONDS VISITORS FLOODED_PATH` plays on that loopback port.
//! It prints one line when the clock starts and a [`Tally`] as JSON when it stops, then keeps its
//! sockets until its input ends.

mod crowd;
mod http;
mod schedule;
mod seat;
mod socket;
mod table;
mod tournament;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Serialize;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, timeout_at};

use http::Pool;
use schedule::Schedule;
use tournament::Plan;

/// How many games are set up at once.
const SETTING_UP: usize = 64;
const SET_UP_LIMIT: Duration = Duration::from_secs(120);
/// A move that has not arrived this long after the last one was due is lost.
const GRACE: Duration = Duration::from_secs(10);
const ERRORS_SHOWN: usize = 5;

/// What all games share.
struct Hall {
    address: SocketAddr,
    pool: Pool,
    door: Semaphore,
    /// When the clock started, once every game is set up.
    start: watch::Receiver<Option<Instant>>,
    reports: mpsc::UnboundedSender<Report>,
}

impl Hall {
    fn report(&self, report: Report) {
        // Nobody listens once the run is over.
        let _ = self.reports.send(report);
    }

    async fn started(&self) -> Result<Instant> {
        Ok(self.start.clone().wait_for(Option::is_some).await?.expect("it was awaited"))
    }
}

enum Report {
    Seated,
    /// A move reached the opponent this long after it was due.
    Arrived(Duration),
    /// A move was on its host's wall this long after it was due.
    Shown(Duration),
    GameEnded,
    RoundStarted,
    Finished,
    Failed(Error),
}

#[derive(Default, Serialize)]
struct Tally {
    /// How many moves the schedule holds.
    due: usize,
    /// In microseconds, for each move that arrived.
    waits: Vec<u128>,
    errors: usize,
    /// `None` without tournaments.
    tournaments: Option<TournamentTally>,
    #[serde(flatten)]
    crowd: crowd::Tally,
}

#[derive(Default, Serialize)]
struct TournamentTally {
    /// In microseconds, for each move that a wall showed.
    wall_waits: Vec<u128>,
    games_ended: usize,
    rounds_started: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [port, games, tournaments, seconds, visitors, flooded] = &arguments[..] else {
        bail!("run this as `cargo xtask load`")
    };
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port.parse()?));
    let (games, tournaments): (u32, u32) = (games.parse()?, tournaments.parse()?);
    let (tables, length) =
        (games + tournament::TABLES * tournaments, Duration::from_secs(seconds.parse()?));
    let (visitors, flooded): (u32, _) = (visitors.parse()?, flooded.clone());
    let floods = if flooded.is_empty() { 0 } else { crowd::FLOOD_CONNECTIONS };
    let others = http::CONNECTIONS + floods + crowd::VISITOR_CONNECTIONS * visitors as usize;
    allow_files(u64::from(2 * tables + tournament::SOCKETS * tournaments) + others as u64 + 32)?;

    let (clock, start) = watch::channel(None);
    let (reports, mut heard) = mpsc::unbounded_channel();
    let (pool, door) = (Pool::new(address, http::CONNECTIONS), Semaphore::new(SETTING_UP));
    let hall = Arc::new(Hall { address, pool, door, start, reports });
    let mut tally = Tally::default();
    for index in 0..games {
        let schedule = Schedule::new(index, games, length);
        tally.due += schedule.moves().count();
        tokio::spawn(table::run(hall.clone(), schedule, index.into()));
    }
    for index in 0..tournaments {
        let plan = Plan::new(index, tournaments, length);
        tally.due += plan.timed_moves();
        tokio::spawn(tournament::run(hall.clone(), index, plan));
    }

    let deadline = Instant::now() + SET_UP_LIMIT;
    for seated in 0..tables {
        let report = timeout_at(deadline, heard.recv()).await;
        let report =
            report.with_context(|| format!("{seated} games set up in {SET_UP_LIMIT:?}"))?;
        if let Some(Report::Failed(error)) = report {
            return Err(error.context(format!("with {seated} games set up")));
        }
    }

    println!("started");
    let started = Instant::now();
    clock.send_replace(Some(started));
    // On a thread of its own, so that its work does not delay the players' clocks.
    let crowd = std::thread::spawn(move || crowd::run(address, flooded, visitors, length));
    let (mut playing, mut in_tournaments) = (games + tournaments, TournamentTally::default());
    while playing > 0 {
        let Ok(Some(report)) = timeout_at(started + length + GRACE, heard.recv()).await else {
            break;
        };
        match report {
            Report::Seated => {}
            Report::Arrived(wait) => tally.waits.push(wait.as_micros()),
            Report::Shown(wait) => in_tournaments.wall_waits.push(wait.as_micros()),
            Report::GameEnded => in_tournaments.games_ended += 1,
            Report::RoundStarted => in_tournaments.rounds_started += 1,
            Report::Finished => playing -= 1,
            Report::Failed(error) => {
                if tally.errors < ERRORS_SHOWN {
                    eprintln!("a game failed: {error:#}");
                }
                tally.errors += 1;
                playing -= 1;
            }
        }
    }
    tally.tournaments = (tournaments > 0).then_some(in_tournaments);
    tally.crowd = tokio::task::spawn_blocking(|| crowd.join()).await?.expect("it does not panic");
    println!("{}", serde_json::to_string(&tally)?);
    // Closing the sockets now would count towards the server's figures.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}

fn allow_files(needed: u64) -> Result<()> {
    let allowed = rlimit::increase_nofile_limit(needed)?;
    ensure!(allowed >= needed, "these games need {needed} open files, but the limit is {allowed}");
    Ok(())
}
