//! Writing a set of files into a folder, without harm to anything else in it.

use std::collections::BTreeSet;
use std::fs::{self, File, FileType};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::marker;
use super::problem::{Cause, Problem, at};

/// Each file is written here and then renamed, so that none is ever half there.
const DRAFT: &str = ".samok-export.tmp";
/// What file managers leave in a folder that its owner takes for empty.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

/// Makes `files`, in their order, all that `folder` holds of any export.
///
/// A refusal changes nothing. After any other failure, the same call finishes the work.
pub(super) fn write(folder: &Path, files: &[(&str, &[u8])]) -> Result<(), Problem> {
    // With a final slash, a link would pass for the folder that it points to.
    let folder = Folder(folder.components().collect());
    // Made before it is inspected, since a path such as `new/..` only then leads somewhere.
    if !is_folder(&folder.0)? {
        fs::create_dir_all(&folder.0).map_err(at(&folder.0))?;
    }
    let earlier = folder.earlier_files()?;
    for (name, _) in files {
        if folder.has_file(name)? && !earlier.contains(*name) {
            return Err(Cause::ForeignFile.at(&folder.0.join(name)));
        }
    }

    let current: BTreeSet<String> = files.iter().map(|&(name, _)| name.to_owned()).collect();
    // Files are claimed before they are written, and given up only once they are gone.
    folder.put(marker::NAME, &marker::write(&earlier | &current))?;
    files.iter().try_for_each(|(name, bytes)| folder.put(name, bytes))?;
    earlier.difference(&current).try_for_each(|name| folder.remove(name))?;
    folder.put(marker::NAME, &marker::write(current))
}

struct Folder(PathBuf);

impl Folder {
    /// What earlier exports wrote here. Fails unless the folder is theirs or empty.
    fn earlier_files(&self) -> Result<BTreeSet<String>, Problem> {
        if self.has_file(marker::NAME)? {
            let path = self.0.join(marker::NAME);
            return marker::read(&fs::read(&path).map_err(at(&path))?)
                .map_err(|cause| cause.at(&path));
        }
        for entry in fs::read_dir(&self.0).map_err(at(&self.0))? {
            let name = entry.map_err(at(&self.0))?.file_name();
            if name != DRAFT && !LITTER.iter().any(|litter| name == *litter) {
                return Err(Cause::ForeignFolder.at(&self.0));
            }
        }
        Ok(BTreeSet::new())
    }

    /// Fails if anything but real folders leads to the name, or anything but a file has it.
    fn has_file(&self, name: &str) -> Result<bool, Problem> {
        for (end, _) in name.match_indices('/') {
            if !is_folder(&self.0.join(&name[..end]))? {
                return Ok(false);
            }
        }
        let path = self.0.join(name);
        match kind(&path)? {
            Some(kind) if !kind.is_file() => Err(Cause::ForeignFile.at(&path)),
            found => Ok(found.is_some()),
        }
    }

    /// An unchanged file keeps its date, by which upload tools and hosts know that it is unchanged.
    fn put(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let (path, draft) = (self.0.join(name), self.0.join(DRAFT));
        // An export that was killed may have left one.
        let _ = fs::remove_file(&draft);
        if fs::read(&path).is_ok_and(|held| held == bytes) {
            return Ok(());
        }
        let replace = || -> io::Result<()> {
            fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
            let mut file = File::create_new(&draft)?;
            file.write_all(bytes)?;
            // Any other file that a power cut damages is mended by the next export.
            if name == marker::NAME {
                file.sync_all()?;
            }
            drop(file);
            fs::rename(&draft, &path)
        };
        replace().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(at(&path))
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, name: &str) -> Result<(), Problem> {
        let path = self.0.join(name);
        match self.has_file(name) {
            Ok(true) => fs::remove_file(&path).map_err(at(&path))?,
            Ok(false) => {}
            Err(problem @ Problem { cause: Cause::Io(_), .. }) => return Err(problem),
            // The user has put something else there.
            Err(_) => return Ok(()),
        }
        for (end, _) in name.rmatch_indices('/') {
            // This fails for a folder that still holds something.
            let _ = fs::remove_dir(self.0.join(&name[..end]));
        }
        Ok(())
    }
}

/// Fails if something other than a real folder is there.
fn is_folder(path: &Path) -> Result<bool, Problem> {
    match kind(path)? {
        Some(kind) if !kind.is_dir() => Err(Cause::NotAFolder.at(path)),
        found => Ok(found.is_some()),
    }
}

/// What is at a path, if anything. Fails for a link, which could lead anywhere.
fn kind(path: &Path) -> Result<Option<FileType>, Problem> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_symlink() => Err(Cause::Link.at(path)),
        Ok(found) => Ok(Some(found.file_type())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Cause::Io(error).at(path)),
    }
}
