//! The coach's plans hold and its routine is the referee's, and the referee notices a false plan.

use std::collections::BTreeSet;

use fastrand::Rng;
use samok_coach::{Found, Goal, Marks, Plan, Planner};
use samok_referee::{Referee, check_choice, refute, sample};
use samok_rules::{Cell, Cells, Column, Game, Player, Status};
use samok_solver::Solver;

use crate::solver;

const MOST_MARKS: usize = 5;

fn planned(solver: &Solver, seed: u64, first_ply: usize) -> impl Iterator<Item = (Game, Plan)> {
    let mut planner = Planner::default();
    sample::unfinished(seed, first_ply).filter_map(move |game| {
        match planner.find(&solver.query(), game.position()).unwrap() {
            Found::Plan(plan) => Some((game, plan)),
            Found::Impossible | Found::Unknown => None,
        }
    })
}

/// The referee refuses the plan, and shows a game that goes on from here and misses the goal.
fn assert_fails(referee: &Referee, game: &Game, plan: &Plan) {
    assert!(referee.check_plan(game, plan, MOST_MARKS).is_err(), "{game}: {plan:?} passes");
    let failed = refute(game, plan).unwrap_or_else(|| panic!("{game}: {plan:?} holds"));
    let is_lost = failed.status() == Status::Won(plan.player.opponent());
    assert!(is_lost || failed.status() == Status::Draw && plan.goal == Goal::Win, "{failed}");
    assert!(failed.columns().starts_with(game.columns()), "{game}: {failed}");
}

#[test]
fn no_plan_is_false() {
    let solver = solver();
    let (referee, mut sorts) = (Referee::new(&solver), BTreeSet::new());
    for (game, plan) in planned(&solver, 1, 14).take(400) {
        let checked = referee.check_plan(&game, &plan, MOST_MARKS);
        checked.unwrap_or_else(|error| panic!("{game}: {plan:?}: {error:#}"));
        if plan.marks.len() > 1 {
            sorts.insert((plan.goal == Goal::Draw, plan.first.is_some()));
        }
    }
    assert_eq!(sorts.len(), 3, "a win with either player to move, and a draw: {sorts:?}");
}

#[test]
fn the_coach_chooses_as_the_referee_does() {
    let (mut rng, mut steps, mut dropped) = (Rng::with_seed(1), BTreeSet::new(), [false; 4]);
    let openings = sample::games(1).take(240).zip(0..).map(|(game, n)| game.truncated(n % 24));
    for game in sample::positions(2, 0).take(10_000).chain(openings) {
        // Only a playable mark can sway the choice.
        let position = game.position();
        let mut cells: Vec<Cell> = position.playable().iter().collect();
        cells.extend(rng.choice(!(position.occupied() | position.playable())));
        rng.shuffle(&mut cells);
        cells.truncate(rng.usize(..=cells.len()));
        let avoid = cells.split_off(rng.usize(..=cells.len()));
        let marks = Marks::new(cells, avoid.into_iter().collect());

        check_choice(&game, marks).unwrap_or_else(|error| panic!("{game}: {error:#}"));
        if let Some(it) = marks.choose(&game) {
            steps.insert(format!("{:?}", it.step));
            let sets = [it.under_theirs, it.allowing, it.under_own, it.crossed];
            dropped.iter_mut().zip(sets).for_each(|(seen, set)| *seen |= !set.is_empty());
        }
    }
    assert_eq!((steps.len(), dropped), (6, [true; 4]), "{steps:?}");
}

#[test]
fn a_dropped_mark_and_a_wrong_first_move_are_refused() {
    let solver = solver();
    let (referee, mut refused) = (Referee::new(&solver), [0; 2]);
    for (game, plan) in planned(&solver, 3, 18).take(150) {
        for cell in plan.marks.cells() {
            assert_fails(&referee, &game, &Plan { marks: plan.marks.without(cell.into()), ..plan });
            refused[0] += 1;
        }
        let (scores, best) = (solver.columns(game.position()), solver.outcome(game.position()));
        for (column, _) in scores.iter().filter(|(_, score)| score.outcome() < best) {
            assert_fails(&referee, &game, &Plan { first: Some(column), ..plan });
            refused[1] += 1;
        }
    }
    assert!(refused.iter().all(|&count| count >= 20), "{refused:?}");
}

#[test]
fn each_other_fault_is_named() {
    let (solver, game) = (solver(), "65555633764663213".parse::<Game>().unwrap());
    let referee = Referee::new(&solver);
    let plan =
        Plan { player: Player::Two, goal: Goal::Win, first: Some(Column::A), marks: Marks::NONE };
    referee.check_plan(&game, &plan, 0).unwrap();
    let taking = |name| Plan { marks: Marks::new(Cell::from_name(name), Cells::EMPTY), ..plan };
    for (wrong, most_marks, fault) in [
        (Plan { player: Player::One, ..plan }, 0, "the solver says (Two, Win)"),
        (Plan { goal: Goal::Draw, ..plan }, 0, "the solver says (Two, Win)"),
        (Plan { first: None, ..plan }, 0, "the turn is mistaken"),
        (taking("a1"), 1, "a stone is marked"),
        (taking("a2"), 0, "there are more marks than 0"),
        (taking("a2"), 1, "a2 is not needed"),
    ] {
        assert_eq!(referee.check_plan(&game, &wrong, most_marks).unwrap_err().to_string(), fault);
    }
}
