//! Choosing one side's lines, so that there is least to remember.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result};
use samok_coach::{Coach, Proof};
use samok_learn::openings::{Variation, canonical, is_forced, likely_moves};
use samok_rules::{Column, Game, Player, Position};
use samok_solver::{Outcome, Solver};

/// How many of the moves that keep the result are compared, the quickest wins first.
const CANDIDATES: usize = 3;
/// The most new positions that a line may take to reach a plan.
const LONGEST: usize = 16;

/// Lines up to a plan, the likeliest first, until they hold so many positions to remember.
pub(super) fn choose(solver: &Solver, learner: Player, positions: usize) -> Result<Vec<Variation>> {
    let mut chooser = Chooser {
        solver,
        coach: Coach::new()?,
        plans: HashMap::new(),
        replies: HashMap::new(),
        answers: HashMap::new(),
        branches: BTreeMap::new(),
    };
    // Yellow learns the three wrong starts and their mirror images, as if all were as likely.
    for start in if learner == Player::One { &[""][..] } else { &["3", "2", "1"] } {
        chooser.reach(start.parse()?, 1.0);
    }
    let mut lines = Vec::new();
    while chooser.remembered() < positions {
        let before = chooser.remembered();
        let line = chooser.follow_likeliest()?;
        if chooser.remembered() > before {
            lines.push(line);
        }
    }
    Ok(lines)
}

pub(super) fn after(game: &Game, column: Column) -> Game {
    let mut next = game.clone();
    next.play(column).expect("the column is legal");
    next
}

/// The positions after the likely moves with their shares, the likeliest first. Mirror images are one.
pub(super) fn likely_games(game: &Game) -> Vec<(Game, f64)> {
    let shares = likely_moves(game);
    let mut games: Vec<(Game, f64)> = Vec::new();
    for column in Column::CENTRE_FIRST.into_iter().filter(|it| shares[it.index()] > 0.0) {
        let (next, share) = (after(game, column), shares[column.index()]);
        match games.iter_mut().find(|(it, _)| it.position() == next.position().mirrored()) {
            Some((_, total)) => *total += share,
            None => games.push((next, share)),
        }
    }
    games.sort_by(|left, right| right.1.total_cmp(&left.1));
    games
}

struct Chooser<'a> {
    solver: &'a Solver,
    coach: Coach,
    /// By the position after a move of the learner's: whether the coach has a plan, and the replies.
    plans: HashMap<Position, bool>,
    replies: HashMap<String, Vec<(Game, f64)>>,
    /// The position after the chosen move, by the position before it.
    answers: HashMap<Position, Position>,
    /// Where the opponent may leave the lines so far, and how likely that is.
    branches: BTreeMap<Position, (Game, f64)>,
}

impl Chooser<'_> {
    fn remembered(&self) -> usize {
        self.answers.keys().filter(|&&position| !is_forced(position)).count()
    }

    fn reach(&mut self, game: Game, share: f64) {
        self.branches.entry(canonical(game.position())).or_insert((game, 0.0)).1 += share;
    }

    /// Takes the likeliest branch, and goes on by the likeliest replies up to a plan.
    fn follow_likeliest(&mut self) -> Result<Variation> {
        let likeliest = self.branches.iter().max_by(|left, right| left.1.1.total_cmp(&right.1.1));
        let key = *likeliest.context("no likely reply is left")?.0;
        let (mut game, mut share) = self.branches.remove(&key).expect("the key was just found");
        loop {
            let column = (0..=LONGEST)
                .find_map(|most| self.way_to_plan(&game, most))
                .with_context(|| format!("no plan follows {game}"))?;
            let before = game.position();
            game = after(&game, column);
            self.answers.insert(canonical(before), canonical(game.position()));
            if self.has_plan(&game) {
                let turns = game.moves().filter(|it| it.before.ply() % 2 == before.ply() % 2);
                let digits = |at| {
                    let mut columns = self.keeping(at);
                    columns.sort();
                    columns.iter().map(Column::to_string).collect()
                };
                return Ok(Variation {
                    keeping: turns.map(|it| digits(it.before)).collect(),
                    game,
                });
            }
            let mut replies = self.replies(&game).into_iter();
            let (next, part) = replies.next().context("the game has ended without a plan")?;
            replies.for_each(|(other, part)| self.reach(other, share * part));
            (game, share) = (next, share * part);
        }
    }

    /// A move from which the likeliest replies lead to a plan within so many new positions.
    /// A position that is known already, by any order of moves, costs nothing.
    fn way_to_plan(&mut self, game: &Game, most: usize) -> Option<Column> {
        let position = game.position();
        let known = self.answers.get(&canonical(position)).copied();
        let left = most.checked_sub(usize::from(known.is_none() && !is_forced(position)))?;
        let is_allowed = |&column: &Column| {
            known.is_none_or(|known| canonical(after(game, column).position()) == known)
        };
        let candidates = self.keeping(position).into_iter().filter(is_allowed);
        candidates.take(CANDIDATES).find(|&column| {
            let next = after(game, column);
            self.has_plan(&next)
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

    fn replies(&mut self, game: &Game) -> Vec<(Game, f64)> {
        self.replies.entry(game.to_string()).or_insert_with(|| likely_games(game)).clone()
    }

    /// Whether the coach has a proof or key lines for the last move.
    fn has_plan(&mut self, game: &Game) -> bool {
        let Self { solver, coach, plans, .. } = self;
        *plans.entry(game.position()).or_insert_with(|| has_plan(solver, coach, game))
    }
}

pub(super) fn has_plan(solver: &Solver, coach: &mut Coach, game: &Game) -> bool {
    let Some(played) = game.moves().last() else { return false };
    let wins = game.status().winner().is_some() || solver.outcome(played.after) == Outcome::Loss;
    game.status().is_over()
        || Proof::find(played.before, Some(played.cell.column()), played.player, wins).is_some()
        || coach
            .key_lines(&solver.query(), played.before, Some(played.cell))
            .is_ok_and(|it| it.is_some())
}
