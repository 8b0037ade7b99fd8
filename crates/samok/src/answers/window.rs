//! The inputs between reading and printing: a bounded queue that hands out work and restores order.
//!
//! A lock or a wake-up costs as much as an easy position, so they are needed only once a batch.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock};

/// How many batches may be held, so that a slow job at the front leaves the others plenty to do.
const CAPACITY: usize = 16;

const POISONED: &str = "no thread panics while it holds the lock";

pub(super) struct Window<Job, Done> {
    state: Mutex<State<Job, Done>>,
    has_changed: Condvar,
}

struct State<Job, Done> {
    batches: VecDeque<Arc<Batch<Job, Done>>>,
    read: usize,
    /// How many results have left with their batch, and how many of the first batch's have.
    retired: usize,
    collected: usize,
    free_threads: usize,
    is_being_read: bool,
    has_input_ended: bool,
}

pub(super) struct Batch<Job, Done> {
    jobs: Vec<Job>,
    results: Vec<OnceLock<Done>>,
    claimed: AtomicUsize,
}

/// What a worker is to do next.
pub(super) enum Task<Job, Done> {
    /// To read more, and [`push`](Window::push) it.
    Read,
    /// To [`work`](Window::work) on a batch, from this job.
    Work(Arc<Batch<Job, Done>>, usize),
}

/// How the run stands.
pub(super) struct Tally {
    pub(super) read: usize,
    pub(super) finished: usize,
    pub(super) has_input_ended: bool,
}

impl<Job, Done> Batch<Job, Done> {
    fn claim(&self) -> Option<usize> {
        Some(self.claimed.fetch_add(1, Relaxed)).filter(|&index| index < self.jobs.len())
    }
}

impl<Job, Done> Window<Job, Done> {
    pub(super) fn new(threads: usize) -> Self {
        let state = State {
            batches: VecDeque::new(),
            read: 0,
            retired: 0,
            collected: 0,
            free_threads: threads,
            is_being_read: false,
            has_input_ended: false,
        };
        Self { state: Mutex::new(state), has_changed: Condvar::new() }
    }

    /// Waits for a task. There is none once the last job has been handed out.
    pub(super) fn next_task(&self) -> Option<Task<Job, Done>> {
        let mut state = self.lock();
        loop {
            // More is read only when all is handed out, so only the last batch has jobs left.
            let open = state.batches.back().filter(|it| it.claimed.load(Relaxed) < it.jobs.len());
            match open.cloned() {
                Some(batch) if state.free_threads > 0 => {
                    let Some(index) = batch.claim() else { continue };
                    state.free_threads -= 1;
                    return Some(Task::Work(batch, index));
                }
                None if state.has_input_ended => return None,
                None if !state.is_being_read && state.batches.len() < CAPACITY => {
                    state.is_being_read = true;
                    return Some(Task::Read);
                }
                _ => state = self.has_changed.wait(state).expect(POISONED),
            }
        }
    }

    /// Adds what was read. No job at all ends the input.
    pub(super) fn push(&self, jobs: Vec<Job>) {
        let count = jobs.len();
        let results = jobs.iter().map(|_| OnceLock::new()).collect();
        let mut state = self.lock();
        (state.is_being_read, state.has_input_ended) = (false, count == 0);
        state.read += count;
        if count > 0 {
            state.batches.push_back(Arc::new(Batch { jobs, results, claimed: 0.into() }));
        }
        // Whoever has read a lone job takes it.
        if count != 1 {
            self.has_changed.notify_all();
        }
    }

    /// Does jobs until the batch has none left. Each gets one thread, and the last all that are free.
    pub(super) fn work(
        &self,
        batch: &Batch<Job, Done>,
        first: usize,
        mut run: impl FnMut(&Job, usize) -> Option<Done>,
    ) {
        let mut threads = 1;
        for index in std::iter::once(first).chain(std::iter::from_fn(|| batch.claim())) {
            if index + 1 == batch.jobs.len() {
                threads += std::mem::take(&mut self.lock().free_threads);
            }
            let Some(result) = run(&batch.jobs[index], threads) else { break };
            batch.results[index].get_or_init(|| result);
        }
        let mut state = self.lock();
        state.free_threads += threads;
        if state.batches.back().is_some_and(|it| it.claimed.load(Relaxed) < it.jobs.len()) {
            self.has_changed.notify_all();
        }
    }

    /// Shows the results that are next in order. Only one thread at a time may call this.
    pub(super) fn collect<E>(&self, mut each: impl FnMut(&Done) -> Result<(), E>) -> Result<(), E> {
        let mut state = self.lock();
        while let Some(batch) = state.batches.front().cloned() {
            let mut collected = state.collected;
            drop(state);
            while let Some(result) = batch.results.get(collected).and_then(OnceLock::get) {
                each(result)?;
                collected += 1;
            }
            state = self.lock();
            if collected < batch.jobs.len() {
                state.collected = collected;
                break;
            }
            if state.batches.len() == CAPACITY {
                self.has_changed.notify_all();
            }
            state.batches.pop_front();
            (state.retired, state.collected) = (state.retired + collected, 0);
        }
        Ok(())
    }

    pub(super) fn tally(&self) -> Tally {
        let state = self.lock();
        let results = state.batches.iter().flat_map(|batch| &batch.results);
        let finished = state.retired + results.filter_map(OnceLock::get).count();
        Tally { read: state.read, finished, has_input_ended: state.has_input_ended }
    }

    fn lock(&self) -> MutexGuard<'_, State<Job, Done>> {
        self.state.lock().expect(POISONED)
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;

    type Letters = Window<char, (char, usize)>;

    fn read(window: &Letters, jobs: &str) {
        assert!(matches!(window.next_task(), Some(Task::Read)));
        window.push(jobs.chars().collect());
    }

    /// Takes a task now, and does it when called.
    fn claim(window: &Letters) -> impl FnOnce() {
        let Some(Task::Work(batch, first)) = window.next_task() else { panic!("no work") };
        move || window.work(&batch, first, |&job, threads| Some((job, threads)))
    }

    fn collected(window: &Letters) -> Vec<(char, usize)> {
        let mut results = Vec::new();
        let Ok(()) = window.collect(|&result| {
            results.push(result);
            Ok::<_, Infallible>(())
        });
        results
    }

    #[test]
    fn a_lone_job_takes_every_thread_and_a_batch_one_each() {
        let window = Window::new(4);
        read(&window, "a");
        claim(&window)();
        read(&window, "bcd");
        let [first, second] = [(); 2].map(|()| claim(&window));
        second();
        first();
        assert_eq!(collected(&window), [('a', 4), ('b', 1), ('c', 1), ('d', 3)]);
    }

    #[test]
    fn results_wait_for_those_before_them() {
        let window = Window::new(2);
        read(&window, "ab");
        let [first, second] = [(); 2].map(|()| claim(&window));
        read(&window, "");
        second();
        assert_eq!((collected(&window), window.tally().finished), (vec![], 1));
        first();
        assert!(window.next_task().is_none());
        assert_eq!(collected(&window), [('a', 1), ('b', 1)]);
    }

    #[test]
    fn reading_never_runs_further_ahead_than_the_capacity() {
        let window = Window::new(1);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                for _ in 0..500 {
                    read(&window, "a");
                    claim(&window)();
                }
            });
            let mut printed = 0;
            while printed < 500 {
                assert!(window.tally().read - printed <= CAPACITY);
                printed += collected(&window).len();
            }
        });
    }
}
