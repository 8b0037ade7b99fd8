//! Developer chores, run as `cargo xtask CHORE`.

mod assets;
mod process;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Developer chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Rebuild the web assets in crates/site/generated
    Assets {
        /// Build nothing; fail if the assets are older than their sources
        #[arg(long)]
        check: bool,
    },
}

fn main() -> ExitCode {
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace");
    let outcome = match Chore::parse() {
        Chore::Assets { check: true } => assets::check(root),
        Chore::Assets { check: false } => assets::build(root),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
