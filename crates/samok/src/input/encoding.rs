//! Bytes as text: UTF-8, UTF-16 with its mark, or else CP949.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) type Bytes = Box<dyn Read + Send>;

/// The same bytes, or their UTF-8 if they are UTF-16.
pub(super) fn without_utf16(mut reader: BufReader<Bytes>) -> io::Result<BufReader<Bytes>> {
    let Some(encoding) = utf16(reader.fill_buf()?) else { return Ok(reader) };
    let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(reader);
    Ok(BufReader::new(Box::new(decoded)))
}

/// A line that is not UTF-8 is taken for CP949, which Korean Windows writes.
pub(super) fn text_of(line: Vec<u8>) -> String {
    String::from_utf8(line)
        .unwrap_or_else(|other| EUC_KR.decode_without_bom_handling(other.as_bytes()).0.into())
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
