//! Plausible positions, from games between the computer's levels.

use std::collections::BTreeMap;

use fastrand::Rng;
use samok_bots::{Level, choose_unaided};
use samok_rules::Game;

use crate::puzzle::BEGINNER_STONES;

/// How far a side line goes.
const SIDE_PLIES: usize = 6;

/// The positions of one game between levels 2 to 6, in random order. With them come side lines in
/// which levels 2 and 3 take over, since tactics arise from slips that higher levels rarely make.
pub(super) fn candidates(dice: &mut Rng) -> Vec<Game> {
    let weaker = dice.u8(2..=5);
    let mut found: Vec<Game> = play_on(Game::new(), weaker, dice).collect();
    for fork in found.clone().into_iter().skip(BEGINNER_STONES - SIDE_PLIES) {
        found.extend(play_on(fork, 2, dice).take(SIDE_PLIES));
    }
    found.retain(|game| game.columns().len() >= BEGINNER_STONES);
    shuffled(found, dice)
}

/// The positions for beginners in one game between levels 1 and 2, in random order.
pub(super) fn early_candidates(dice: &mut Rng) -> Vec<Game> {
    let found = play_on(Game::new(), 1, dice).take(BEGINNER_STONES - 1).collect();
    shuffled(found, dice)
}

/// Those of both kinds of game, since an open three comes early.
pub(super) fn all_candidates(dice: &mut Rng) -> Vec<Game> {
    let found = [candidates(dice), early_candidates(dice)].concat();
    shuffled(found, dice)
}

fn shuffled(mut found: Vec<Game>, dice: &mut Rng) -> Vec<Game> {
    found.sort_by_key(Game::position);
    found.dedup_by_key(|game| game.position());
    // Not `shuffle`, whose draws depend on the width of `usize`.
    let lots = found.into_iter().map(|game| (dice.u64(..), game));
    lots.collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The game after each further move. Each side is level `weaker` or the next.
fn play_on(mut game: Game, weaker: u8, dice: &mut Rng) -> impl Iterator<Item = Game> + use<> {
    let levels = [(); 2].map(|()| Level::ALL[usize::from(weaker + dice.u8(0..=1)) - 1]);
    let seed = dice.u64(..);
    std::iter::from_fn(move || {
        game.play(choose_unaided(&game, levels[game.columns().len() % 2], seed)?).ok()?;
        Some(game.clone())
    })
}
