//! Holding the planner to the referee, and measuring how often it finds a plan.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use samok_coach::{Coach, Found, Goal, Planner};
use samok_referee::{Referee, sample};
use samok_rules::{Game, Player};
use samok_solver::{Book, Config, Outcome, Solver};

use crate::games::Source;
use crate::learner::Tally;
use crate::table::{self, STONES, Search};

/// A shorter win is too easy to count in the table.
const FEWEST_WINNER_MOVES: usize = 6;
/// With fewer stones than this, a plan is hard to find.
const LATE_PLY: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Check this many plans of seeded positions, random and from simulated games
    #[arg(long, default_value_t = 0)]
    count: usize,
    /// The most marks that a plan may have
    #[arg(long, value_name = "COUNT", default_value_t = 5)]
    most_marks: usize,
    #[command(flatten)]
    source: Source,
}

pub(crate) fn run(solver: &Solver, options: &Options) -> Result<()> {
    let (referee, mut planner) = (Referee::new(solver), Planner::new(options.most_marks));
    let mut find = |game: &Game| -> Result<(Found, Duration)> {
        let start = Instant::now();
        let found = planner.find(&solver.query(), game.position())?;
        let time = start.elapsed();
        if let Found::Plan(plan) = &found {
            let checked = referee.check_plan(game, plan, options.most_marks);
            checked.with_context(|| format!("{game}: {plan:?}"))?;
        }
        Ok((found, time))
    };

    let (games, mut searches) = (options.source.games()?, Vec::new());
    let (mut tally, mut coach) = (Tally::default(), Coach::new()?);
    // The learners have a solver of their own, so that they speed no timed search up.
    let theirs = Solver::new(Config::new().book(Book::embedded()))?;
    for played in games.iter().flat_map(cuts) {
        let (position, stones) = (played.position(), played.columns().len());
        let score = solver.score(position);
        if score.winner_moves(position).is_none_or(|moves| moves >= FEWEST_WINNER_MOVES) {
            let (found, time) = find(&played)?;
            searches.push(Search { stones, outcome: score.outcome(), found, time });
            let mover = Player::ALL[stones % 2];
            match score.outcome() {
                Outcome::Win => tally.add(&theirs, &mut coach, &played, mover)?,
                Outcome::Loss => tally.add(&theirs, &mut coach, &played, mover.opponent())?,
                Outcome::Draw => {}
            }
        }
    }
    if !games.is_empty() {
        table::print(&searches);
        tally.print();
    }

    let (mut seeded, mut early, mut drawing, mut waiting) = (0, 0, 0, 0);
    let mut positions = sample::unfinished(options.source.seed, STONES.start);
    while seeded < options.count {
        let game = positions.next().expect("the sample has no end");
        if let (Found::Plan(plan), _) = find(&game)? {
            seeded += 1;
            early += usize::from(game.columns().len() < LATE_PLY);
            drawing += usize::from(plan.goal == Goal::Draw);
            waiting += usize::from(plan.first.is_none());
        }
    }
    if seeded > 0 {
        println!(
            "Of the seeded plans, {early} start with under {LATE_PLY} stones, \
             {drawing} are for a draw, and {waiting} have the opponent to move."
        );
    }
    println!("No false plan in {}.", seeded + searches.iter().filter_map(Search::marks).count());
    Ok(())
}

/// The game as it stood with each number of stones that the table counts.
fn cuts(game: &Game) -> impl Iterator<Item = Game> {
    let reached = STONES.take_while(|&stones| stones <= game.columns().len());
    reached.map(|stones| game.truncated(stones)).filter(|cut| !cut.status().is_over())
}
