//! A hash of everything that the assets are built from.
//!
//! WebAssembly bytes differ between hosts, so freshness is judged by inputs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::wasm;
use crate::process::{cargo, read};

const FOLDERS: [&str; 3] = ["web/src", "web/public", "tools/xtask/src/assets"];
/// How the names of the build's settings in web/ begin.
const WEB_SETTINGS: [&str; 3] = ["package", "tsconfig", "vite.config"];
/// Files and folders that no build reads.
const NOT_SOURCES: [&str; 6] =
    ["tests", "tests.rs", "benches", "examples", "proptest-regressions", "README.md"];

pub(super) fn of_sources(root: &Path) -> Result<String> {
    let mut inputs = Inputs { root, contents: BTreeMap::new() };
    for folder in FOLDERS {
        inputs.add_files(&root.join(folder))?;
    }
    for entry in fs::read_dir(root.join("web")).into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name();
        if WEB_SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            inputs.add_files(&entry.path())?;
        }
    }
    for module in wasm::modules(root)? {
        inputs.add_dependencies(&module.package())?;
    }
    inputs.add_profiles()?;
    Ok(inputs.hash())
}

/// Inputs by a name that is the same in every checkout.
struct Inputs<'a> {
    root: &'a Path,
    contents: BTreeMap<String, Vec<u8>>,
}

impl Inputs<'_> {
    fn add_files(&mut self, path: &Path) -> Result<()> {
        if !path.exists() {
            return Ok(());
        }
        let sources = WalkDir::new(path)
            .into_iter()
            .filter_entry(|entry| is_source(&entry.file_name().to_string_lossy()));
        for entry in sources {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(self.root)?.to_string_lossy();
                self.contents.insert(name.replace('\\', "/"), fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// Adds the files of local crates, and the version and features of every crate.
    fn add_dependencies(&mut self, package: &str) -> Result<()> {
        let tree = read(
            cargo()
                .current_dir(self.root)
                .args(["tree", "--quiet", "--package", package, "--target", wasm::TARGET])
                .args(["--edges", "normal,build", "--prefix", "none", "--no-dedupe"])
                .args(["--color", "never", "--format", "{f}|{p}"]),
        )?;
        // A line is `FEATURES|NAME VERSION`, then `(proc-macro)` and `(FOLDER)` where they apply.
        for line in tree.lines() {
            let (identity, rest) = line.split_once(" (").unwrap_or((line, ""));
            self.contents.insert(format!("{package}: {identity}"), Vec::new());
            let folder = rest.trim_start_matches("proc-macro) (").strip_suffix(')');
            if let Some(folder) = folder.map(PathBuf::from).filter(|path| path.is_absolute()) {
                self.add_files(&folder)?;
            }
        }
        Ok(())
    }

    fn add_profiles(&mut self) -> Result<()> {
        let manifest: toml::Table = fs::read_to_string(self.root.join("Cargo.toml"))?.parse()?;
        let profiles = manifest.get("profile").context("Cargo.toml has no profiles")?;
        // The wasm profile inherits from release.
        for name in ["wasm", "release"] {
            let settings = profiles.get(name).map(ToString::to_string).unwrap_or_default();
            self.contents.insert(format!("profile: {name}"), settings.into_bytes());
        }
        Ok(())
    }

    fn hash(&self) -> String {
        let mut hasher = Sha256::new();
        for (name, content) in &self.contents {
            hasher.update(format!("{name}\0{}\0", content.len()));
            hasher.update(content);
        }
        format!("{:x}", hasher.finalize())
    }
}

fn is_source(name: &str) -> bool {
    let is_litter = name.starts_with('.') || name.ends_with('~');
    // The book's parts are served beside the assets, and no module embeds them.
    let is_book_part = name.ends_with(".book") || name.ends_with(".tmp");
    !(is_litter || is_book_part || name.contains(".test.") || NOT_SOURCES.contains(&name))
}
