//! The runs that last as long as some work of the server's does, and what they add to the report.

use std::time::SystemTime;

use anyhow::Result;
use clap::{ArgGroup, value_parser};

use super::report::Figures;

/// The games beside a scenario stop with it, and the players give up on it sooner than this.
pub(super) const LONGEST_SECONDS: u32 = 300;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = ArgGroup::new("scenario").conflicts_with_all(["tournaments", "seconds", "flood", "visitors"]))]
#[command(group = ArgGroup::new("swiss").args(["players", "renames"]))]
pub(super) struct Scenario {
    /// Instead, play one Swiss of this many players to its end, and show its cost; from 2 to 256
    #[arg(long, value_name = "N", group = "scenario", conflicts_with = "games", value_parser = value_parser!(u32).range(2..=256))]
    pub(super) players: Option<u32>,
    /// Time the games while a host sends 1000 renames in the last round of a Swiss of 256, or fewer
    #[arg(long, value_name = "PLAYERS", group = "scenario", num_args = 0..=1, default_missing_value = "256", value_parser = value_parser!(u32).range(2..=256))]
    renames: Option<u32>,
    /// The rounds of that Swiss; at most 20
    #[arg(long, value_name = "N", default_value = "20", requires = "swiss", value_parser = value_parser!(u32).range(1..=20))]
    rounds: u32,
    /// Time the games while a series of 240000 rows, or fewer, expires. It waits a minute for that
    #[arg(long, value_name = "ROWS", group = "scenario", num_args = 0..=1, default_missing_value = "240000", value_parser = value_parser!(u32).range(1..=240_000))]
    expiry: Option<u32>,
}

impl Scenario {
    /// For the players, if one was chosen.
    pub(super) fn arguments(&self, server_started: SystemTime) -> Result<Option<[String; 3]>> {
        let started = server_started.duration_since(SystemTime::UNIX_EPOCH)?.as_millis();
        let (name, size, detail) = match *self {
            Self { players: Some(players), rounds, .. } => ("swiss", players, rounds.into()),
            Self { renames: Some(players), rounds, .. } => ("renames", players, rounds.into()),
            Self { expiry: Some(rows), .. } => ("expiry", rows, started),
            _ => return Ok(None),
        };
        Ok(Some([name.into(), size.to_string(), detail.to_string()]))
    }

    /// A line on it, if one was chosen.
    pub(super) fn summary(&self, figures: &Figures) -> String {
        match *self {
            Self { players: Some(players), .. } => figures.cost(players),
            Self { renames: Some(_), .. } => figures.renames(),
            Self { expiry: Some(rows), .. } => figures.expiry(rows),
            _ => String::new(),
        }
    }
}
