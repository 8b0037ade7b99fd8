//! The inputs between reading and printing: a bounded queue that hands out work and restores order.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

/// About how many bytes may be held. Over ten thousand lines fit, so that a slow one
/// at the front leaves the other threads plenty to do.
const CAPACITY: usize = 8 << 20;
/// What an input and its result are reckoned to take, beyond the input's text.
const OVERHEAD: usize = 512;
/// How many results are worth waking the printer for, while more are on their way.
const BATCH: usize = 2048;
/// How long a job waits for company before it counts as alone, and takes every thread.
const GRACE: Duration = Duration::from_micros(300);

const POISONED: &str = "no thread panics while it holds the lock";

pub(super) struct Window<Job, Done> {
    threads: usize,
    state: Mutex<State<Job, Done>>,
    has_room: Condvar,
    has_work: Condvar,
    has_results: Condvar,
}

struct State<Job, Done> {
    /// The jobs of the last slots, which nobody has taken yet.
    waiting: VecDeque<Job>,
    slots: VecDeque<Slot<Done>>,
    bytes: usize,
    /// How many results have left, which is also the number of the first slot.
    collected: usize,
    finished: usize,
    busy_threads: usize,
    /// Counted because a needless wake-up costs as much as an easy position.
    sleeping_workers: usize,
    has_input_ended: bool,
    is_stopped: bool,
}

struct Slot<Done> {
    bytes: usize,
    result: Option<Done>,
}

/// A worker's claim on a place in the output and on some of the threads.
pub(super) struct Ticket {
    number: usize,
    pub(super) threads: usize,
}

/// How the run stands.
pub(super) struct Tally {
    pub(super) read: usize,
    pub(super) finished: usize,
    pub(super) has_input_ended: bool,
    pub(super) is_over: bool,
}

impl<Job, Done> State<Job, Done> {
    fn read(&self) -> usize {
        self.collected + self.slots.len()
    }

    fn is_over(&self) -> bool {
        self.is_stopped || (self.has_input_ended && self.slots.is_empty())
    }

    fn is_worth_collecting(&self) -> bool {
        self.slots.front().is_some_and(|slot| slot.result.is_some())
            && (self.finished == self.read() || self.finished - self.collected >= BATCH)
    }
}

impl<Job, Done> Window<Job, Done> {
    pub(super) fn new(threads: usize) -> Self {
        let state = Mutex::new(State {
            waiting: VecDeque::new(),
            slots: VecDeque::new(),
            bytes: 0,
            collected: 0,
            finished: 0,
            busy_threads: 0,
            sleeping_workers: 0,
            has_input_ended: false,
            is_stopped: false,
        });
        let [has_room, has_work, has_results] = Default::default();
        Self { threads, state, has_room, has_work, has_results }
    }

    /// Adds a job once there is room. Returns whether more are wanted.
    pub(super) fn push(&self, job: Job, text_bytes: usize) -> bool {
        let is_full = |state: &mut State<_, _>| state.bytes >= CAPACITY && !state.is_stopped;
        let mut state = self.has_room.wait_while(self.lock(), is_full).expect(POISONED);
        let bytes = text_bytes + OVERHEAD;
        state.bytes += bytes;
        state.slots.push_back(Slot { bytes, result: None });
        state.waiting.push_back(job);
        self.offer_work(&state);
        !state.is_stopped
    }

    pub(super) fn end_input(&self) {
        self.lock().has_input_ended = true;
        self.has_results.notify_one();
    }

    /// Waits for the next job. It gets one thread, or all the free ones if no other job waits.
    pub(super) fn take(&self) -> Option<(Job, Ticket)> {
        let mut state = self.lock();
        let mut has_lingered = false;
        loop {
            if state.is_stopped {
                return None;
            }
            let (waiting, free) = (state.waiting.len(), self.threads - state.busy_threads);
            if waiting == 0 || free == 0 {
                state.sleeping_workers += 1;
                state = self.has_work.wait(state).expect(POISONED);
                state.sleeping_workers -= 1;
                has_lingered = false;
            } else if waiting == 1 && free > 1 && !state.has_input_ended && !has_lingered {
                // Unless it is given a moment, the first line of a batch looks alone.
                state.sleeping_workers += 1;
                state = self.has_work.wait_timeout(state, GRACE).expect(POISONED).0;
                state.sleeping_workers -= 1;
                has_lingered = true;
            } else {
                let threads = if waiting == 1 { free } else { 1 };
                let ticket = Ticket { number: state.read() - waiting, threads };
                let job = state.waiting.pop_front()?;
                state.busy_threads += threads;
                self.offer_work(&state);
                return Some((job, ticket));
            }
        }
    }

    pub(super) fn finish(&self, ticket: Ticket, result: Done) {
        let mut state = self.lock();
        let index = ticket.number - state.collected;
        state.slots[index].result = Some(result);
        state.finished += 1;
        state.busy_threads -= ticket.threads;
        if state.is_worth_collecting() {
            self.has_results.notify_one();
        }
    }

    /// The results that are next in order. Waits for a batch of them, or for all, or for `patience`.
    pub(super) fn collect(&self, patience: Duration) -> (Vec<Done>, Tally) {
        let is_early = |state: &mut State<_, _>| !state.is_over() && !state.is_worth_collecting();
        let (mut state, _) =
            self.has_results.wait_timeout_while(self.lock(), patience, is_early).expect(POISONED);
        let mut results = Vec::new();
        while let Some(slot) = state.slots.pop_front_if(|slot| slot.result.is_some()) {
            state.bytes -= slot.bytes;
            state.collected += 1;
            results.extend(slot.result);
        }
        self.has_room.notify_one();
        let tally = Tally {
            read: state.read(),
            finished: state.finished,
            has_input_ended: state.has_input_ended,
            is_over: state.is_over(),
        };
        (results, tally)
    }

    /// Releases everyone who waits, for good.
    pub(super) fn stop(&self) {
        self.lock().is_stopped = true;
        for signal in [&self.has_room, &self.has_work, &self.has_results] {
            signal.notify_all();
        }
    }

    fn offer_work(&self, state: &State<Job, Done>) {
        let can_start = !state.waiting.is_empty() && state.busy_threads < self.threads;
        if can_start && state.sleeping_workers > 0 {
            self.has_work.notify_one();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<Job, Done>> {
        self.state.lock().expect(POISONED)
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn a_lone_job_takes_every_thread_and_a_batch_one_each() {
        let window = Window::new(4);
        window.push('a', 0);
        let (job, ticket) = window.take().unwrap();
        assert_eq!(ticket.threads, 4);
        window.finish(ticket, job);

        assert!("bcd".chars().all(|job| window.push(job, 0)));
        assert_eq!([(); 3].map(|()| window.take().unwrap().1.threads), [1, 1, 2]);
    }

    #[test]
    fn results_wait_for_those_before_them() {
        let window = Window::new(2);
        assert!("ab".chars().all(|job| window.push(job, 0)));
        window.end_input();
        let [(a, first), (b, second)] = [(); 2].map(|()| window.take().unwrap());
        window.finish(second, b);
        let (results, tally) = window.collect(Duration::ZERO);
        assert_eq!((results, tally.finished, tally.is_over), (vec![], 1, false));
        window.finish(first, a);
        let (results, tally) = window.collect(Duration::ZERO);
        assert_eq!((results, tally.is_over), (vec!['a', 'b'], true));
    }

    #[test]
    fn a_reader_never_runs_further_ahead_than_the_capacity() {
        let window = Window::new(1);
        thread::scope(|scope| {
            scope.spawn(|| while window.push((), CAPACITY / 4) {});
            let leads = (1..=500).map(|finished| {
                let ((), ticket) = window.take().unwrap();
                window.finish(ticket, ());
                window.collect(Duration::ZERO).1.read - finished
            });
            let longest = leads.max().unwrap();
            window.stop();
            assert!(longest < 4, "{longest}");
        });
    }
}
