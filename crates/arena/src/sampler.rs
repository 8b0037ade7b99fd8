//! Distinct positions from a seed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use samok_bots::Level;
use samok_rules::{Cells, Column, Game, Position};
use samok_solver::Solver;

/// The most stones in a game that goes on.
pub const MOST_STONES: u8 = Cells::ALL.len() as u8 - 1;
/// A level has few favourite openings, so chance plays the first stones.
const RANDOM_STONES: usize = 4;
/// So many tries in a row that find nothing new mean that no more is to be had. Random play is
/// quick, and gets enough tries to find the rarest position of five stones.
const RANDOM_PATIENCE: usize = 300_000;
const LEVEL_PATIENCE: usize = 2000;

/// Draws unfinished games, each of which reaches a position that none before it did.
pub struct Sampler {
    rng: Rng,
    stones: RangeInclusive<u8>,
    level: Option<Level>,
    folds_mirrors: bool,
    seen: HashSet<Position>,
    misses: usize,
}

impl Sampler {
    /// The games have so many stones, and are played by a level against itself or else at random.
    ///
    /// # Panics
    ///
    /// If the range is empty, or goes past [`MOST_STONES`].
    pub fn new(seed: u64, stones: RangeInclusive<u8>, level: Option<Level>) -> Self {
        assert!(!stones.is_empty() && *stones.end() <= MOST_STONES);
        let rng = Rng::with_seed(seed);
        Self { rng, stones, level, folds_mirrors: false, seen: HashSet::new(), misses: 0 }
    }

    /// Whether a position and its mirror image count as one.
    #[must_use]
    pub fn folding_mirrors(self, folds_mirrors: bool) -> Self {
        Self { folds_mirrors, ..self }
    }

    /// Whether new positions have stopped coming.
    pub fn is_exhausted(&self) -> bool {
        self.misses >= if self.level.is_some() { LEVEL_PATIENCE } else { RANDOM_PATIENCE }
    }

    /// Plays one game, and gives it if its position is new. Only level 7 asks the solver.
    pub fn try_once(&mut self, solver: &Solver) -> Option<Game> {
        let stones = usize::from(self.rng.u8(self.stones.clone()));
        let game = match self.level {
            Some(level) => self.self_play(solver, level, stones),
            None => Some(random_game(&mut self.rng, stones)),
        };
        let new = game.filter(|game| {
            let position = game.position();
            let twin = if self.folds_mirrors { position.mirrored() } else { position };
            self.seen.insert(position.min(twin))
        });
        self.misses = if new.is_some() { 0 } else { self.misses + 1 };
        new
    }

    /// None if the game ends too soon.
    fn self_play(&mut self, solver: &Solver, level: Level, stones: usize) -> Option<Game> {
        let mut game = random_game(&mut self.rng, stones.min(RANDOM_STONES));
        let seed = self.rng.u64(..);
        while game.columns().len() < stones {
            game.play(level_move(solver, &game, level, seed)?).ok()?;
        }
        Some(game).filter(|game| !game.status().is_over())
    }
}

/// A level's move, unless the game is over.
pub(crate) fn level_move(solver: &Solver, game: &Game, level: Level, seed: u64) -> Option<Column> {
    samok_bots::choose(&solver.query(), game, level, seed).expect("the query has no limit")
}

/// Random moves of those that do not end the game. At a dead end it starts again.
pub(crate) fn random_game(rng: &mut Rng, stones: usize) -> Game {
    let mut game = Game::new();
    while game.columns().len() < stones {
        let open = game.position().children().filter(|(_, child)| !child.status().is_over());
        let open: Vec<_> = open.map(|(column, _)| column).collect();
        if open.is_empty() {
            game = Game::new();
        } else {
            // A `usize` would be drawn differently on a 32-bit machine.
            let column = open[usize::from(rng.u8(..open.len() as u8))];
            game.play(column).expect("the column is open");
        }
    }
    game
}
