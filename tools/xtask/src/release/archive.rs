//! A folder as a `.tar.gz`, with its SHA-256.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Writes `NAME.tar.gz`, which unpacks into `NAME/`. The same files always give the same bytes.
pub(super) fn pack(folder: &Path, name: &str, out: &Path) -> Result<PathBuf> {
    let mut builder = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    builder.mode(tar::HeaderMode::Deterministic);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        builder.append_path_with_name(&path, Path::new(name).join(path.strip_prefix(folder)?))?;
    }
    let bytes = builder.into_inner()?.finish()?;

    let file = format!("{name}.tar.gz");
    let checksum = format!("{:x}  {file}\n", Sha256::digest(&bytes));
    fs::create_dir_all(out)
        .and_then(|()| fs::write(out.join(&file), bytes))
        .and_then(|()| fs::write(out.join(format!("{file}.sha256")), checksum))
        .with_context(|| format!("cannot write to {}", out.display()))?;
    Ok(out.join(file))
}
