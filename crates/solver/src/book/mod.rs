//! The opening book: exact scores of the early positions that are slow to search.

mod address;
mod format;
#[cfg(feature = "unstable-generator")]
pub mod generator;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use samok_rules::Position;

pub use self::format::BookError;
use self::format::Entries;
use crate::Score;

#[cfg(feature = "embedded-book")]
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

/// A set of named parts of the opening book. A missing part makes a solver slower, never wrong.
#[derive(Clone, Default)]
pub struct Book {
    parts: BTreeMap<String, Arc<Part>>,
}

/// An embedded part is unpacked when it is first needed.
struct Part {
    packed: &'static [u8],
    entries: OnceLock<Entries>,
}

impl Book {
    /// A book with no parts.
    pub fn new() -> Self {
        Self::default()
    }

    /// The whole book that comes with this library.
    #[cfg(feature = "embedded-book")]
    pub fn embedded() -> Self {
        let part = |packed| Arc::new(Part { packed, entries: OnceLock::new() });
        Self {
            parts: EMBEDDED.iter().map(|&(name, packed)| (name.to_owned(), part(packed))).collect(),
        }
    }

    /// The name and bytes of each embedded part, for handing to [`insert`](Self::insert) elsewhere.
    #[cfg(feature = "embedded-book")]
    pub fn embedded_parts() -> impl Iterator<Item = (&'static str, &'static [u8])> {
        EMBEDDED.iter().copied()
    }

    /// The name of the one part that can hold a position, if any can. That part may not exist.
    ///
    /// The children of a position all have the same part.
    pub fn part_name(position: Position) -> Option<String> {
        Some(address::locate(position)?.0.name())
    }

    /// Whether the part with this name is here.
    pub fn has_part(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    /// Adds a part from its bytes. If they are refused, the book stays as it was.
    pub fn insert(&mut self, bytes: &[u8]) -> Result<(), BookError> {
        let (id, entries) = format::decode(bytes)?;
        self.parts.insert(id.name(), Arc::new(Part { packed: &[], entries: entries.into() }));
        Ok(())
    }

    /// The exact score of a position, if the book holds it.
    pub fn get(&self, position: Position) -> Option<Score> {
        if self.parts.is_empty() {
            return None;
        }
        let (id, key) = address::locate(position)?;
        let part = self.parts.get(&id.name())?;
        let unpack = || format::decode(part.packed).map(|(_, entries)| entries).unwrap_or_default();
        let entries = part.entries.get_or_init(unpack);
        Some(entries.scores[entries.keys.binary_search(&key).ok()?])
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} parts)", self.parts.len())
    }
}
