//! Makes a set from games between the computer's levels.
//!
//! Only exact answers of the solver are used, never how long they took, so its threads, table and
//! book cannot change the set.

mod defence;
mod difficulty;
mod games;
mod point;
mod sieve;
mod tree;

use std::collections::{BTreeMap, HashSet};

use samok_coach::Coach;
use samok_rules::{Game, Player, Position};
use samok_solver::Solver;

use crate::{Puzzle, PuzzleSet, Step, Theme, format};

/// The themes that can arise on a board with few stones.
const BEGINNER_THEMES: &[Theme] =
    &[Theme::WinNow, Theme::Block, Theme::Diagonal, Theme::DoubleThreat];

/// A set in the making.
pub struct Generator<'a> {
    solver: &'a Solver,
    /// Only the puzzles of defence need one.
    coach: Option<Coach>,
    dice: fastrand::Rng,
    /// How many puzzles each theme gets for each colour.
    quota: usize,
    shelves: BTreeMap<(Theme, Player), Vec<Puzzle>>,
    /// Every position in which some puzzle has the learner move, and its mirror image.
    taken: HashSet<Position>,
    /// The set that is being added to. It stays as it is, before the new puzzles.
    earlier: Vec<Puzzle>,
    candidates: fn(&mut fastrand::Rng) -> Vec<Game>,
}

impl<'a> Generator<'a> {
    /// Starts a set with `quota` puzzles of each theme but those of defence, for each colour.
    pub fn new(solver: &'a Solver, seed: u64, quota: usize) -> Self {
        let shelves = shelves(Theme::ALL.iter().filter(|theme| !Theme::DEFENCES.contains(theme)));
        let (dice, taken, earlier) = (fastrand::Rng::with_seed(seed), HashSet::new(), Vec::new());
        Self {
            solver,
            coach: None,
            dice,
            quota,
            shelves,
            taken,
            earlier,
            candidates: games::candidates,
        }
    }

    /// Makes puzzles for beginners instead, which take the place of those that `set` has.
    #[must_use]
    pub fn for_beginners(mut self, set: &PuzzleSet) -> Self {
        (self.shelves, self.candidates) = (shelves(BEGINNER_THEMES), games::early_candidates);
        self.adding_to(set, |puzzle| !puzzle.is_for_beginners())
    }

    /// Makes puzzles of defence instead, which take the place of those that `set` has.
    #[must_use]
    pub fn for_defence(mut self, set: &PuzzleSet, coach: Coach) -> Self {
        (self.shelves, self.candidates) = (shelves(Theme::DEFENCES), games::all_candidates);
        self.coach = Some(coach);
        self.adding_to(set, |_| true)
    }

    /// The puzzles of defence come last, so they are never kept.
    fn adding_to(mut self, set: &PuzzleSet, keeps: fn(&Puzzle) -> bool) -> Self {
        let is_kept = |puzzle: &&Puzzle| keeps(puzzle) && !Theme::DEFENCES.contains(&puzzle.theme);
        for puzzle in set.puzzles().iter().filter(is_kept) {
            self.take(puzzle.game.position(), &puzzle.solution);
            self.earlier.push(puzzle.clone());
        }
        self
    }

    /// Each theme and colour that still lacks puzzles, and how many.
    pub fn missing(&self) -> impl Iterator<Item = (Theme, Player, usize)> {
        let counts = self.shelves.iter().map(|(&key, shelf)| (key, self.quota - shelf.len()));
        counts.filter(|&(_, count)| count > 0).map(|((theme, player), n)| (theme, player, n))
    }

    /// Plays one more game, and takes at most one puzzle of each theme from it and its side lines.
    pub fn mine_game(&mut self) {
        let mut themes = Theme::ALL.to_vec();
        for game in (self.candidates)(&mut self.dice) {
            let Some(learner) = game.status().turn() else { continue };
            let found = themes.iter().enumerate().find_map(|(place, &theme)| {
                Some((place, self.solution(theme, learner, game.position())?))
            });
            let Some((place, solution)) = found else { continue };
            self.take(game.position(), &solution);
            let puzzle = Puzzle { game, theme: themes.remove(place), rating: 0, solution };
            self.shelves.entry((puzzle.theme, learner)).or_default().push(puzzle);
        }
    }

    /// Rates the puzzles found so far, and writes them by theme and then by rating.
    pub fn finish(self) -> Vec<u8> {
        let rated = |puzzle| Puzzle { rating: difficulty::rating(&puzzle), ..puzzle };
        let mut puzzles: Vec<Puzzle> = self.shelves.into_values().flatten().map(rated).collect();
        puzzles.sort_by_cached_key(|puzzle| (puzzle.theme, puzzle.rating, puzzle.id()));
        format::encode(&[self.earlier, puzzles].concat())
    }

    fn take(&mut self, start: Position, solution: &Step) {
        for position in turns(start, solution) {
            self.taken.extend([position, position.mirrored()]);
        }
    }

    fn solution(&mut self, theme: Theme, learner: Player, position: Position) -> Option<Step> {
        let shelf = self.shelves.get(&(theme, learner))?;
        if shelf.len() == self.quota || !sieve::may_fit(theme, position, learner) {
            return None;
        }
        let solution = match &mut self.coach {
            Some(coach) => defence::solve((self.solver, coach), theme, position, learner)?,
            None => tree::grow(self.solver, theme, position, learner)?,
        };
        let is_new = turns(position, &solution).iter().all(|turn| !self.taken.contains(turn));
        // Short puzzles are the commonest, and would leave no room for longer ones.
        let is_short = |step: &Step| step.length() <= point::short_length(theme);
        let short = shelf.iter().filter(|puzzle| is_short(&puzzle.solution)).count();
        let has_room = !is_short(&solution) || 3 * short < 2 * self.quota;
        (is_new && has_room).then_some(solution)
    }
}

/// An empty shelf for each of these themes and each colour.
fn shelves<'a>(
    themes: impl IntoIterator<Item = &'a Theme>,
) -> BTreeMap<(Theme, Player), Vec<Puzzle>> {
    let keys = themes.into_iter().flat_map(|&theme| Player::ALL.map(|player| (theme, player)));
    keys.map(|key| (key, Vec::new())).collect()
}

/// The positions in which a solution has the learner move.
fn turns(position: Position, step: &Step) -> Vec<Position> {
    let later = step.branches.iter().filter_map(|branch| {
        let (reply, next) = branch.then()?;
        Some(turns(position.after(branch.column).ok()?.after(reply).ok()?, next))
    });
    later.flatten().chain([position]).collect()
}
