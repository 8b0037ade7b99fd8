//! The release archive: the binary, and all that a user or a packager wants beside it.

mod archive;
mod notices;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::assets;
use crate::process::{self, read, run};

const DOCUMENTS: [&str; 5] =
    ["CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "README.ko.md"];
/// Each shell, and the name under which it looks for a script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "samok.bash"),
    ("elvish", "samok.elv"),
    ("fish", "samok.fish"),
    ("powershell", "_samok.ps1"),
    ("zsh", "_samok"),
];
const MANUALS: [(&str, &str); 2] = [("en", "man/man1"), ("ko", "man/ko/man1")];

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Pack this samok, and neither build one nor check the web assets
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Where the archive goes [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn build(root: &Path, options: &Options) -> Result<()> {
    let binary = match &options.binary {
        Some(path) => std::path::absolute(path)?,
        None => assets::check(root).and_then(|()| process::build(root, "samok", "release"))?,
    };
    let version = env!("CARGO_PKG_VERSION");
    let found = read(Command::new(&binary).arg("--version"))?;
    ensure!(found.trim() == format!("samok {version}"), "{found:?} is not samok {version}");
    let host = read(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let host = host.trim();

    let stage = tempfile::tempdir()?;
    copy(&binary, &stage.path().join(format!("samok{EXE_SUFFIX}")))?;
    add_documents(root, stage.path())?;
    add_reference(&binary, stage.path())?;
    fs::write(stage.path().join("THIRD-PARTY-NOTICES.txt"), notices::text(root, host)?)?;

    let out = options.out.clone().unwrap_or_else(|| root.join("target/dist"));
    let archive = archive::pack(stage.path(), &format!("samok-{version}-{host}"), &out)?;
    println!("{}", archive.display());
    Ok(())
}

/// With the pages that the READMEs link to.
fn add_documents(root: &Path, stage: &Path) -> Result<()> {
    for name in DOCUMENTS {
        copy(&root.join(name), &stage.join(name))?;
    }
    for entry in walkdir::WalkDir::new(root.join("docs")) {
        let entry = entry?;
        let place = stage.join(entry.path().strip_prefix(root)?);
        if entry.file_type().is_dir() {
            fs::create_dir(place)?;
        } else {
            copy(entry.path(), &place)?;
        }
    }
    Ok(())
}

/// The binary describes itself, so these cannot drift from its arguments.
fn add_reference(binary: &Path, stage: &Path) -> Result<()> {
    let folder = stage.join("completions");
    fs::create_dir(&folder)?;
    for (shell, name) in COMPLETIONS {
        let script = read(Command::new(binary).args(["--lang", "en", "completions", shell]))?;
        fs::write(folder.join(name), script)?;
    }
    for (language, folder) in MANUALS {
        run(Command::new(binary).args(["--lang", language, "manual"]).arg(stage.join(folder)))?;
    }
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}
