//! The loop itself. Each worker reads, answers and prints in turn, and the caller's thread watches.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use samok_text::Language;

use super::printer::{Printer, is_output_closed};
use super::window::{Task, Window};
use super::{Answer, Options, Reply};
use crate::failure::Failure;
use crate::input::{Entries, Entry, Given};

/// The longest that an answer is held back while later ones are being worked on.
const TICK: Duration = Duration::from_millis(50);

/// What the work on one game may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub(crate) threads: usize,
    /// Set once nobody wants the answer: whatever is returned after that is dropped.
    pub(crate) cancel: &'a AtomicBool,
}

struct Run {
    entries: Mutex<Entries>,
    window: Window<Entry, Reply>,
    printer: Mutex<Printer>,
    cancel: AtomicBool,
}

/// Answers each position in order. `answer` may refuse a game, with the reason. If `nodes` gives a
/// running total, a long wait gets a progress bar.
pub(crate) fn for_each_on_threads<A: Answer>(
    options: Options,
    language: Language,
    threads: usize,
    nodes: impl Fn() -> Option<u64>,
    answer: impl Fn(&Given, Allowance) -> Result<A, String> + Send + Sync + 'static,
) -> Result<(), Failure> {
    let (source, format) = options.into_parts();
    let entries = source.entries(language)?;
    let run = Arc::new(Run {
        printer: Printer::new(format.header(), entries.total(), language).into(),
        entries: entries.into(),
        window: Window::new(threads),
        cancel: AtomicBool::new(false),
    });
    let reply = Arc::new(move |entry: &Entry, allowance: Allowance| {
        Reply::new(entry, &format, language, |given| answer(given, allowance))
    });
    let (report, reports) = mpsc::channel();
    for _ in 0..threads {
        let (run, reply, report) = (run.clone(), reply.clone(), report.clone());
        // Not scoped: a read from standard input cannot be interrupted, and must not delay the exit.
        let work = move || report.send(catch_unwind(AssertUnwindSafe(|| run.work(&*reply))));
        thread::Builder::new().spawn(work).map_err(|error| {
            Failure::Runtime(
                language.format("cli-no-thread", &[("cause", error.to_string().into())]),
            )
        })?;
    }
    let ending = (0..threads).try_for_each(|_| {
        loop {
            match reports.recv_timeout(TICK) {
                Ok(worked) => return worked.unwrap_or_else(|panic| resume_unwind(panic)),
                Err(_) => run.watch(nodes())?,
            }
        }
    });
    run.cancel.store(true, Relaxed);
    locked(&run.printer).conclude(ending)
}

impl Run {
    fn work(&self, reply: &impl Fn(&Entry, Allowance) -> Reply) -> Result<(), Failure> {
        while let Some(task) = self.window.next_task() {
            match task {
                Task::Read => self.window.push(locked(&self.entries).next_batch()?),
                Task::Work(batch, first) => {
                    self.window.work(&batch, first, |entry, threads| {
                        let reply = reply(entry, Allowance { threads, cancel: &self.cancel });
                        (!self.cancel.load(Relaxed)).then_some(reply)
                    });
                    self.print()?;
                }
            }
        }
        Ok(())
    }

    fn print(&self) -> Result<(), Failure> {
        let mut printer = locked(&self.printer);
        self.window.collect(|reply| printer.add(reply))?;
        printer.flush()
    }

    fn watch(&self, nodes: Option<u64>) -> Result<(), Failure> {
        self.print()?;
        if let Some(nodes) = nodes {
            locked(&self.printer).progress.update(self.window.tally(), nodes);
        }
        if is_output_closed() { Err(Failure::OutputClosed) } else { Ok(()) }
    }
}

/// A worker's panic reaches the caller's thread by itself.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
