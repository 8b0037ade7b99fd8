//! Keeping the database from the machine's other users. On Windows a user's folders do that.

#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::{fs, io, path::Path};

pub(super) fn make_folders(path: &Path) -> io::Result<()> {
    let mut folders = fs::DirBuilder::new();
    #[cfg(unix)]
    folders.mode(0o700);
    folders.recursive(true).create(path)
}

/// Makes the file if it is missing. SQLite gives the files that it adds the same mode.
#[cfg(unix)]
pub(super) fn keep_to_owner(path: &Path) {
    // Only a new file is opened: closing one in use would drop this process's locks on it. If it
    // cannot be made, SQLite says why. A link that leads nowhere yet makes its target.
    if !path.exists() {
        let _ = fs::OpenOptions::new().append(true).create(true).mode(0o600).open(path);
    }
    for file in ["", "-wal", "-shm"].map(|suffix| super::open::beside(path, suffix)) {
        let mode = file.metadata().map_or(0, |it| it.permissions().mode());
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(%error, "cannot close the database's files to other users");
        }
    }
}

#[cfg(not(unix))]
pub(super) fn keep_to_owner(_: &Path) {}
