//! The file by which an export knows its own folder, and its own files in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::problem::Cause;

pub(super) const NAME: &str = ".samok-export.json";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize, Serialize)]
struct Marker {
    version: u64,
    files: BTreeSet<String>,
}

/// The names of the files that a marker lists.
pub(super) fn read(bytes: &[u8]) -> Result<BTreeSet<String>, Cause> {
    // Notepad may have saved it.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if serde_json::from_slice(bytes).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err(Cause::NewerMarker);
    }
    let marker = serde_json::from_slice::<Marker>(bytes).ok();
    marker
        .filter(|marker| {
            marker.version == VERSION && marker.files.iter().all(|name| is_inside(name))
        })
        .map(|marker| marker.files)
        .ok_or(Cause::DamagedMarker)
}

pub(super) fn write(files: BTreeSet<String>) -> Vec<u8> {
    let json = serde_json::to_string_pretty(&Marker { version: VERSION, files });
    (json.expect("it is only numbers and strings") + "\n").into_bytes()
}

/// Whether a name stays below the folder on every system, since listed files may be removed.
fn is_inside(name: &str) -> bool {
    !name.contains(['\\', ':', '\0'])
        && name.split('/').all(|part| !["", ".", ".."].contains(&part))
}
