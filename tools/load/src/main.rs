//! The players of `cargo xtask load`, apart from the xtask so that they can be optimised.
//!
//! `samok-load PORT GAMES TOURNAMENTS SECONDS VISITORS FLOODED_PATH [SCENARIO...]` plays on that
//! loopback port. It prints one line when the timing starts, one when it stops, and a [`Tally`] as
//! JSON, then keeps its sockets until its input ends. A [`Scenario`] decides how long that takes.

mod crowd;
mod database;
mod expiry;
mod http;
mod scenario;
mod schedule;
mod seat;
mod socket;
mod table;
mod tally;
mod tournament;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::Range;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use http::Pool;
use scenario::Scenario;
use schedule::Schedule;
use tally::Tally;
use tournament::Plan;

/// How many games are set up at once.
const SETTING_UP: usize = 64;
const SET_UP_LIMIT: Duration = Duration::from_secs(120);
/// A move that has not arrived this long after the last one was due is lost.
const GRACE: Duration = Duration::from_secs(10);
/// The games go on for this long after a scenario, in case it has left the server failing.
const AFTERMATH: Duration = Duration::from_secs(1);

/// What all games share.
struct Hall {
    address: SocketAddr,
    pool: Pool,
    door: Semaphore,
    /// When the clock started, once every game is set up.
    start: watch::Sender<Option<Instant>>,
    /// From when on no move is due, once a scenario has cut the schedule short.
    end: OnceLock<Instant>,
    reports: mpsc::UnboundedSender<Report>,
}

impl Hall {
    fn report(&self, report: Report) {
        // Nobody listens once the run is over.
        let _ = self.reports.send(report);
    }

    fn start_clock(&self) -> Instant {
        let now = Instant::now();
        self.start.send_replace(Some(now));
        now
    }

    async fn started(&self) -> Result<Instant> {
        Ok(self.start.subscribe().wait_for(Option::is_some).await?.expect("it was awaited"))
    }
}

/// The time over which the xtask takes the server's figures.
struct Timing(Instant);

impl Timing {
    fn start() -> Self {
        println!("started");
        Self(Instant::now())
    }

    fn stop(self) -> Range<Instant> {
        println!("stopped");
        self.0..Instant::now()
    }
}

enum Report {
    Seated,
    /// From when a move was due until it reached the opponent.
    Arrived(Range<Instant>),
    /// A move was on its host's wall this long after it was due.
    Shown(Duration),
    GameEnded,
    RoundStarted,
    Finished,
    Failed(Error),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [port, games, tournaments, seconds, visitors, flooded, scenario @ ..] = &arguments[..]
    else {
        bail!("run this as `cargo xtask load`")
    };
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port.parse()?));
    let (games, tournaments): (u32, u32) = (games.parse()?, tournaments.parse()?);
    let (tables, length) =
        (games + tournament::TABLES * tournaments, Duration::from_secs(seconds.parse()?));
    let (visitors, flooded): (u32, _) = (visitors.parse()?, flooded.clone());
    let scenario = Scenario::parse(scenario)?;
    let floods = if flooded.is_empty() { 0 } else { crowd::FLOOD_CONNECTIONS };
    let others = http::CONNECTIONS + floods + crowd::VISITOR_CONNECTIONS * visitors as usize;
    let others = others + scenario.as_ref().map_or(0, Scenario::connections);
    allow_files(u64::from(2 * tables + tournament::SOCKETS * tournaments) + others as u64 + 32)?;

    let (start, end) = Default::default();
    let (reports, mut heard) = mpsc::unbounded_channel();
    let (pool, door) = (Pool::new(address, http::CONNECTIONS), Semaphore::new(SETTING_UP));
    let hall = Arc::new(Hall { address, pool, door, start, end, reports });
    let mut tally = Tally::default();
    for index in 0..games {
        let schedule = Schedule::new(index, games, length);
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

    let length = if let Some(scenario) = scenario {
        scenario.run(&hall, &mut tally).await?;
        let end = *hall.end.get_or_init(|| Instant::now() + AFTERMATH);
        tally.collect(&mut heard, games, end + GRACE).await;
        length.min(end - hall.started().await?)
    } else {
        let (timing, started) = (Timing::start(), hall.start_clock());
        tally.tournaments = (tournaments > 0).then(Default::default);
        // On a thread of its own, so that its work does not delay the players' clocks.
        let crowd = spawn_blocking(move || crowd::run(address, flooded, visitors, length));
        tally.collect(&mut heard, games + tournaments, started + length + GRACE).await;
        tally.crowd = crowd.await?;
        timing.stop();
        length
    };
    tally.due += (0..games).flat_map(|index| Schedule::new(index, games, length).moves()).count();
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
