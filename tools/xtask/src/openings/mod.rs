//! Making and measuring the opening repertoire.

mod carry;
mod lines;
mod traps;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use samok_learn::openings::Repertoire;
use samok_rules::Player;
use samok_solver::{Book, Config, Solver};

const FILE: &str = "crates/learn/src/openings/repertoire.txt";
/// A side gets no further line once it has so many positions.
const POSITIONS: [usize; 2] = [150, 100];

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Change nothing; play this many games against level 4 for each row of the table
    #[arg(long, value_name = "GAMES")]
    measure: Option<u32>,
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    if let Some(games) = options.measure {
        return carry::print(&solver, &Repertoire::shipped(), games);
    }
    let mut text = "# Written by `cargo xtask openings`. repertoire.rs describes it.\n".to_owned();
    for (learner, positions) in Player::ALL.into_iter().zip(POSITIONS) {
        for line in lines::choose(&solver, learner, positions)? {
            writeln!(text, "line {} {}", line.game, line.keeping.join(" "))?;
        }
    }
    for (trap, lesson) in traps::commonest(&solver) {
        writeln!(text, "trap {trap} {}", lesson.name())?;
    }
    fs::write(root.join(FILE), &text)?;
    let repertoire = Repertoire::read(&text);
    for learner in Player::ALL {
        let (lines, positions) = (repertoire.of(learner).count(), repertoire.positions(learner));
        println!("Player {learner}: {} positions in {lines} lines.", positions.len());
    }
    Ok(())
}
