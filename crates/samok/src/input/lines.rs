//! Lines of bounded length, from text as any editor or shell saves it.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::mem;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use samok_notation::LINE_LIMIT;

pub(super) type Bytes = Box<dyn Read + Send>;

pub(super) enum Event {
    /// A line, cut just past the limit if it is longer.
    Line(String),
    /// All that has arrived is used up, and the next read may block.
    Pause,
    End,
}

/// Splits at LF, CRLF or CR, and never waits for a byte beyond the line that it returns.
pub(super) struct Lines {
    reader: BufReader<Bytes>,
    line: Vec<u8>,
    after_carriage_return: bool,
    skipping_cut_line: bool,
    has_paused: bool,
    has_ended: bool,
}

impl Lines {
    pub(super) fn new(bytes: Bytes) -> io::Result<Self> {
        let mut reader = BufReader::new(bytes);
        let start = reader.fill_buf()?;
        let has_ended = start.is_empty();
        if let Some(encoding) = utf16(start) {
            let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(reader);
            reader = BufReader::new(Box::new(decoded));
        }
        Ok(Self {
            reader,
            line: Vec::new(),
            after_carriage_return: false,
            skipping_cut_line: false,
            has_paused: false,
            has_ended,
        })
    }

    pub(super) fn next_event(&mut self) -> io::Result<Event> {
        // A terminal would wait for a second end of input.
        while !self.has_ended {
            let is_between_lines = self.reader.buffer().is_empty() && self.line.is_empty();
            if is_between_lines && !mem::replace(&mut self.has_paused, true) {
                return Ok(Event::Pause);
            }
            self.has_paused = false;
            let byte = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?.first().copied(),
            };
            let Some(byte) = byte else { break };
            self.reader.consume(1);
            let after_carriage_return =
                mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => {}
                b'\n' | b'\r' if self.skipping_cut_line => self.skipping_cut_line = false,
                b'\n' | b'\r' => return Ok(self.take_line()),
                _ if self.skipping_cut_line => {}
                _ => self.line.push(byte),
            }
            if self.line.len() > LINE_LIMIT {
                self.skipping_cut_line = true;
                return Ok(self.take_line());
            }
        }
        self.has_ended = true;
        Ok(if self.line.is_empty() { Event::End } else { self.take_line() })
    }

    /// A line that is not UTF-8 is taken for CP949, which Korean Windows writes.
    fn take_line(&mut self) -> Event {
        Event::Line(match String::from_utf8(mem::take(&mut self.line)) {
            Ok(text) => text,
            Err(cut) if self.skipping_cut_line => String::from_utf8_lossy(cut.as_bytes()).into(),
            Err(other) => EUC_KR.decode_without_bom_handling(other.as_bytes()).0.into(),
        })
    }
}

/// UTF-16 shows by its byte order mark, or by the zero byte in a line end or in ASCII.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return [UTF_16LE, UTF_16BE].contains(&encoding).then_some(encoding);
    }
    let order = |is_wanted: fn(u8) -> bool| {
        start.chunks_exact(2).find_map(|unit| match *unit {
            [low, 0] if is_wanted(low) => Some(UTF_16LE),
            [0, low] if is_wanted(low) => Some(UTF_16BE),
            _ => None,
        })
    };
    if start.contains(&b'\n') {
        order(|byte| byte == b'\n')
    } else {
        order(|byte| byte.is_ascii_graphic())
    }
}
