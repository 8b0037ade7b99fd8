//! The envelope of a part.
//!
//! ```text
//! "SMKB"  version: u8  ply: u8  pattern: u8  group: u8  body  CRC-32 of all before: u32, little-endian
//! ```

use std::borrow::Cow;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::address::PartId;
use super::coded::Coded;

const MAGIC: &[u8; 4] = b"SMKB";
const CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 2;

/// Why bytes are not a part of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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

/// Reads bytes from outside.
pub(super) fn read(bytes: &[u8]) -> Result<(PartId, Coded), BookError> {
    match bytes.strip_prefix(MAGIC) {
        None => Err(BookError::NotABook),
        Some(&[version, ..]) if version != VERSION => Err(BookError::UnknownVersion(version)),
        Some(_) => (bytes.split_last_chunk())
            .filter(|(content, checksum)| CRC32.checksum(content).to_le_bytes() == **checksum)
            .and_then(|_| open(bytes, |rest| rest.to_vec().into()))
            .ok_or(BookError::Damaged),
    }
}

/// Reads bytes that are known to be whole. `keep` borrows or copies those that look-ups will read.
pub(super) fn open<'a>(
    bytes: &'a [u8],
    keep: fn(&'a [u8]) -> Cow<'static, [u8]>,
) -> Option<(PartId, Coded)> {
    let (content, _checksum) = bytes.split_last_chunk::<4>()?;
    let (&[_version, ply, pattern, group], body) =
        content.strip_prefix(MAGIC)?.split_first_chunk()?;
    Some((PartId { ply, pattern, group }, Coded::read(body, keep)?))
}

/// The bytes of the part with these entries, which are in the order of their addresses.
#[cfg(any(test, feature = "generator"))]
pub(super) fn write(id: PartId, entries: &[(super::address::Address, crate::Score)]) -> Vec<u8> {
    seal(
        [VERSION, id.ply, id.pattern, id.group].into_iter().chain(super::coding::body(id, entries)),
    )
}

#[cfg(any(test, feature = "generator"))]
pub(super) fn seal(content: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bytes: Vec<_> = MAGIC.iter().copied().chain(content).collect();
    bytes.extend(CRC32.checksum(&bytes).to_le_bytes());
    bytes
}
