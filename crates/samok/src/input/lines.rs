//! Lines of bounded length, from bytes as any editor or shell saves them.

use std::io::{self, ErrorKind, Read};
use std::mem;

use encoding_rs::{Decoder, DecoderResult, Encoding};
use samok_notation::{LINE_LIMIT, Reader};

const CHUNK: usize = 64 << 10;

/// Why no more lines come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum End {
    OfInput,
    /// This line, from 1, is not text in this encoding.
    NotText(usize, &'static Encoding),
}

/// Splits at LF, CRLF or CR, and never waits for a byte beyond the line that it returns.
pub(super) struct Lines {
    decoder: Decoder,
    bytes: Vec<u8>,
    text: String,
    /// Where the next line starts, and how far it is known to go on.
    start: usize,
    searched: usize,
    count: usize,
    follows_carriage_return: bool,
    is_skipping_cut_line: bool,
    has_ended: bool,
    is_malformed: bool,
}

impl Lines {
    /// A byte order mark overrules the encoding.
    pub(super) fn new(encoding: &'static Encoding) -> Self {
        let (text, start, searched, count) = Default::default();
        Self {
            decoder: encoding.new_decoder(),
            bytes: vec![0; CHUNK],
            text,
            start,
            searched,
            count,
            follows_carriage_return: false,
            is_skipping_cut_line: false,
            has_ended: false,
            is_malformed: false,
        }
    }

    /// The next line that has arrived. One that is past its limit may be cut short.
    pub(super) fn next(&mut self) -> Option<&str> {
        loop {
            let start = self.start;
            let found = memchr::memchr2(b'\n', b'\r', &self.text.as_bytes()[self.searched..]);
            let Some(end) = found.map(|at| self.searched + at) else { return self.unended_line() };
            (self.start, self.searched) = (end + 1, end + 1);
            let is_return = self.text.as_bytes()[end] == b'\r';
            let follows_return = mem::replace(&mut self.follows_carriage_return, is_return);
            let is_second_half = follows_return && !is_return && start == end;
            if !mem::take(&mut self.is_skipping_cut_line) && !is_second_half {
                self.count += 1;
                return Some(&self.text[start..end]);
            }
        }
    }

    fn unended_line(&mut self) -> Option<&str> {
        self.searched = self.text.len();
        let line = &self.text[self.start..];
        let is_last = self.has_ended && !line.is_empty();
        let is_long = line.len() > LINE_LIMIT && line.len() > Reader::line_limit(line);
        if !is_last && !is_long && !self.is_skipping_cut_line {
            return None;
        }
        self.start = self.text.len();
        let is_new = !mem::replace(&mut self.is_skipping_cut_line, true);
        self.count += usize::from(is_new);
        is_new.then_some(line)
    }

    /// Set once [`fill`](Self::fill) has nothing more to add.
    pub(super) fn end(&self) -> Option<End> {
        let line = self.count + usize::from(!self.is_skipping_cut_line);
        let not_text = self.is_malformed.then(|| End::NotText(line, self.decoder.encoding()));
        not_text.or(self.has_ended.then_some(End::OfInput))
    }

    /// Waits for more bytes.
    pub(super) fn fill(&mut self, source: &mut impl Read) -> io::Result<()> {
        let length = match source.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            length => length?,
        };
        self.text.drain(..self.start);
        (self.start, self.searched) = (0, self.text.len());
        self.text.reserve(self.decoder.max_utf8_buffer_length(length).unwrap_or(0));
        let (bytes, is_last) = (&self.bytes[..length], length == 0);
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(bytes, &mut self.text, is_last);
        // No text has a NUL, though UTF-8 allows one.
        let nul = memchr::memchr(0, &self.text.as_bytes()[self.searched..]);
        self.text.truncate(nul.map_or(self.text.len(), |at| self.searched + at));
        self.is_malformed = result != DecoderResult::InputEmpty || nul.is_some();
        self.has_ended = is_last && !self.is_malformed;
        Ok(())
    }
}
