//! Trying every plan shows that the planner finds the fewest marks, or rightly says there is none.

use samok_coach::{Found, Goal, Marks, Plan, Planner};
use samok_referee::{refute, sample};
use samok_rules::{Cell, Cells, Game};
use samok_solver::{Outcome, Solver};

use crate::solver;

/// Every way to number or cross just so many of the cells.
fn all_marks(cells: Cells, count: usize) -> Vec<Marks> {
    let mut orders: Vec<Vec<Cell>> = vec![vec![]];
    for _ in 0..count {
        let longer = |order: &Vec<Cell>| {
            let unused = cells.iter().filter(|cell| !order.contains(cell));
            unused.map(|cell| [order, &[cell][..]].concat()).collect::<Vec<_>>()
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    let splits = orders.iter().flat_map(|order| (0..=count).map(|at| order.split_at(at)));
    // Crosses have no order.
    let distinct = splits.filter(|(_, avoid)| avoid.is_sorted());
    distinct
        .map(|(take, avoid)| Marks::new(take.to_vec(), avoid.iter().copied().collect()))
        .collect()
}

fn fewest_marks(solver: &Solver, game: &Game, most_marks: usize) -> Option<usize> {
    let position = game.position();
    let mover = position.status().turn().unwrap();
    let columns = position.legal_columns().map(Some).collect();
    let (player, goal, firsts) = match solver.outcome(position) {
        Outcome::Win => (mover, Goal::Win, columns),
        Outcome::Draw => (mover, Goal::Draw, columns),
        Outcome::Loss => (mover.opponent(), Goal::Win, vec![None]),
    };
    let holds = |marks| {
        firsts.iter().any(|&first| refute(game, &Plan { player, goal, first, marks }).is_none())
    };
    (0..=most_marks).find(|&count| all_marks(!position.occupied(), count).into_iter().any(holds))
}

/// Compares the planner with brute force at every limit up to `most_marks`.
fn compare(first_ply: usize, count: usize, most_marks: usize) {
    let (solver, mut needs_all) = (solver(), false);
    let mut planners: Vec<Planner> = (0..=most_marks).map(Planner::new).collect();
    for game in sample::unfinished(4, first_ply).take(count) {
        let fewest = fewest_marks(&solver, &game, most_marks);
        for (limit, planner) in planners.iter_mut().enumerate() {
            let said = match planner.find(&solver.query(), game.position()).unwrap() {
                Found::Plan(plan) => Some(plan.marks.len()),
                Found::Impossible => None,
                Found::Unknown => panic!("{game}: out of budget with {limit} marks"),
            };
            assert_eq!(said, fewest.filter(|&marks| marks <= limit), "{game} with {limit} marks");
        }
        needs_all |= fewest == Some(most_marks);
    }
    assert!(needs_all, "no position needs {most_marks} marks");
}

#[test]
fn up_to_two_marks_in_the_middle_game() {
    compare(22, 120, 2);
}

#[test]
fn up_to_three_marks_late_in_the_game() {
    compare(30, 1400, 3);
}
