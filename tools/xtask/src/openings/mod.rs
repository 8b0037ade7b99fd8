//! Making Yellow's repertoire and the traps, and measuring both sides' repertoires.

mod carry;
pub(crate) mod entries;
mod order;
mod traps;
mod yellow;

use std::fs;
use std::path::Path;

use anyhow::Result;
use samok_solver::{Book, Config, Solver};

const FOLDER: &str = "crates/learn/repertoire";

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Change nothing; play this many games against level 4 for each row of the table
    #[arg(long, value_name = "GAMES")]
    measure: Option<u32>,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    if let Some(games) = options.measure {
        return carry::print(&root.join(FOLDER), games);
    }
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    entries::write(root, "yellow.txt", yellow::choose(&solver)?)?;
    let row = |(trap, lesson): (_, samok_coach::Lesson)| format!("{trap} {}\n", lesson.name());
    let text: String = traps::commonest(&solver).into_iter().map(row).collect();
    Ok(fs::write(root.join(FOLDER).join("traps.txt"), text)?)
}
