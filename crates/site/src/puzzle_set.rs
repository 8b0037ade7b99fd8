//! The puzzle set, as one file for the puzzles page.

use std::sync::LazyLock;

use samok_puzzles::SHIPPED_SET;

use crate::resource::{Resource, fingerprint};

/// Its path below the site's root, which holds a hash of it.
pub(crate) static PATH: LazyLock<String> =
    LazyLock::new(|| format!("assets/puzzles-{}.bin", fingerprint([SHIPPED_SET])));

/// Not plain bytes, which the server takes to be packed already. The set loses a third.
const CONTENT_TYPE: &str = "application/vnd.samok.puzzles";

pub(crate) fn get(path: &str) -> Option<Resource> {
    (path == *PATH).then(|| Resource::hashed_asset(SHIPPED_SET.into(), CONTENT_TYPE))
}
