//! A puzzle's starting rating, from how the computer's levels fare on it.

use samok_bots::{Level, choose_unaided};

use crate::{Puzzle, Verdict};

const TRIES: u16 = 6;
/// The rating of a puzzle that no level ever fails.
const EASIEST: u16 = 500;
/// What a level adds by failing every try. One that wins 85% against the level below is so far above.
const PER_LEVEL: u16 = 300;

pub(super) fn rating(puzzle: &Puzzle) -> u16 {
    let levels = Level::ALL.into_iter().filter(|&level| level != Level::PERFECT);
    let tries = levels.flat_map(|level| (0..TRIES).map(move |seed| (level, seed.into())));
    let failures = tries.filter(|&(level, seed)| !solves(puzzle, level, seed)).count();
    EASIEST + failures as u16 * PER_LEVEL / TRIES
}

fn solves(puzzle: &Puzzle, level: Level, seed: u64) -> bool {
    let mut moves = Vec::new();
    loop {
        let attempt = puzzle.judge(&moves).expect("a level plays legal moves");
        if attempt.verdict != Verdict::Open {
            return attempt.verdict == Verdict::Solved;
        }
        moves.push(choose_unaided(&attempt.game, level, seed).expect("the game goes on"));
    }
}
