//! The games that a command is given.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use samok_referee::sample;
use samok_rules::Game;

#[derive(clap::Args)]
pub(crate) struct Source {
    /// Go through this many simulated games
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    simulated: usize,
    /// Go through the games of this file, as digits at the start of each line; a first line `moves` is skipped
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// The seed of the positions and the simulated games
    #[arg(long, default_value_t = 1)]
    pub(crate) seed: u64,
}

impl Source {
    pub(crate) fn games(&self) -> Result<Vec<Game>> {
        let mut games: Vec<Game> = sample::games(self.seed).take(self.simulated).collect();
        if let Some(path) = &self.games {
            games.extend(read(path).with_context(|| path.display().to_string())?);
        }
        Ok(games)
    }
}

fn read(path: &Path) -> Result<Vec<Game>> {
    let text = fs::read_to_string(path)?;
    let firsts = text.lines().filter_map(|line| line.split_whitespace().next());
    let games = firsts
        .skip_while(|&first| first == "moves")
        .map(|game| game.parse().with_context(|| game.to_owned()));
    let games: Vec<Game> = games.collect::<Result<_>>()?;
    ensure!(!games.is_empty(), "there is no game in the file");
    Ok(games)
}
