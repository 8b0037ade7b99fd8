//! Holding the coach to the referee, and measuring how much it proves.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use samok_coach::Coach;
use samok_referee::{Referee, sample};
use samok_rules::Game;
use samok_solver::{Book, Config, Query, Solver};

/// Check all that the coach says, and measure how much it proves
#[derive(Parser)]
#[command(bin_name = "cargo xtask coach", arg_required_else_help = true)]
struct Options {
    /// Explain this many seeded positions, random and from simulated games
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    positions: usize,
    /// Also search those positions for key lines, which takes far longer
    #[arg(long)]
    key_lines: bool,
    /// Review this many simulated games
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    simulated: usize,
    /// Review the games of this file, as digits at the start of each line; a first line `moves` is skipped
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// Leave out positions, and moves of games, with fewer stones than this
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=41))]
    first_ply: u8,
    /// The seed of the positions and the simulated games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    let mut referee = Referee::new(&solver);
    let mut coach = Coach::new()?;
    let first_ply = options.first_ply.into();

    let mut added = Vec::new();
    for game in sample::positions(options.seed, first_ply).take(options.positions) {
        solver.columns(game.position());
        let start = Instant::now();
        let said = if options.key_lines {
            coach.explain(&solver.query(), game.position())?
        } else {
            samok_coach::explain(&solver.query(), game.position())?
        };
        added.push(start.elapsed());
        referee.check_explanation(game.position(), &said).with_context(|| game.to_string())?;
    }

    let mut games: Vec<Game> = sample::games(options.seed).take(options.simulated).collect();
    if let Some(path) = &options.games {
        games.extend(read_games(path).with_context(|| path.display().to_string())?);
    }
    for game in &games {
        check_game(&solver.query(), &mut coach, &mut referee, game, first_ply)
            .with_context(|| game.to_string())?;
    }

    for (kind, count) in &referee.kinds {
        println!("{count:>9} {kind}");
    }
    println!("No false finding in {} positions and {} games.", added.len(), games.len());
    print_times(added);
    if !games.is_empty() && first_ply == 0 {
        println!("{}", referee.shares);
    }
    Ok(())
}

fn read_games(path: &Path) -> Result<Vec<Game>> {
    let text = fs::read_to_string(path)?;
    let firsts = text.lines().filter_map(|line| line.split_whitespace().next());
    let games = firsts
        .skip_while(|&first| first == "moves")
        .map(|game| game.parse().with_context(|| game.to_owned()));
    let games: Vec<Game> = games.collect::<Result<_>>()?;
    ensure!(!games.is_empty(), "there is no game in the file");
    Ok(games)
}

fn check_game(
    query: &Query,
    coach: &mut Coach,
    referee: &mut Referee,
    game: &Game,
    first_ply: usize,
) -> Result<()> {
    let mut review = coach.review(query, game, first_ply, None)?;
    for (played, judged) in game.moves().skip(first_ply).zip(&mut review.moves) {
        coach.complete(query, played, judged)?;
        let is_told =
            judged.has_reason() || judged.findings.iter().any(|it| it.kind() == "further-on");
        ensure!(is_told || !judged.is_slip(), "move {} is a slip with no reason", played.ply);
        if first_ply > 0 {
            referee.check_move(played, judged).with_context(|| format!("move {}", played.ply))?;
        }
    }
    if first_ply == 0 { referee.check_review(game, &review) } else { Ok(()) }
}

fn print_times(mut added: Vec<Duration>) {
    added.sort();
    if let Some(most) = added.last() {
        let [median, high] = [50, 99].map(|percent| added[added.len() * percent / 100]);
        println!(
            "Explaining adds to the scores: {median:.1?} at the median, \
             {high:.1?} at the 99th percentile, {most:.1?} at most."
        );
    }
}
