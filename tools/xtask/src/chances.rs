//! Fitting the weights of the coach's chances to simulated games.

use std::fs;
use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use indicatif::ProgressIterator;
use samok_bots::{Level, choose_unaided};
use samok_coach::fitting::{TRAITS, estimate, traits};
use samok_rules::{Game, Player};
use samok_solver::{Book, Config, Solver};

const WEIGHTS: &str = "crates/coach/src/chances/weights.rs";
/// The levels that play most as casual players do.
const LEVELS: [u8; 3] = [2, 3, 4];
/// One move in so many is made at random, as by someone who does not look.
const MOVES_PER_LAPSE: u8 = 25;
const EPOCHS: usize = 30;
const FIRST_STEP: f32 = 0.002;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// How many games to simulate. A tenth of them is held back, to measure the error
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
    /// The seed of the games and of the fit
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position's traits, and Player 1's share of its game's result.
type Example = ([f32; TRAITS], f32);

pub(crate) fn run(root: &Path, options: &Options) -> Result<()> {
    let solver = Solver::new(Config::new().memory_mib(256).book(Book::embedded()))?;
    let mut rng = Rng::with_seed(options.seed);
    let (mut fitted, mut held_back) = (Vec::new(), Vec::new());
    for number in (0..options.games).progress() {
        let examples = if number % 10 == 0 { &mut held_back } else { &mut fitted };
        examples.extend(examples_of(&solver, &simulate(&mut rng)));
    }
    let weights = fit(&mut rng, &mut fitted);
    for (name, examples) in [("fitted", fitted), ("held back", held_back)] {
        let squares = examples.iter().map(|(traits, result)| estimate(traits, &weights) - result);
        let sum: f64 = squares.map(|error| f64::from(error * error)).sum();
        let (count, mean) = (examples.len(), sum / examples.len() as f64);
        println!("Mean squared error on {count} positions {name}: {mean:.4}");
    }
    Ok(fs::write(root.join(WEIGHTS), source(&weights))?)
}

fn simulate(rng: &mut Rng) -> Game {
    let levels = [(); 2].map(|()| rng.choice(LEVELS).and_then(Level::from_number));
    let (mut game, seed) = (Game::new(), rng.u64(..));
    loop {
        let column = match levels[game.columns().len() % 2] {
            Some(level) if rng.u8(..MOVES_PER_LAPSE) > 0 => choose_unaided(&game, level, seed),
            _ => rng.choice(game.position().playable()).map(|cell| cell.column()),
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            return game;
        }
    }
}

fn examples_of(solver: &Solver, game: &Game) -> Vec<Example> {
    let result = game.status().winner().map_or(0.5, |winner| f32::from(winner == Player::One));
    let positions: Vec<_> = game.moves().map(|played| played.before).collect();
    // From the end, since what is proved of a later position speeds up an earlier one.
    positions.into_iter().rev().map(|at| (traits(at, solver.score(at)), result)).collect()
}

/// Stochastic gradient descent, with a step that shrinks to nothing.
fn fit(rng: &mut Rng, examples: &mut [Example]) -> [f32; TRAITS] {
    let mut weights = [0.0; TRAITS];
    for epoch in 0..EPOCHS {
        let step = FIRST_STEP * 0.8_f32.powi(epoch as i32);
        rng.shuffle(examples);
        for (traits, result) in &*examples {
            let error = estimate(traits, &weights) - result;
            for (weight, value) in weights.iter_mut().zip(traits) {
                *weight -= step * error * value;
            }
        }
    }
    weights
}

fn source(weights: &[f32; TRAITS]) -> String {
    let row = |row: &[f32]| row.iter().map(|weight| format!(" {weight:.3},")).collect::<String>();
    let rows: String = weights.chunks(8).map(|weights| format!("   {}\n", row(weights))).collect();
    format!(
        "//! Written by `cargo xtask chances`.\n\n#[rustfmt::skip]\n#[allow(clippy::approx_constant)]\n\
         pub(super) static WEIGHTS: [f32; super::TRAITS] = [\n{rows}];\n"
    )
}
