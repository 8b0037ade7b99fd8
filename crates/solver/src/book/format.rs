//! The bytes of one part.
//!
//! ```text
//! "SMKB"  version: u8  ply: u8  pattern: u8  count: u32  body  CRC-32 of all before: u32
//! ```
//!
//! Numbers are little-endian. The body is raw DEFLATE of `count` scores, a signed byte each, then
//! `count` keys in rising order, each as its distance from the one before in LEB128.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::address::PartId;
use crate::Score;

const MAGIC: &[u8; 4] = b"SMKB";
const CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 1;
/// Far above any real part, so that a false count cannot exhaust memory.
const MAX_BODY_BYTES: usize = 16 << 20;

/// Why bytes are not a part of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not begin as a part does.
    #[error("this is not a part of the opening book")]
    NotABook,
    /// They are in a version of the format that this library does not know.
    #[error("this part of the opening book has format version {0}, but only {VERSION} is known")]
    UnknownVersion(u8),
    /// They are cut short or altered.
    #[error("this part of the opening book is damaged")]
    Damaged,
}

/// Keys in rising order, each with its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Entries {
    pub(super) keys: Vec<u64>,
    pub(super) scores: Vec<Score>,
}

pub(super) fn decode(bytes: &[u8]) -> Result<(PartId, Entries), BookError> {
    match bytes.strip_prefix(MAGIC) {
        None => Err(BookError::NotABook),
        Some(&[version, ..]) if version != VERSION => Err(BookError::UnknownVersion(version)),
        Some(_) => decode_checked(bytes).ok_or(BookError::Damaged),
    }
}

fn decode_checked(bytes: &[u8]) -> Option<(PartId, Entries)> {
    let (content, checksum) = bytes.split_last_chunk()?;
    if CRC32.checksum(content) != u32::from_le_bytes(*checksum) {
        return None;
    }
    let (&[_, _, _, _, _, ply, pattern], rest) = content.split_first_chunk()?;
    let (count, packed) = rest.split_first_chunk()?;
    let body = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, MAX_BODY_BYTES).ok()?;
    let (scores, mut distances) = body.split_at_checked(u32::from_le_bytes(*count) as usize)?;

    let scores: Vec<_> =
        scores.iter().map(|&byte| Score::from_value(byte as i8)).collect::<Option<_>>()?;
    let mut keys = Vec::with_capacity(scores.len());
    let mut key = 0_u64;
    for _ in &scores {
        key = key.checked_add(leb128::read::unsigned(&mut distances).ok()?)?;
        keys.push(key);
    }
    let is_sound = distances.is_empty() && keys.is_sorted_by(|left, right| left < right);
    is_sound.then_some((PartId { ply, pattern }, Entries { keys, scores }))
}

#[cfg(any(test, feature = "unstable-generator"))]
pub(super) fn encode(id: PartId, entries: &Entries) -> Vec<u8> {
    let mut body: Vec<u8> = entries.scores.iter().map(|score| score.value() as u8).collect();
    for (key, previous) in entries.keys.iter().zip([0].iter().chain(&entries.keys)) {
        leb128::write::unsigned(&mut body, key - previous).expect("a Vec takes any bytes");
    }
    let mut bytes = MAGIC.to_vec();
    bytes.extend([VERSION, id.ply, id.pattern]);
    bytes.extend((entries.keys.len() as u32).to_le_bytes());
    bytes.extend(miniz_oxide::deflate::compress_to_vec(&body, 10));
    bytes.extend(CRC32.checksum(&bytes).to_le_bytes());
    bytes
}
