//! The opening book: exact scores of the early positions that are slow to search.

mod address;
mod coded;
#[cfg(any(test, feature = "generator"))]
mod coding;
mod format;
#[cfg(feature = "generator")]
pub mod generator;
#[cfg(test)]
mod tests;
mod walk;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use samok_rules::Position;

use self::coded::Coded;
pub use self::format::BookError;
use crate::Score;

#[cfg(feature = "embedded-book")]
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

/// A set of named parts of the opening book. A missing part makes a solver slower, never wrong.
#[derive(Clone, Default)]
pub struct Book {
    parts: BTreeMap<String, Arc<LazyPart>>,
}

/// An embedded part is opened when it is first needed.
struct LazyPart {
    bytes: &'static [u8],
    opened: OnceLock<Option<Coded>>,
}

impl Book {
    /// A book with no parts.
    pub fn new() -> Self {
        Self::default()
    }

    /// The whole book that comes with this library.
    #[cfg(feature = "embedded-book")]
    pub fn embedded() -> Self {
        let part = |bytes| Arc::new(LazyPart { bytes, opened: OnceLock::new() });
        Self {
            parts: EMBEDDED.iter().map(|&(name, bytes)| (name.to_owned(), part(bytes))).collect(),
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
        Some(address::locate(position)?.part.name())
    }

    /// Whether the part with this name is here.
    pub fn has_part(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    /// Adds a part from its bytes. If they are refused, the book stays as it was.
    pub fn insert(&mut self, bytes: &[u8]) -> Result<(), BookError> {
        let (id, part) = format::read(bytes)?;
        self.parts.insert(id.name(), Arc::new(LazyPart { bytes: &[], opened: Some(part).into() }));
        Ok(())
    }

    /// The exact score of a position, if the book holds it.
    pub fn get(&self, position: Position) -> Option<Score> {
        if self.parts.is_empty() {
            return None;
        }
        let address = address::locate(position)?;
        let part = self.parts.get(&address.part.name())?;
        let open = || Some(format::open(part.bytes, Cow::Borrowed)?.1);
        part.opened.get_or_init(open).as_ref()?.get(address)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Book({} parts)", self.parts.len())
    }
}
