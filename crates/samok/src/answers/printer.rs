//! Printing replies, with the two streams kept in order.

use samok_text::Language;

use super::Reply;
use super::progress::Progress;
use crate::failure::Failure;
use crate::terminal;

pub(super) struct Printer {
    language: Language,
    pub(super) progress: Progress,
    /// It waits for the first row, so that a wrong call prints nothing.
    header: Option<String>,
    unwritten: String,
    follows_paragraph: bool,
    has_refused: bool,
    has_noted: bool,
}

impl Printer {
    pub(super) fn new(header: Option<String>, total: Option<usize>, language: Language) -> Self {
        let (unwritten, follows_paragraph, has_refused, has_noted) = Default::default();
        let progress = Progress::new(total, language);
        Self { language, progress, header, unwritten, follows_paragraph, has_refused, has_noted }
    }

    /// The outcome of a run whose loop ended so.
    pub(super) fn conclude(&mut self, ending: Result<(), Failure>) -> Result<(), Failure> {
        self.progress.clear();
        // A table with no rows still has its header.
        self.add_header();
        match ending.and_then(|()| self.flush()) {
            Ok(()) | Err(Failure::OutputClosed) if self.has_refused => Err(Failure::Refusals),
            ending => ending,
        }
    }

    /// Its output may wait for a [`flush`](Self::flush).
    pub(super) fn add(&mut self, reply: &Reply) -> Result<(), Failure> {
        self.has_refused |= reply.is_refusal;
        // A note holds for every board, so it is given once.
        if let Some(remark) = reply.remark.as_ref().filter(|_| reply.is_refusal || !self.has_noted)
        {
            self.has_noted |= !reply.is_refusal;
            self.flush()?;
            self.progress.clear();
            // A run of refusals writes nothing else by which to see that its reader has left.
            if terminal::try_warn(remark).is_err() && (cfg!(not(unix)) || is_output_closed()) {
                return Err(Failure::OutputClosed);
            }
        }
        if let Some(output) = &reply.output {
            self.add_header();
            if std::mem::replace(&mut self.follows_paragraph, reply.is_paragraph) {
                self.unwritten.push('\n');
            }
            self.unwritten.extend([output, "\n"]);
        }
        Ok(())
    }

    fn add_header(&mut self) {
        if let Some(header) = self.header.take() {
            self.unwritten.extend([&header, "\n"]);
        }
    }

    pub(super) fn flush(&mut self) -> Result<(), Failure> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        self.progress.make_way_for_output();
        let written = terminal::write(&self.unwritten, self.language);
        self.unwritten.clear();
        written
    }
}

/// Whether the reader of standard output has left, found out without writing to it.
#[cfg(unix)]
pub(super) fn is_output_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let output = std::io::stdout();
    // macOS reports a hang-up only to those who ask for some event.
    let mut watched = [PollFd::new(&output, PollFlags::OUT)];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Here only the next write can tell.
#[cfg(not(unix))]
pub(super) fn is_output_closed() -> bool {
    false
}
