//! Kills that are aimed at each kind of request in turn, since some kinds are rare.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::support::{Call, Fleet, PATIENCE, Reply};

const LEAST_KILLS: usize = 24;
/// It goes on until this many requests of each kind were left unanswered.
const LEAST_CUTS: usize = 5;
const MOST_KILLS: usize = 20 * LEAST_KILLS;
/// About as long as a request takes, so that kills fall before, within and after its commit.
const LONGEST_DELAY_MICROS: u64 = 8000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Join,
    Round,
    Move,
    Result,
}

const KINDS: [Kind; 4] = [Kind::Join, Kind::Round, Kind::Move, Kind::Result];

type Cuts = [AtomicUsize; KINDS.len()];

pub(super) struct Killer<'a> {
    fleet: &'a Fleet<'a>,
    dice: Rng,
    sendings: Receiver<Kind>,
    cuts: Arc<Cuts>,
}

/// The servers, for those whose requests are aimed at.
pub(super) struct Target<'a> {
    pub(super) fleet: &'a Fleet<'a>,
    sendings: Sender<Kind>,
    /// Gone with the killer, even if that fails.
    cuts: Weak<Cuts>,
}

impl<'a> Killer<'a> {
    pub(super) fn new(fleet: &'a Fleet<'a>, dice: Rng) -> (Self, Target<'a>) {
        let ((sender, sendings), cuts) = (mpsc::channel(), Arc::default());
        let target = Target { fleet, sendings: sender, cuts: Arc::downgrade(&cuts) };
        (Self { fleet, dice, sendings, cuts }, target)
    }

    pub(super) fn run(mut self) {
        for (kills, kind) in KINDS.into_iter().cycle().take(MOST_KILLS).enumerate() {
            if kills >= LEAST_KILLS && self.cuts.iter().all(|it| it.load(Relaxed) >= LEAST_CUTS) {
                return;
            }
            self.await_next(kind);
            thread::sleep(Duration::from_micros(self.dice.u64(..LONGEST_DELAY_MICROS)));
            self.fleet.crash(self.dice.usize(..self.fleet.size()));
        }
        panic!("too few requests were cut off: {:?} of {KINDS:?}", self.cuts);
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
        self.cuts.strong_count() > 0
    }

    pub(super) fn send(&self, kind: Kind, server: usize, call: &Call) -> Reply {
        // The last events are finished in peace.
        let _ = self.sendings.send(kind);
        self.fleet.insist(server, call, || {
            if let Some(cuts) = self.cuts.upgrade() {
                cuts[kind as usize].fetch_add(1, Relaxed);
            }
        })
    }
}
