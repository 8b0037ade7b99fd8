//! The envelope of a part, which all versions share.
//!
//! ```text
//! "SMKB"  version: u8  ply: u8  pattern: u8  body  CRC-32 of all before: u32, little-endian
//! ```

use std::borrow::Cow;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::address::{Address, PartId};
use super::{coded::Coded, listed::Listed};
use crate::Score;

const MAGIC: &[u8; 4] = b"SMKB";
const CRC32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
const VERSION: u8 = 2;

/// Why bytes are not a part of the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not begin as a part does.
    #[error("this is not a part of the opening book")]
    NotABook,
    /// They are in a version of the format that this library does not know.
    #[error("this part of the opening book has format version {0}, but only 1 and 2 are known")]
    UnknownVersion(u8),
    /// They are cut short or altered.
    #[error("this part of the opening book is damaged")]
    Damaged,
}

/// A part that is ready for looking up.
pub(super) enum Part {
    Listed(Listed),
    Coded(Coded),
}

impl Part {
    /// Reads bytes from outside.
    pub(super) fn read(bytes: &[u8]) -> Result<(PartId, Self), BookError> {
        match bytes.strip_prefix(MAGIC) {
            None => Err(BookError::NotABook),
            Some(&[version @ (0 | 3..), ..]) => Err(BookError::UnknownVersion(version)),
            Some(_) => (bytes.split_last_chunk())
                .filter(|(content, checksum)| CRC32.checksum(content).to_le_bytes() == **checksum)
                .and_then(|_| Self::open(bytes, |rest| rest.to_vec().into()))
                .ok_or(BookError::Damaged),
        }
    }

    /// Reads bytes that are known to be whole. `keep` makes those that are read in place last.
    pub(super) fn open<'a>(
        bytes: &'a [u8],
        keep: fn(&'a [u8]) -> Cow<'static, [u8]>,
    ) -> Option<(PartId, Self)> {
        let (content, _checksum) = bytes.split_last_chunk::<4>()?;
        match *content.strip_prefix(MAGIC)? {
            [1, ply, pattern, ref body @ ..] => {
                Some((PartId { ply, pattern, group: 0 }, Self::Listed(Listed::read(body)?)))
            }
            [VERSION, ply, pattern, group, ref body @ ..] => {
                Some((PartId { ply, pattern, group }, Self::Coded(Coded::read(body, keep)?)))
            }
            _ => None,
        }
    }

    pub(super) fn get(&self, address: Address) -> Option<Score> {
        match self {
            Self::Listed(listed) => listed.get(address.key),
            Self::Coded(coded) => coded.get(address),
        }
    }
}

/// The bytes of the part with these entries, which are in the order of their addresses.
#[cfg(any(test, feature = "unstable-generator"))]
pub(super) fn write(id: PartId, entries: &[(Address, Score)]) -> Vec<u8> {
    seal(
        [VERSION, id.ply, id.pattern, id.group].into_iter().chain(super::coding::body(id, entries)),
    )
}

#[cfg(any(test, feature = "unstable-generator"))]
pub(super) fn seal(content: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bytes: Vec<_> = MAGIC.iter().copied().chain(content).collect();
    bytes.extend(CRC32.checksum(&bytes).to_le_bytes());
    bytes
}
