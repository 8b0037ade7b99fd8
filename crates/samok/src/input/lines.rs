//! Lines of bounded length, from text as any editor or shell saves it.

use std::io::{self, BufRead, BufReader, Bytes, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The longest line that is read, in bytes.
pub(super) const LINE_LIMIT: usize = 4096;

pub(super) struct Line {
    pub(super) text: String,
    /// Whether the line went on past the limit.
    pub(super) is_cut: bool,
}

/// Splits at LF, CRLF or CR, and never waits for a byte beyond the line that it returns.
pub(super) struct Lines {
    bytes: Bytes<Box<dyn BufRead>>,
    after_carriage_return: bool,
    skipping_cut_line: bool,
}

impl Lines {
    pub(super) fn new(mut reader: Box<dyn BufRead>) -> io::Result<Self> {
        match reader.fill_buf()? {
            // A terminal would wait for a second end of input.
            [] => reader = Box::new(io::empty()),
            // UTF-16, which Windows PowerShell writes.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                reader = Box::new(BufReader::new(DecodeReaderBytes::new(reader)));
            }
            _ => {}
        }
        Ok(Self { bytes: reader.bytes(), after_carriage_return: false, skipping_cut_line: false })
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        // Lossy, since a label in a legacy encoding must not spoil its moves.
        let finish = |line: &[u8]| Line {
            text: String::from_utf8_lossy(line).into_owned(),
            is_cut: line.len() > LINE_LIMIT,
        };
        for byte in &mut self.bytes {
            let byte = byte?;
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => {}
                b'\n' | b'\r' if self.skipping_cut_line => self.skipping_cut_line = false,
                b'\n' | b'\r' => return Ok(Some(finish(&line))),
                _ if self.skipping_cut_line => {}
                _ => line.push(byte),
            }
            if line.len() > LINE_LIMIT {
                self.skipping_cut_line = true;
                break;
            }
        }
        Ok((!line.is_empty()).then(|| finish(&line)))
    }
}

impl Iterator for Lines {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}
