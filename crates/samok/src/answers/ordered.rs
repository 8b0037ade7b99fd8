//! The loop for slow answers: one thread reads, many answer, and the caller's prints in input order.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use samok_text::Language;

use super::printer::{Printer, is_output_closed};
use super::progress::Progress;
use super::window::Window;
use super::{Answer, Options, Reply, until_run_ends};
use crate::failure::Failure;
use crate::input::{Entry, Given, Source};

/// The longest that an answer is held back while later ones are being worked on.
const TICK: Duration = Duration::from_millis(50);

type Inputs = Window<Result<Entry, Failure>, Result<Reply, Failure>>;

/// What the work on one game may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub(crate) threads: usize,
    /// Set once nobody wants the answer: whatever is returned after that is dropped.
    pub(crate) cancel: &'a AtomicBool,
}

/// Like [`for_each`](super::for_each), on several threads and with a progress bar, which shows
/// the running total of `nodes`.
pub(crate) fn for_each_on_threads<A: Answer>(
    options: Options,
    language: Language,
    threads: usize,
    nodes: impl Fn() -> u64,
    answer: impl Fn(&Given, Allowance) -> Result<A, String> + Sync,
) -> Result<(), Failure> {
    let (source, format) = options.into_parts();
    let no_thread = |error: std::io::Error| {
        Failure::Runtime(language.format("cli-no-thread", &[("cause", error.to_string().into())]))
    };
    let window = Arc::new(Inputs::new(threads));
    let cancel = AtomicBool::new(false);
    let stop = || {
        cancel.store(true, Ordering::Relaxed);
        window.stop();
    };
    let work = || {
        let _stop = OnDrop(stop);
        while let Some((entry, ticket)) = window.take() {
            let allowance = Allowance { threads: ticket.threads, cancel: &cancel };
            let reply = entry.map(|entry| {
                Reply::new(entry, &format, language, |given| answer(given, allowance))
            });
            if !cancel.load(Ordering::Relaxed) {
                window.finish(ticket, reply);
            }
        }
    };

    // Not scoped: a read from standard input cannot be interrupted, and must not delay the exit.
    let reader = thread::Builder::new().spawn({
        let window = Arc::clone(&window);
        move || read(&source, language, &window)
    });
    let reader = reader.map_err(no_thread)?;
    let mut printer = Printer::new(format.header(), language);
    let ending = thread::scope(|scope| {
        let _stop = OnDrop(stop);
        for _ in 0..threads {
            thread::Builder::new().spawn_scoped(scope, work).map_err(no_thread)?;
        }
        print(&window, &mut printer, Progress::new(language), nodes)
    });
    if ending.is_ok() {
        reader.join().unwrap_or_else(|panic| resume_unwind(panic));
    }
    printer.conclude(ending)
}

fn read(source: &Source, language: Language, window: &Inputs) {
    let _end = OnDrop(|| window.end_input());
    let push = |entry: Result<Entry, Failure>| {
        let text_bytes = entry
            .as_ref()
            .map_or(0, |entry| entry.text.len() + entry.label.as_ref().map_or(0, String::len));
        window.push(entry, text_bytes)
    };
    match source.entries(language) {
        Ok(entries) => until_run_ends(entries).all(push),
        Err(failure) => push(Err(failure)),
    };
}

fn print(
    window: &Inputs,
    printer: &mut Printer,
    mut progress: Progress,
    nodes: impl Fn() -> u64,
) -> Result<(), Failure> {
    loop {
        let (replies, tally) = window.collect(TICK);
        if !replies.is_empty() {
            progress.make_way(replies.iter().flatten());
            printer.print(replies)?;
        } else if is_output_closed() {
            return Err(Failure::OutputClosed);
        }
        if tally.is_over {
            return Ok(());
        }
        progress.update(&tally, nodes());
    }
}

/// Runs on a panic too, so that no other thread is left waiting.
struct OnDrop<F: Fn()>(F);

impl<F: Fn()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}
