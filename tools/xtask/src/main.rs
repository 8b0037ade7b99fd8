//! Developer chores, run as `cargo xtask CHORE`.

mod assets;
mod bench;
mod book;
mod chances;
mod coach;
mod finishes;
mod levels;
mod load;
mod openings;
mod process;
mod puzzles;
mod release;
mod running;
mod strategy;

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
    /// Time our solver against others on the same positions, and check every score
    Bench(bench::Options),
    /// Make the parts of the opening book that are missing
    Book(book::Options),
    /// Fit the weights of the coach's chances to simulated games
    Chances(chances::Options),
    /// Check all that the coach says, and measure how much it proves
    Coach(coach::Options),
    /// Choose the positions of "Finish the win"
    Finishes,
    /// Play the computer's levels against each other, and check the steps between them
    Levels(levels::Options),
    /// Play many games at once on a server of our own, and time the moves
    Load(load::Options),
    /// Choose Yellow's repertoire and the traps, or measure how far the repertoires carry a learner
    Openings(openings::Options),
    /// Check the coach's plans, and measure how many positions have one
    Plans(coach::Options),
    /// Make the puzzle set
    Puzzles(puzzles::Options),
    /// Build the release archive for this system
    Release(release::Options),
    /// Search for a smaller whole win for Player 1; stop and restart at will
    Strategy(strategy::Options),
}

fn main() -> ExitCode {
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in tools/");
    let outcome = match Chore::parse() {
        Chore::Assets { check: true } => assets::check(root),
        Chore::Assets { check: false } => assets::build(root),
        Chore::Bench(options) => bench::run(root, &options),
        Chore::Book(options) => book::run(root, &options),
        Chore::Chances(options) => chances::run(root, &options),
        Chore::Coach(options) => coach::run(root, None, &options),
        Chore::Finishes => finishes::run(root),
        Chore::Levels(options) => levels::run(&options),
        Chore::Load(options) => load::run(root, &options),
        Chore::Openings(options) => openings::run(root, &options),
        Chore::Plans(options) => coach::run(root, Some("plans"), &options),
        Chore::Puzzles(options) => puzzles::run(root, &options),
        Chore::Release(options) => release::build(root, &options),
        Chore::Strategy(options) => strategy::run(root, &options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
