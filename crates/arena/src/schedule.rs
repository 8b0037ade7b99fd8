//! What an agent is asked: the starts of its games, and its test positions.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use samok_bots::Level;
use samok_rules::{Game, Player};
use samok_solver::{Outcome, Solver};

use crate::sampler::{MOST_STONES, Sampler, random_game};

const FEWEST_START_STONES: usize = 4;
/// The level whose games the test positions are taken from.
const TEST_LEVEL: Level = Level::ALL[2];

/// The size of a match.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The opponents. One that is named twice plays once.
    pub levels: Vec<Level>,
    /// How many games each of them plays.
    pub games: usize,
    /// How many test positions follow the games.
    pub positions: usize,
    /// It decides the starts, the levels' moves and the test positions.
    pub seed: u64,
}

/// A third of the game, by the stones on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Opening,
    Middle,
    End,
}

impl Stage {
    pub(crate) const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::End];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }

    pub(crate) const fn stones(self) -> RangeInclusive<u8> {
        match self {
            Self::Opening => 0..=13,
            Self::Middle => 14..=27,
            Self::End => 28..=MOST_STONES,
        }
    }
}

/// A game that is to be played.
pub(crate) struct Fixture {
    pub(crate) level: Level,
    pub(crate) start: Game,
    pub(crate) agent: Player,
    /// For the level's moves.
    pub(crate) seed: u64,
}

impl Schedule {
    /// What [`games`](Self::games) may be.
    pub const GAMES: RangeInclusive<usize> = 1..=100_000;
    /// What [`positions`](Self::positions) may be.
    pub const POSITIONS: RangeInclusive<usize> = 0..=100_000;

    /// How many games and test positions there are in all.
    pub fn tasks(&self) -> usize {
        self.opponents().count() * self.games + self.positions
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(|level| self.levels.contains(level))
    }

    /// Each start comes twice running, with the agent on either side.
    pub(crate) fn fixtures(&self, solver: &Solver) -> impl Iterator<Item = Fixture> {
        self.opponents().flat_map(move |level| {
            let mut rng = self.stream(usize::from(level.number()));
            let starts = drawn_starts(rng.fork(), solver);
            let sides = starts.flat_map(|start| Player::ALL.map(|agent| (start.clone(), agent)));
            let fixture = move |(start, agent)| Fixture { level, start, agent, seed: rng.u64(..) };
            sides.map(fixture).take(self.games)
        })
    }

    /// The stages take turns. In each position some move keeps the result, and some does not.
    pub(crate) fn test_positions(&self, solver: &Solver) -> impl Iterator<Item = Game> {
        let mut rng = self.stream(0);
        let mut samplers =
            Stage::ALL.map(|stage| Sampler::new(rng.u64(..), stage.stones(), Some(TEST_LEVEL)));
        (0..self.positions).map(move |number| {
            loop {
                let game = samplers[number % Stage::ALL.len()].try_once(solver);
                if let Some(game) = game.filter(|game| has_wrong_move(game, solver)) {
                    return game;
                }
            }
        })
    }

    /// Each part of a match has its own random numbers, so that leaving one out changes no other.
    fn stream(&self, part: usize) -> Rng {
        let mut rng = Rng::with_seed(self.seed);
        std::iter::repeat_with(|| rng.fork()).nth(part).expect("the iterator has no end")
    }
}

/// Distinct openings that best play draws, so that neither side is handed a result.
fn drawn_starts(mut rng: Rng, solver: &Solver) -> impl Iterator<Item = Game> {
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || {
        let mut stones = FEWEST_START_STONES;
        loop {
            let game = random_game(&mut rng, stones);
            if solver.outcome(game.position()) == Outcome::Draw {
                if seen.insert(game.position()) {
                    return game;
                }
                // Short starts are few, so a long match goes on to longer ones.
                stones += 1;
            }
        }
    })
}

fn has_wrong_move(game: &Game, solver: &Solver) -> bool {
    let best = solver.outcome(game.position());
    best > Outcome::Loss && game.position().children().any(|(_, next)| -solver.outcome(next) < best)
}
