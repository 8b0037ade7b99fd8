//! Kills that are aimed at each kind of request in turn, since some kinds are rare.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;
use samok_testkit::{PATIENCE, Reply};

use crate::support::{Call, Fleet};

/// It goes on until this many requests of each kind were left unanswered.
const LEAST_CUTS: usize = 4;
const MOST_KILLS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Join,
    Round,
    Move,
    Result,
}

const KINDS: [Kind; 4] = [Kind::Join, Kind::Round, Kind::Move, Kind::Result];

/// What has become of the requests of one kind.
#[derive(Debug)]
struct Record {
    cuts: AtomicUsize,
    quickest_micros: AtomicU64,
}

type Records = [Record; KINDS.len()];

pub(super) struct Killer<'a> {
    fleet: &'a Fleet<'a>,
    dice: Rng,
    sendings: Receiver<Kind>,
    records: Arc<Records>,
}

/// The players' way to the servers. It tells the killer of each request.
pub(super) struct Target<'a> {
    pub(super) fleet: &'a Fleet<'a>,
    sendings: Sender<Kind>,
    /// Gone with the killer, even if that fails.
    records: Weak<Records>,
}

impl<'a> Killer<'a> {
    pub(super) fn new(fleet: &'a Fleet<'a>, dice: Rng) -> (Self, Target<'a>) {
        let record = |_| Record { cuts: 0.into(), quickest_micros: 20_000.into() };
        let ((sender, sendings), records) = (mpsc::channel(), Arc::new(KINDS.map(record)));
        let target = Target { fleet, sendings: sender, records: Arc::downgrade(&records) };
        (Self { fleet, dice, sendings, records }, target)
    }

    pub(super) fn run(mut self, least_kills: usize) {
        for (kills, kind) in KINDS.into_iter().cycle().take(MOST_KILLS).enumerate() {
            let is_covered = |it: &Record| it.cuts.load(Relaxed) >= LEAST_CUTS;
            if kills >= least_kills && self.records.iter().all(is_covered) {
                return;
            }
            self.await_next(kind);
            // On any machine, kills then fall before, within and after the request's commit.
            let span = 3 * self.records[kind as usize].quickest_micros.load(Relaxed);
            thread::sleep(Duration::from_micros(self.dice.u64(..=span)));
            self.fleet.crash(self.dice.usize(..self.fleet.size()));
        }
        panic!("too few requests were cut off: {:?} of {KINDS:?}", self.records);
    }

    fn await_next(&self, kind: Kind) {
        self.sendings.try_iter().for_each(drop);
        let deadline = Instant::now() + PATIENCE;
        let next =
            || self.sendings.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        while next().unwrap_or_else(|_| panic!("nobody sends a {kind:?}")) != kind {}
    }
}

impl Target<'_> {
    pub(super) fn is_under_fire(&self) -> bool {
        self.records.strong_count() > 0
    }

    pub(super) fn send(&self, kind: Kind, server: usize, call: &Call) -> Reply {
        // The killer has gone while the last tournaments finish.
        let _ = self.sendings.send(kind);
        let since = Instant::now();
        let reply = self.fleet.insist(server, call, || {
            if let Some(records) = self.records.upgrade() {
                records[kind as usize].cuts.fetch_add(1, Relaxed);
            }
        });
        if let Some(records) = self.records.upgrade() {
            let micros = since.elapsed().as_micros() as u64;
            records[kind as usize].quickest_micros.fetch_min(micros, Relaxed);
        }
        reply
    }
}
