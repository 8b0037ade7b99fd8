//! Printing replies, with the two streams kept in order.

use samok_text::Language;

use super::Reply;
use crate::failure::Failure;
use crate::terminal;

pub(super) struct Printer {
    language: Language,
    unwritten: Vec<String>,
    follows_paragraph: bool,
    has_refused: bool,
}

impl Printer {
    pub(super) fn new(language: Language) -> Self {
        Self { language, unwritten: Vec::new(), follows_paragraph: false, has_refused: false }
    }

    /// Prints the replies up to the first failure, in as few writes as their order allows.
    pub(super) fn print(
        &mut self,
        replies: impl IntoIterator<Item = Result<Reply, Failure>>,
    ) -> Result<(), Failure> {
        let added = replies.into_iter().try_for_each(|reply| self.add(reply?));
        self.flush().and(added)
    }

    /// The outcome of a run whose loop ended so.
    pub(super) fn conclude(self, ending: Result<(), Failure>) -> Result<(), Failure> {
        match ending {
            Ok(()) | Err(Failure::OutputClosed) if self.has_refused => Err(Failure::Refusals),
            ending => ending,
        }
    }

    fn add(&mut self, reply: Reply) -> Result<(), Failure> {
        for warning in &reply.warnings {
            self.flush()?;
            terminal::warn(warning);
        }
        self.has_refused |= reply.is_refusal;
        if let Some(output) = reply.output {
            if self.follows_paragraph {
                self.unwritten.push(String::new());
            }
            self.unwritten.push(output);
            self.follows_paragraph = reply.is_paragraph;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Failure> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        let text = self.unwritten.join("\n");
        self.unwritten.clear();
        terminal::print(&text, self.language)
    }
}

/// Whether the reader of standard output has left, found out without writing to it.
#[cfg(unix)]
pub(super) fn is_output_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let output = std::io::stdout();
    let mut watched = [PollFd::new(&output, PollFlags::empty())];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Here only the next write can tell.
#[cfg(not(unix))]
pub(super) fn is_output_closed() -> bool {
    false
}
