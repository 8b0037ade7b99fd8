//! Choosing the positions to finish, from games between the computer's levels.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use samok_bots::{Level, choose_unaided};
use samok_coach::{Goal, Planner};
use samok_rules::Game;
use samok_solver::{Book, Config, Solver};

const FILE: &str = "crates/learn/src/finish/positions.txt";
const STONES: std::ops::RangeInclusive<usize> = 12..=24;
/// A nearer win is a puzzle, and needs no plan.
const FEWEST_MOVES: usize = 6;
/// How many positions there are for each number of marks.
const WINS: usize = 60;
const DRAWS: usize = 10;

struct Chosen {
    game: Game,
    goal: Goal,
    marks: usize,
    /// How many stones best play takes to the end.
    plies: usize,
}

pub(crate) fn run(root: &Path) -> Result<()> {
    let solver = Solver::new(Config::new().book(Book::embedded()))?;
    let (mut planner, mut seen) = (Planner::default(), HashSet::new());
    let mut chosen: Vec<Chosen> = Vec::new();
    // One position from each game, so that no two are alike.
    for seed in 0_u64.. {
        let Some(found) = candidate(&solver, &mut planner, seed)? else { continue };
        let alike = chosen.iter().filter(|it| (it.goal, it.marks) == (found.goal, found.marks));
        let position = found.game.position();
        let has_room = alike.count() < if found.goal == Goal::Win { WINS } else { DRAWS };
        if has_room && seen.insert(position.min(position.mirrored())) {
            chosen.push(found);
        }
        if chosen.len() == (WINS + DRAWS) * (Planner::MOST_MARKS + 1) {
            break;
        }
    }
    chosen.sort_by_key(|it| (it.goal == Goal::Draw, it.marks, it.plies));
    let mut text = String::new();
    for Chosen { game, goal, marks, .. } in &chosen {
        writeln!(text, "{game} {} {marks}", goal.name())?;
    }
    fs::write(root.join(FILE), text)?;
    println!("{} positions.", chosen.len());
    Ok(())
}

/// A position of a game between levels 3 to 6, if the mover has a plan and can go wrong at once.
fn candidate(solver: &Solver, planner: &mut Planner, seed: u64) -> Result<Option<Chosen>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (levels, stones) = ([(); 2].map(|()| Level::ALL[rng.usize(2..6)]), rng.usize(STONES));
    let mut game = Game::new();
    for ply in 0..stones {
        let Some(column) = choose_unaided(&game, levels[ply % 2], seed) else { return Ok(None) };
        game.play(column)?;
    }
    let position = game.position();
    let scores = solver.columns(position);
    let Some(best) = scores.best_score() else { return Ok(None) };
    let is_near = |score: samok_solver::Score| {
        score.winner_moves(position).is_some_and(|moves| moves < FEWEST_MOVES)
    };
    // A slip that loses at once would only test the eye.
    let can_slip = scores.iter().any(|(_, it)| it.outcome() < best.outcome() && !is_near(it));
    if is_near(best) || !can_slip {
        return Ok(None);
    }
    let plan = planner.find(&solver.query(), position)?.plan();
    let plies = best.plies_to_end(position);
    Ok(plan.map(|plan| Chosen { game, goal: plan.goal, marks: plan.marks.len(), plies }))
}
