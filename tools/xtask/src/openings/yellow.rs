//! Choosing Yellow's lines, so that there is least to remember.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use samok_coach::{Marks, Planner};
use samok_learn::openings::{Entry, canonical, first_release};
use samok_rules::{Column, Game, Player, Position};
use samok_solver::Solver;
use samok_views::game::wins;

use super::entries::{after, entry, likely_games};

/// There is no further line once there are so many entries.
const ENTRIES: usize = 150;
/// How many of the moves that keep the result are compared, the quickest wins first.
const CANDIDATES: usize = 3;
/// The most new entries that a line may take to reach a plan.
const LONGEST: usize = 16;

/// The entries of the likeliest lines, each of which ends in a plan.
pub(super) fn choose(solver: &Solver) -> Result<Vec<Entry>> {
    let mut chooser = Chooser {
        solver,
        planner: Planner::new(Marks::MOST),
        plans: HashMap::new(),
        replies: HashMap::new(),
        // A move that learners have studied stays, so that their progress does.
        answers: first_release().into_iter().collect(),
        entries: BTreeMap::new(),
        branches: BTreeMap::new(),
    };
    // Yellow learns the three wrong starts and their mirror images, as if all were as likely.
    for start in ["3", "2", "1"] {
        chooser.reach(start.parse()?, 1.0);
    }
    while chooser.entries.len() < ENTRIES {
        chooser.follow_likeliest()?;
    }
    Ok(chooser.entries.into_values().collect())
}

struct Chooser<'a> {
    solver: &'a Solver,
    planner: Planner,
    /// By the position after a move of Yellow's: its plan, and the replies.
    plans: HashMap<Position, Option<Marks>>,
    replies: HashMap<Position, Vec<(Game, f64)>>,
    /// The position after the chosen move, by the position before it.
    answers: HashMap<Position, Position>,
    entries: BTreeMap<Position, Entry>,
    /// Where Red may leave the lines so far, and how likely that is.
    branches: BTreeMap<Position, (Game, f64)>,
}

impl Chooser<'_> {
    fn reach(&mut self, game: Game, share: f64) {
        self.branches.entry(canonical(game.position())).or_insert((game, 0.0)).1 += share;
    }

    /// Takes the likeliest branch, and goes on by the likeliest replies up to a plan.
    fn follow_likeliest(&mut self) -> Result<()> {
        let likeliest = self.branches.iter().max_by(|left, right| left.1.1.total_cmp(&right.1.1));
        let key = *likeliest.context("no likely reply is left")?.0;
        let (mut game, mut share) = self.branches.remove(&key).expect("the key was just found");
        loop {
            let column = (0..=LONGEST)
                .find_map(|most| self.way_to_plan(&game, most))
                .with_context(|| format!("no plan follows {game}"))?;
            let before = canonical(game.position());
            game = after(&game, column);
            let plan = self.plan(&game);
            self.answers.insert(before, game.position());
            self.entries.insert(before, entry(self.solver, game.clone(), plan)?);
            if plan.is_some() {
                return Ok(());
            }
            let mut replies = self.replies(&game).into_iter();
            let (next, part) = replies.next().context("the game has ended without a plan")?;
            replies.for_each(|(other, part)| self.reach(other, share * part));
            (game, share) = (next, share * part);
        }
    }

    /// A move from which the likeliest replies lead to a plan within so many new entries.
    fn way_to_plan(&mut self, game: &Game, most: usize) -> Option<Column> {
        let position = canonical(game.position());
        let left = most.checked_sub(usize::from(!self.entries.contains_key(&position)))?;
        let chosen = self.answers.get(&position).copied().map(canonical);
        let is_allowed = |&column: &Column| {
            chosen.is_none_or(|chosen| canonical(after(game, column).position()) == chosen)
        };
        let candidates = self.keeping(game.position()).into_iter().filter(is_allowed);
        candidates.take(CANDIDATES).find(|&column| {
            let next = after(game, column);
            self.plan(&next).is_some()
                || (self.replies(&next).first())
                    .is_some_and(|(reply, _)| self.way_to_plan(reply, left).is_some())
        })
    }

    /// The moves that keep the result: the best score first, and then the most central.
    fn keeping(&self, position: Position) -> Vec<Column> {
        let scores = self.solver.columns(position);
        let result = scores.best_score().map(|score| score.outcome());
        let keeps =
            |column: &Column| scores.get(*column).is_some_and(|it| Some(it.outcome()) == result);
        let mut columns: Vec<_> = Column::CENTRE_FIRST.into_iter().filter(keeps).collect();
        columns.sort_by_key(|&column| Reverse(scores.get(column)));
        columns
    }

    /// Red's likely replies, but for those that leave Yellow a four to make.
    fn replies(&mut self, game: &Game) -> Vec<(Game, f64)> {
        let sensible = || {
            let mut games = likely_games(game);
            games.retain(|(it, _)| wins(it.position(), Player::Two).is_empty());
            games
        };
        self.replies.entry(game.position()).or_insert_with(sensible).clone()
    }

    fn plan(&mut self, game: &Game) -> Option<Marks> {
        let Self { solver, planner, plans, .. } = self;
        *plans.entry(game.position()).or_insert_with(|| {
            let found = planner.find_for(&solver.query(), game.position(), Player::Two);
            found.expect("the query has no limit").plan().map(|plan| plan.marks)
        })
    }
}
