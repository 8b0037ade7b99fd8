//! Printing replies, with the two streams kept in order.

use samok_text::Language;

use super::Reply;
use crate::failure::Failure;
use crate::input::Topic;
use crate::terminal;

pub(super) struct Printer {
    language: Language,
    /// It waits for the first row, so that a wrong call prints nothing.
    header: Option<String>,
    unwritten: Vec<String>,
    follows_paragraph: bool,
    has_refused: bool,
    raised: Vec<Topic>,
}

impl Printer {
    pub(super) fn new(header: Option<String>, language: Language) -> Self {
        let (unwritten, raised) = Default::default();
        Self { language, header, unwritten, follows_paragraph: false, has_refused: false, raised }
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
    pub(super) fn conclude(mut self, ending: Result<(), Failure>) -> Result<(), Failure> {
        // A table with no rows still has its header.
        self.unwritten.extend(self.header.take());
        match ending.and_then(|()| self.flush()) {
            Ok(()) | Err(Failure::OutputClosed) if self.has_refused => Err(Failure::Refusals),
            ending => ending,
        }
    }

    fn add(&mut self, reply: Reply) -> Result<(), Failure> {
        for remark in reply.remarks {
            let text = match remark.topic {
                Some(topic) if self.raised.contains(&topic) => continue,
                Some(_) => self.language.format("cli-note-once", &[("text", remark.text.into())]),
                None => remark.text,
            };
            self.raised.extend(remark.topic);
            self.flush()?;
            // A run of refusals writes nothing else by which to see that its reader has left.
            if terminal::try_warn(&text).is_err() && (cfg!(not(unix)) || is_output_closed()) {
                self.has_refused |= reply.is_refusal;
                return Err(Failure::OutputClosed);
            }
        }
        self.has_refused |= reply.is_refusal;
        if let Some(output) = reply.output {
            self.unwritten.extend(self.header.take());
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
