//! The programs that are compared.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

#[derive(Clone)]
pub(super) struct Contender {
    pub(super) name: String,
    program: PathBuf,
    arguments: Vec<String>,
}

impl Contender {
    /// Reads `NAME=COMMAND`. No shell runs the command, so that we measure the solver itself.
    pub(super) fn peer(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').unwrap_or_default();
        let mut arguments = words(command)?;
        ensure!(!name.is_empty() && !arguments.is_empty(), "write a peer as NAME=COMMAND");
        Ok(Self { name: name.to_owned(), program: arguments.remove(0).into(), arguments })
    }

    pub(super) fn ours(binary: &Path, flags: &str, all: bool) -> Result<Self> {
        let mut arguments = vec!["solve".to_owned()];
        arguments.extend(all.then(|| "--all".to_owned()));
        arguments.extend(words(flags)?);
        Ok(Self { name: "samok".to_owned(), program: binary.to_owned(), arguments })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }
}

fn words(line: &str) -> Result<Vec<String>> {
    shlex::split(line).with_context(|| format!("`{line}` has an unclosed quote"))
}
