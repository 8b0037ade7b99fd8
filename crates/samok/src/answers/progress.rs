//! The progress bar: on a terminal's standard error, and only while a wait is long.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use samok_text::Language;

use super::window::Tally;

const PATIENCE: Duration = Duration::from_millis(500);
/// Keeps a flood of answers from being slowed by redrawing.
const FRAME: Duration = Duration::from_millis(40);

/// Where standard output goes.
#[derive(PartialEq)]
enum Output {
    Terminal,
    File,
    /// The next program may print to the same terminal just after we write.
    Pipe,
}

pub(super) struct Progress {
    language: Language,
    is_wanted: bool,
    /// How many positions there are, if that is known before they are read.
    total: Option<usize>,
    output: Output,
    /// As of the last update.
    finished: usize,
    busy_since: Option<Instant>,
    next_frame: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(total: Option<usize>, language: Language) -> Self {
        Self {
            language,
            total,
            is_wanted: io::stderr().is_terminal(),
            output: if io::stdout().is_terminal() {
                Output::Terminal
            } else if is_output_a_file() {
                Output::File
            } else {
                Output::Pipe
            },
            finished: 0,
            busy_since: None,
            next_frame: Instant::now(),
            bar: None,
        }
    }

    pub(super) fn clear(&mut self) {
        self.bar = None;
    }

    /// Wipes the bar if standard output may reach the terminal.
    pub(super) fn make_way_for_output(&mut self) {
        if self.output != Output::File {
            self.clear();
        }
        if self.output == Output::Pipe {
            self.next_frame = Instant::now() + PATIENCE;
        }
    }

    pub(super) fn update(&mut self, mut tally: Tally, nodes: u64) {
        if let Some(total) = self.total {
            (tally.read, tally.has_input_ended) = (total, true);
        }
        // Catching up with a stream for an instant is not the end of the wait.
        let is_idle = std::mem::replace(&mut self.finished, tally.finished) == tally.read;
        if !self.is_wanted || is_idle {
            (self.bar, self.busy_since) = (None, None);
            return;
        }
        let now = Instant::now();
        let waited = now - *self.busy_since.get_or_insert(now);
        if waited < PATIENCE || now < self.next_frame {
            return;
        }
        self.next_frame = now + FRAME;

        // A share means nothing until the total is known, or for a single position.
        let (template, total) = if tally.has_input_ended && tally.read > 1 {
            ("{bar:20} {wide_msg}", tally.read.to_string())
        } else {
            (
                "{wide_msg}",
                format!("{}{}", tally.read, if tally.has_input_ended { "" } else { "+" }),
            )
        };
        let arguments = [
            ("done", tally.finished.into()),
            ("total", total.into()),
            ("seconds", waited.as_secs().into()),
            ("nodes", HumanCount(nodes).to_string().into()),
        ];
        let (done, read) = (tally.finished as u64, tally.read as u64);
        let bar = self.bar.get_or_insert_with(|| {
            ProgressBar::new(read).with_position(done).with_finish(ProgressFinish::AndClear)
        });
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        bar.set_message(self.language.format("cli-progress", &arguments));
        bar.update(|state| {
            state.set_len(read);
            state.set_pos(done);
        });
    }
}

#[cfg(unix)]
fn is_output_a_file() -> bool {
    use rustix::fs::{FileType, fstat};

    fstat(io::stdout()).is_ok_and(|file| {
        !matches!(FileType::from_raw_mode(file.st_mode), FileType::Fifo | FileType::Socket)
    })
}

#[cfg(not(unix))]
fn is_output_a_file() -> bool {
    false
}
