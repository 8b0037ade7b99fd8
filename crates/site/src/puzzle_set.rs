//! The puzzle set, as one file for the puzzles page.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use samok_puzzles::SHIPPED_SET;

use crate::Resource;

/// Its path below the site's root, which holds a hash of it.
pub(crate) static PATH: LazyLock<String> = LazyLock::new(|| {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(SHIPPED_SET);
    format!("assets/puzzles-{hash:016x}.bin")
});

pub(crate) fn get(path: &str) -> Option<Resource> {
    (path == *PATH).then(|| Resource::hashed_asset(SHIPPED_SET.into(), "application/octet-stream"))
}
