//! Plays many games at once on a server of its own, and times each move to the opponent.

mod report;
mod scenario;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use clap::value_parser;

use crate::process;
use crate::running::Running;
use report::Figures;
use scenario::Scenario;

/// The games that a tournament of 30 plays at once.
const GAMES_A_TOURNAMENT: u32 = 15;
/// Longer than the longest run.
const SILENCE_LIMIT: Duration = Duration::from_secs(400);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Games at once, each with two sockets and a move every 2 s; at most 7000
    #[arg(long, value_name = "N", default_value = "500", value_parser = value_parser!(u32).range(1..=7000))]
    games: u32,
    /// Instead, tournaments of 30 players with clocks and a wall each; at most 300
    #[arg(long = "events", value_name = "N", conflicts_with = "games", value_parser = value_parser!(u32).range(1..=300))]
    tournaments: Option<u32>,
    /// How long they play; from 2 to 300
    #[arg(long, value_name = "N", default_value = "60", value_parser = value_parser!(u32).range(2..=300))]
    seconds: u32,
    /// Meanwhile one client asks for this path over 1000 connections. `{}` stands for new moves
    #[arg(long, value_name = "PATH", value_parser = parse_path)]
    flood: Option<String>,
    /// Meanwhile this many first visits come from one address within 10 s; at most 1000
    #[arg(long, value_name = "N", default_value = "0", value_parser = value_parser!(u32).range(..=1000))]
    visitors: u32,
    #[command(flatten)]
    scenario: Scenario,
    /// The server's database, instead of a temporary SQLite file. The rooms stay in it
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Use this samok instead of building the release binary
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
    /// Use debug builds, to try the benchmark itself
    #[arg(long)]
    debug: bool,
}

impl Options {
    fn games_at_once(&self) -> u32 {
        let games = self.scenario.players.map_or(self.games, |players| players / 2);
        self.tournaments.map_or(games, |tournaments| GAMES_A_TOURNAMENT * tournaments)
    }
}

fn parse_path(path: &str) -> Result<String> {
    let is_path = path.starts_with('/') && path.bytes().all(|byte| byte.is_ascii_graphic());
    ensure!(is_path, "write a path such as /preview/{{}}.png");
    Ok(path.into())
}

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let build =
        |package| process::build(root, package, if options.debug { "dev" } else { "release" });
    let binary = options.binary.clone().map_or_else(|| build("samok"), Ok)?;
    let generator = build("samok-load")?;
    // Beside the build, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(generator.parent().context("a binary lies in a folder")?)?;
    let temporary = format!("sqlite:{}", folder.path().join("load.db").display());
    let database = options.database.as_ref().unwrap_or(&temporary);

    let figures = measure(&binary, &generator, database, options)?;
    let engine = if database.starts_with("sqlite:") { "SQLite" } else { "PostgreSQL" };
    print!("{}", figures.table(engine, options.games_at_once()));
    print!("{}", figures.tournaments());
    print!("{}", figures.others(options.flood.is_some(), options.visitors));
    print!("{}", options.scenario.summary(&figures));
    figures.tally.check()
}

fn measure(binary: &Path, generator: &Path, database: &str, options: &Options) -> Result<Figures> {
    let scenario = options.scenario.arguments(SystemTime::now())?;
    let (server, port) = serve(binary, database)?;
    eprintln!("setting up {} games", options.games_at_once());
    let tournaments = options.tournaments.unwrap_or(0);
    let is_by_link = tournaments == 0 && options.scenario.players.is_none();
    let games = if is_by_link { options.games } else { 0 };
    let seconds = if scenario.is_some() { scenario::LONGEST_SECONDS } else { options.seconds };
    let numbers = [port.into(), games, tournaments, seconds, options.visitors];
    let mut players = Command::new(generator);
    players
        .args(numbers.map(|number| number.to_string()))
        .arg(options.flood.as_deref().unwrap_or(""))
        .args(scenario.iter().flatten())
        .env("SAMOK_DATABASE", database);
    let players = Running::start(&mut players, SILENCE_LIMIT, u64::MAX)?;
    let (_, started) = players.line().context("the games could not be set up")?;

    let before = [server.cpu_time(), players.cpu_time()];
    match scenario {
        Some(_) => eprintln!("timing"),
        None => eprintln!("playing for {seconds} s"),
    }
    let (_, stopped) = players.line().context("the players did not finish")?;
    let after = [server.cpu_time(), players.cpu_time()];
    let (tally, _) = players.line().context("the players gave no result")?;
    // The last move of a schedule is due a little before its end.
    let least = if scenario.is_some() { 0 } else { seconds };
    let (earlier, peak_bytes, later) = (bytes_written(), server.end()?, bytes_written());
    Ok(Figures {
        tally: serde_json::from_str(&tally).context("the players' result makes no sense")?,
        seconds: (stopped - started).as_secs_f64().max(least.into()),
        cpu_times: [0, 1].map(|index| after[index]?.checked_sub(before[index]?)),
        peak_bytes,
        // PostgreSQL does its own writing.
        written_bytes: later
            .zip(earlier)
            .filter(|_| database.starts_with("sqlite:"))
            .map(|(later, earlier)| later - earlier),
    })
}

/// To disk, by us and by the processes that we have reaped. Only Linux tells.
fn bytes_written() -> Option<u64> {
    let counts = fs::read_to_string("/proc/self/io").ok()?;
    counts.lines().find_map(|line| line.strip_prefix("write_bytes: "))?.parse().ok()
}

/// Starts the server on a free port of loopback, and returns that port too.
fn serve(binary: &Path, database: &str) -> Result<(Running, u16)> {
    let mut command = Command::new(binary);
    command.args(["--lang", "en", "serve", "--listen", "127.0.0.1:0"]);
    command.args(["--client-address-header", "X-Forwarded-For"]);
    // Not an argument, which an error would show with its password.
    command.env("SAMOK_DATABASE", database);
    let server = Running::start(&mut command, SILENCE_LIMIT, u64::MAX)?;
    loop {
        let (line, _) = server.line().context("the server did not start")?;
        if let Some((_, rest)) = line.split_once("http://127.0.0.1:") {
            return Ok((server, rest.split('/').next().unwrap_or_default().parse()?));
        }
    }
}
