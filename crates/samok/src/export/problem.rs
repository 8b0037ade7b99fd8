//! Why a folder is not written.

use std::io;
use std::path::{Path, PathBuf};

use samok_text::Language;

use crate::failure::Failure;

#[derive(Debug)]
pub(super) struct Problem {
    pub(super) path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    /// The folder holds something, and no export has marked it.
    ForeignFolder,
    /// Something that no export wrote has the name of one of the site's files.
    ForeignFile,
    NotAFolder,
    Link,
    DamagedMarker,
    NewerMarker,
    Io(io::Error),
}

impl Cause {
    pub(super) fn at(self, path: &Path) -> Problem {
        Problem { path: path.to_owned(), cause: self }
    }
}

/// Names the path in an error of the system.
pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Problem {
    move |error| Cause::Io(error).at(path)
}

impl Problem {
    pub(super) fn failure(self, language: Language) -> Failure {
        let mut arguments = vec![("path", self.path.display().to_string().into())];
        let id = match self.cause {
            Cause::ForeignFolder => "cli-export-foreign-folder",
            Cause::ForeignFile => "cli-export-foreign-file",
            Cause::NotAFolder => "cli-export-not-a-folder",
            Cause::Link => "cli-export-link",
            Cause::DamagedMarker => "cli-export-damaged-marker",
            Cause::NewerMarker => "cli-export-newer-marker",
            Cause::Io(error) => {
                arguments.push(("cause", error.to_string().into()));
                "cli-export-failed"
            }
        };
        Failure::Runtime(language.format(id, &arguments))
    }
}
