//! Makes a set from games between the computer's levels. It is no part of the stable interface.
//!
//! Only exact answers of the solver are used, never how long they took, so its threads, table and
//! book cannot change the set.

mod difficulty;
mod point;
mod sieve;
mod tree;

use std::collections::{BTreeMap, HashSet};

use samok_bots::{Level, choose_unaided};
use samok_rules::{Game, Player, Position};
use samok_solver::Solver;

use crate::{Puzzle, Step, Theme, format};

/// Positions of a game are looked at from a ply in this range on. Earlier ones are slow to solve.
const FIRST_PLIES: std::ops::RangeInclusive<usize> = 12..=24;

/// A set in the making.
pub struct Generator<'a> {
    solver: &'a Solver,
    dice: fastrand::Rng,
    /// How many puzzles each theme gets for each colour.
    quota: usize,
    shelves: BTreeMap<(Theme, Player), Vec<Puzzle>>,
    /// Every position in which some puzzle has the learner move, and its mirror image.
    taken: HashSet<Position>,
}

impl<'a> Generator<'a> {
    /// Starts a set with `quota` puzzles of each theme for each colour.
    pub fn new(solver: &'a Solver, seed: u64, quota: usize) -> Self {
        let keys = Theme::ALL.iter().flat_map(|&theme| Player::ALL.map(|player| (theme, player)));
        let shelves = keys.map(|key| (key, Vec::new())).collect();
        Self { solver, dice: fastrand::Rng::with_seed(seed), quota, shelves, taken: HashSet::new() }
    }

    /// Each theme and colour that still lacks puzzles, and how many.
    pub fn missing(&self) -> impl Iterator<Item = (Theme, Player, usize)> {
        let counts = self.shelves.iter().map(|(&key, shelf)| (key, self.quota - shelf.len()));
        counts.filter(|&(_, count)| count > 0).map(|((theme, player), n)| (theme, player, n))
    }

    /// Plays one more game, and takes at most one puzzle of each theme from it.
    pub fn mine_game(&mut self) {
        let game = self.play_game();
        let mut themes = Theme::ALL.to_vec();
        let first_ply = self.dice.u8(*FIRST_PLIES.start() as u8..=*FIRST_PLIES.end() as u8);
        for played in game.moves().skip(first_ply.into()) {
            let found = themes.iter().enumerate().find_map(|(place, &theme)| {
                Some((place, self.solution(theme, played.player, played.before)?))
            });
            let Some((place, solution)) = found else { continue };
            for position in turns(played.before, &solution) {
                self.taken.extend([position, position.mirrored()]);
            }
            let theme = themes.remove(place);
            let puzzle =
                Puzzle { game: game.truncated(played.ply - 1), theme, rating: 0, solution };
            self.shelves.entry((theme, played.player)).or_default().push(puzzle);
        }
    }

    /// Rates the puzzles found so far, and writes them by theme and then by rating.
    pub fn finish(self) -> Vec<u8> {
        let rated = |puzzle| Puzzle { rating: difficulty::rating(&puzzle), ..puzzle };
        let mut puzzles: Vec<Puzzle> = self.shelves.into_values().flatten().map(rated).collect();
        puzzles.sort_by_cached_key(|puzzle| (puzzle.theme, puzzle.rating, puzzle.id()));
        format::encode(&puzzles)
    }

    /// A game between two of levels 2 to 6 that are at most one apart.
    fn play_game(&mut self) -> Game {
        let weaker = self.dice.u8(2..=5);
        let levels = [(); 2].map(|()| Level::ALL[usize::from(weaker + self.dice.u8(0..=1)) - 1]);
        let (mut game, seed) = (Game::new(), self.dice.u64(..));
        while let Some(column) = choose_unaided(&game, levels[game.columns().len() % 2], seed) {
            game.play(column).expect("a level plays legal moves");
        }
        game
    }

    fn solution(&self, theme: Theme, learner: Player, position: Position) -> Option<Step> {
        let shelf = &self.shelves[&(theme, learner)];
        if shelf.len() == self.quota || !sieve::may_fit(theme, position, learner) {
            return None;
        }
        let solution = tree::grow(self.solver, theme, position, learner)?;
        let is_new = turns(position, &solution).iter().all(|turn| !self.taken.contains(turn));
        // Short puzzles are the commonest, and would leave no room for longer ones.
        let is_short = |step: &Step| step.length() <= point::short_length(theme);
        let short = shelf.iter().filter(|puzzle| is_short(&puzzle.solution)).count();
        let has_room = !is_short(&solution) || 5 * short < 3 * self.quota;
        (is_new && has_room).then_some(solution)
    }
}

/// The positions in which a solution has the learner move.
fn turns(position: Position, step: &Step) -> Vec<Position> {
    let later = step.branches.iter().filter_map(|branch| {
        let (reply, next) = branch.then()?;
        Some(turns(position.after(branch.column).ok()?.after(reply).ok()?, next))
    });
    later.flatten().chain([position]).collect()
}
