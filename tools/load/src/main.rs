//! The players of `cargo xtask load`, apart from the xtask so that they can be optimised.
//!
//! `samok-load PORT GAMES EVENTS SECONDS VISITORS FLOODED_PATH` plays on that port of loopback. It
//! prints one line when the clock starts and a [`Tally`] as JSON when it stops, then keeps its
//! sockets until its input ends.

mod crowd;
mod event;
mod http;
mod schedule;
mod seat;
mod socket;
mod table;

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use serde::Serialize;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, timeout_at};

use event::Plan;
use http::Pool;
use schedule::Schedule;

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
    events: mpsc::UnboundedSender<Event>,
}

impl Hall {
    fn report(&self, event: Event) {
        // Nobody listens once the run is over.
        let _ = self.events.send(event);
    }

    async fn started(&self) -> Result<Instant> {
        Ok(self.start.clone().wait_for(Option::is_some).await?.expect("it was awaited"))
    }
}

enum Event {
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
    /// `None` without events.
    events: Option<EventTally>,
    #[serde(flatten)]
    crowd: crowd::Tally,
}

#[derive(Default, Serialize)]
struct EventTally {
    /// In microseconds, for each move that a wall showed.
    wall_waits: Vec<u128>,
    games_ended: usize,
    rounds_started: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [port, games, classes, seconds, visitors, flooded] = &arguments[..] else {
        bail!("run this as `cargo xtask load`")
    };
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port.parse()?));
    let (games, classes): (u32, u32) = (games.parse()?, classes.parse()?);
    let (tables, length) = (games + event::TABLES * classes, Duration::from_secs(seconds.parse()?));
    let (visitors, flooded): (u32, _) = (visitors.parse()?, flooded.clone());
    let floods = if flooded.is_empty() { 0 } else { crowd::FLOOD_CONNECTIONS };
    let others = http::CONNECTIONS + floods + crowd::VISITOR_CONNECTIONS * visitors as usize;
    allow_files(u64::from(2 * tables + event::SOCKETS * classes) + others as u64 + 32)?;

    let (clock, start) = watch::channel(None);
    let (events, mut heard) = mpsc::unbounded_channel();
    let (pool, door) = (Pool::new(address, http::CONNECTIONS), Semaphore::new(SETTING_UP));
    let hall = Arc::new(Hall { address, pool, door, start, events });
    let mut tally = Tally::default();
    for index in 0..games {
        let schedule = Schedule::new(index, games, length);
        tally.due += schedule.moves().count();
        tokio::spawn(table::run(hall.clone(), schedule, index.into()));
    }
    for index in 0..classes {
        let plan = Plan::new(index, classes, length);
        tally.due += plan.timed_moves();
        tokio::spawn(event::run(hall.clone(), index, plan));
    }

    let deadline = Instant::now() + SET_UP_LIMIT;
    for seated in 0..tables {
        let event = timeout_at(deadline, heard.recv()).await;
        let event = event.with_context(|| format!("{seated} games set up in {SET_UP_LIMIT:?}"))?;
        if let Some(Event::Failed(error)) = event {
            return Err(error.context(format!("with {seated} games set up")));
        }
    }

    println!("started");
    let started = Instant::now();
    clock.send_replace(Some(started));
    // On a thread of its own, so that its work does not delay the players' clocks.
    let crowd = std::thread::spawn(move || crowd::run(address, flooded, visitors, length));
    let (mut playing, mut in_events) = (games + classes, EventTally::default());
    while playing > 0 {
        let Ok(Some(event)) = timeout_at(started + length + GRACE, heard.recv()).await else {
            break;
        };
        match event {
            Event::Seated => {}
            Event::Arrived(wait) => tally.waits.push(wait.as_micros()),
            Event::Shown(wait) => in_events.wall_waits.push(wait.as_micros()),
            Event::GameEnded => in_events.games_ended += 1,
            Event::RoundStarted => in_events.rounds_started += 1,
            Event::Finished => playing -= 1,
            Event::Failed(error) => {
                if tally.errors < ERRORS_SHOWN {
                    eprintln!("a game failed: {error:#}");
                }
                tally.errors += 1;
                playing -= 1;
            }
        }
    }
    tally.events = (classes > 0).then_some(in_events);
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
