//! The best-first search, on every core, with a checkpoint after each job.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use samok_coach::{Marks, Planner};
use samok_solver::Solver;

use super::choice;
use super::estimates::Estimates;
use super::graph::{Fact, Graph};
use super::jobs::{self, Job};

/// The estimates are brought up to date after this share of the graph has been worked on.
const DEFENCES_PER_JOB: usize = 1000;
const FEWEST_JOBS: usize = 16;
/// The search goes on for so many times as long as it took to choose a strategy.
const SEARCH_PER_CHOICE: u32 = 30;
const LEAST_BETWEEN_CHOICES: Duration = Duration::from_secs(30);

struct Search {
    graph: Graph,
    checkpoint: File,
    estimates: Estimates,
    waiting: Vec<Job>,
    running: HashSet<usize>,
    deadline: Instant,
    next_choice: Instant,
}

/// Goes on from the checkpoint for so long, and then until the best strategy is whole.
pub(super) fn explore(solver: &Solver, checkpoint: &Path, time: Duration) -> Result<Graph> {
    let file = File::options().create(true).append(true).open(checkpoint)?;
    let mut graph = Graph::new()?;
    for row in fs::read_to_string(checkpoint)?.lines() {
        let context = || format!("delete this row of {}: {row}", checkpoint.display());
        graph.learn(&serde_json::from_str(row).with_context(context)?)?;
    }
    let search = Mutex::new(Search {
        graph,
        checkpoint: file,
        estimates: Estimates::default(),
        waiting: Vec::new(),
        running: HashSet::new(),
        deadline: Instant::now() + time,
        next_choice: Instant::now(),
    });
    let work = || -> Result<()> {
        let (mut planner, mut done) = (Planner::new(Marks::MOST), None);
        loop {
            let job = search.lock().expect("no worker panics").exchange(done)?;
            let Some(job) = job else { return Ok(()) };
            done = Some((job.defence, job.run(&solver.query().threads(1), &mut planner)?));
        }
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })?;
    Ok(search.into_inner().expect("no worker panics").graph)
}

impl Search {
    /// Takes what a job found, and hands out the next.
    fn exchange(&mut self, done: Option<(usize, Fact)>) -> Result<Option<Job>> {
        if let Some((defence, fact)) = done {
            self.checkpoint.write_all((serde_json::to_string(&fact)? + "\n").as_bytes())?;
            self.graph.learn(&fact)?;
            self.running.remove(&defence);
        }
        if self.waiting.is_empty() {
            if Instant::now() >= self.next_choice {
                self.choose();
            }
            let is_closing = Instant::now() >= self.deadline;
            if is_closing && self.estimates.whole.is_some() {
                return Ok(None);
            }
            self.estimates.update(&self.graph);
            let count =
                FEWEST_JOBS + self.running.len() + self.graph.defences.len() / DEFENCES_PER_JOB;
            self.waiting = jobs::promising(&self.graph, &self.estimates, is_closing, count);
            self.waiting.retain(|job| !self.running.contains(&job.defence));
        }
        Ok(self.waiting.pop().inspect(|job| _ = self.running.insert(job.defence)))
    }

    fn choose(&mut self) {
        let since = Instant::now();
        // Each seed leads to another good strategy, and so the search looks around all of them.
        let seed = self.graph.defences.len() as u64;
        self.estimates.whole = choice::choose(&self.graph, seed..seed + 1);
        (0..10).for_each(|_| self.estimates.update(&self.graph));
        self.next_choice =
            Instant::now() + (SEARCH_PER_CHOICE * since.elapsed()).max(LEAST_BETWEEN_CHOICES);
        let entries = self.estimates.whole.as_ref().map(|whole| format!("{} entries", whole.len()));
        println!(
            "{} positions: {}",
            self.graph.defences.len(),
            entries.as_deref().unwrap_or("not whole yet")
        );
    }
}
