//! Seeded positions.

use std::collections::HashSet;

use samok_arena::Sampler;
use samok_bots::Level;
use samok_rules::Game;
use samok_solver::{Config, Solver};

fn draw(mut sampler: Sampler, count: usize) -> Vec<Game> {
    let solver = Solver::new(Config::new().memory_kib(1)).unwrap();
    let tries = std::iter::from_fn(|| (!sampler.is_exhausted()).then(|| sampler.try_once(&solver)));
    tries.flatten().take(count).collect()
}

#[test]
fn positions_are_distinct_unfinished_and_of_every_length_asked_for() {
    for (level, stones) in [(None, 2..=41), (Level::from_number(3), 2..=30)] {
        let games = draw(Sampler::new(5, stones.clone(), level), 1500);
        let positions: HashSet<_> = games.iter().map(Game::position).collect();
        assert_eq!(positions.len(), 1500);
        assert!(positions.iter().all(|position| !position.status().is_over()));
        let lengths: HashSet<_> = positions.iter().map(|position| position.ply() as u8).collect();
        assert_eq!(lengths, stones.collect());
    }
}

#[test]
fn it_ends_once_it_has_every_position() {
    let count = |folds| draw(Sampler::new(1, 3..=3, None).folding_mirrors(folds), 999).len();
    assert_eq!([count(false), count(true)], [238, 121]);
}

/// People publish seeds in place of their data, so no upgrade may change what one means.
#[test]
fn a_seed_keeps_its_meaning() {
    let first = |seed, level| draw(Sampler::new(seed, 8..=12, level), 2)[1].to_string();
    assert_eq!([first(1, None), first(1, Level::from_number(2))], ["463773644", "364374422334"]);
    assert_ne!(first(2, None), first(1, None));
}
