//! Playing the levels against each other, to check that they make an even ladder.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use samok_bots::Level;
use samok_rules::{ByPlayer, Game, Player};
use samok_solver::{Book, Config, Solver};

const SELF_PLAY_GAMES: usize = 100;
const LEAST_DISTINCT: usize = 90;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// The levels to try, each against the one below and against itself
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,4,5,6,7", value_parser = level)]
    levels: Vec<Level>,
    /// How many games each pair plays
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// The seed from which each game's is drawn
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::from_number).context("levels run from 1 to 7")
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    let mut missed = 0;
    for &level in &options.levels {
        let mut report = |is_met: bool, line: String| {
            println!("level {level}: {line}{}", if is_met { "" } else { "  MISSED" });
            missed += usize::from(!is_met);
        };
        let mut seeds = fastrand::Rng::with_seed(options.seed);
        let mut play = |levels| play(&solver, levels, seeds.u64(..));

        if let Some(below) = Level::from_number(level.number() - 1) {
            let (mut wins, mut draws) = (ByPlayer::<u32>::default(), 0);
            for side in Player::ALL.into_iter().cycle().take(options.games as usize) {
                let levels = ByPlayer::from_fn(|player| if player == side { level } else { below });
                match play(levels)?.status().winner() {
                    Some(winner) => wins[side] += u32::from(winner == side),
                    None => draws += 1,
                }
            }
            let won = wins.one + wins.two;
            let lost = options.games - won - draws;
            let score = 50.0 * f64::from(2 * won + draws) / f64::from(options.games);
            let most = if level == Level::PERFECT { 100.0 } else { 90.0 };
            let tally = format!("{won} won, {draws} drawn, {lost} lost");
            report(
                (60.0..=most).contains(&score),
                format!("{score:.1}% against level {below} ({tally}; target 60 to {most}%)"),
            );
            if level == Level::PERFECT {
                let started = options.games.div_ceil(2);
                let line = format!("won {} of the {started} games that it started", wins.one);
                report(wins.one == started, line);
            }
        }

        let games = (0..SELF_PLAY_GAMES).map(|_| play(ByPlayer::from_fn(|_| level)));
        let distinct = games.collect::<Result<HashSet<_>>>()?.len();
        report(
            distinct >= LEAST_DISTINCT,
            format!(
                "{distinct} of {SELF_PLAY_GAMES} games against itself differ (target {LEAST_DISTINCT})"
            ),
        );
    }
    ensure!(missed == 0, "targets missed: {missed}");
    Ok(())
}

fn play(solver: &Solver, levels: ByPlayer<Level>, seed: u64) -> Result<Game> {
    let mut game = Game::new();
    while let Some(player) = game.status().turn() {
        let column = samok_bots::choose(&solver.query(), &game, levels[player], seed)?;
        game.play(column.context("no move in an unfinished game")?)?;
    }
    Ok(game)
}
