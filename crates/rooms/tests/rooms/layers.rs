//! Imports go one way: the store uses tournaments, and tournaments use rooms.

use std::fs;
use std::path::Path;

/// From the bottom. The store is above them all, so it may use anything.
const LAYERS: [&str; 4] = ["random", "document", "room", "tournament"];

#[test]
fn no_module_uses_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (height, layer) in LAYERS.iter().enumerate() {
        let files = match fs::read_dir(source.join(layer)) {
            Ok(folder) => folder.map(|entry| entry.unwrap().path()).collect(),
            Err(_) => vec![source.join(format!("{layer}.rs"))],
        };
        for file in files {
            let text = fs::read_to_string(&file).unwrap();
            // Each path must name its layer, since the root re-exports the store too.
            for path in text.split("crate::").skip(1) {
                let first = path.split(|it: char| !it.is_alphanumeric()).next().unwrap();
                assert!(LAYERS[..=height].contains(&first), "{file:?} uses crate::{first}");
            }
            let is_top = file.ends_with("mod.rs") || file.parent() == Some(&source);
            let to_root = if is_top { "super::" } else { "super::super::" };
            assert!(!text.contains(to_root), "{file:?} reaches the root by {to_root}");
        }
    }
}
