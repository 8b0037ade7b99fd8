//! The positions of a file or a stream, as they arrive.

use std::fs::File;
use std::io::{self, Read, Seek, Take};

use encoding_rs::Encoding;
use samok_notation::{Options, Reader, Reading, Survey};

use super::lines::{End, Lines};

pub(super) enum Event {
    Position(Reading),
    /// All that has arrived is used up, and the next event may take long.
    Drained,
    End(End),
}

#[cfg(unix)]
pub(super) trait Stream: Read + Send + std::os::fd::AsFd + 'static {}
#[cfg(not(unix))]
pub(super) trait Stream: Read + Send + 'static {}
impl Stream for File {}
// Its buffer would hide what has arrived, but reads as large as ours pass it by.
impl Stream for io::Stdin {}

pub(super) struct Feed {
    source: Take<Box<dyn Stream>>,
    lines: Lines,
    reader: Reader,
    /// How many positions there are, in a file that has been judged whole.
    pub(super) total: Option<usize>,
    is_drained: bool,
    end: Option<End>,
}

impl Feed {
    /// Answers each line without waiting for the next.
    pub(super) fn of_stream(
        stream: impl Stream,
        encoding: &'static Encoding,
        options: Options,
    ) -> Self {
        let stream: Box<dyn Stream> = Box::new(stream);
        let (source, lines) = (stream.take(u64::MAX), Lines::new(encoding));
        let reader = Reader::new(options);
        Self { source, lines, reader, total: None, is_drained: false, end: None }
    }

    /// Reads the file once to judge it. The error is the one event of a file that is refused whole.
    pub(super) fn of_file(
        mut file: File,
        encoding: &'static Encoding,
        options: Options,
    ) -> io::Result<Result<Self, Event>> {
        let (mut lines, mut survey) = (Lines::new(encoding), Survey::new(options));
        loop {
            match lines.next().map(|line| survey.push(line)).ok_or_else(|| lines.end()) {
                Ok(true) => {}
                Ok(false) | Err(Some(End::OfInput)) => break,
                Err(Some(not_text)) => return Ok(Err(Event::End(not_text))),
                Err(None) => lines.fill(&mut file)?,
            }
        }
        let (reader, total) = match survey.finish() {
            Ok(judged) => judged,
            Err(refusal) => return Ok(Err(Event::Position(*refusal))),
        };
        // What is added meanwhile has not been judged.
        let length = file.stream_position()?;
        file.rewind()?;
        let mut feed = Self::of_stream(file, encoding, options);
        feed.source.set_limit(length);
        Ok(Ok(Self { reader, total: Some(total), ..feed }))
    }

    pub(super) fn next(&mut self) -> io::Result<Event> {
        loop {
            if let Some(reading) = self.reader.pop() {
                return Ok(Event::Position(reading));
            } else if let Some(end) = self.end {
                return Ok(Event::End(end));
            } else if let Some(line) = self.lines.next() {
                self.reader.push(line);
            } else if let Some(end) = self.lines.end() {
                self.end = Some(end);
                // A position that is still open may go on in the bytes that cannot be read.
                if end == End::OfInput { self.reader.finish() } else { self.reader.pause() }
            } else if self.total.is_some() || self.is_drained {
                self.is_drained = false;
                self.lines.fill(&mut self.source)?;
            } else if has_more(&**self.source.get_ref()) {
                self.is_drained = true;
            } else {
                self.reader.pause();
                if let Some(reading) = self.reader.pop() {
                    return Ok(Event::Position(reading));
                }
                self.is_drained = true;
                return Ok(Event::Drained);
            }
        }
    }
}

/// Whether a read would return at once. Then a ruler or a grid can wait for its next line.
#[cfg(unix)]
fn has_more(stream: &dyn Stream) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    poll(&mut [PollFd::new(&stream, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}

#[cfg(not(unix))]
fn has_more(_: &dyn Stream) -> bool {
    false
}
