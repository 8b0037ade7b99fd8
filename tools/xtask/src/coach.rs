//! Runs the referee. It is not linked in, because `cargo package` refuses unpublished imports.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process;

#[derive(clap::Args)]
#[group(skip)]
#[command(disable_help_flag = true)]
pub(crate) struct Options {
    /// The referee's flags, which --help lists
    #[arg(allow_hyphen_values = true)]
    flags: Vec<OsString>,
}

pub(crate) fn run(root: &Path, subcommand: Option<&str>, options: &Options) -> Result<()> {
    let referee = process::build(root, "samok-referee", "dev")?;
    process::run(Command::new(referee).args(subcommand).args(&options.flags))
}
