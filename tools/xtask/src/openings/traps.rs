//! The slips that are commonest in the first moves, and that the coach can prove wrong.

use std::collections::BTreeMap;

use samok_coach::{Finding, Lesson, review_move};
use samok_learn::openings::canonical;
use samok_rules::{Game, Position};
use samok_solver::Solver;

use super::entries::likely_games;

const MOST_STONES: usize = 10;
/// Games that are rarer than this are not followed.
const LEAST_SHARE: f64 = 0.0002;
/// So that the list is not one trap many times over, it also has one slip of a position at most.
const MOST_OF_A_LESSON: usize = 2;

/// Each ends with the slip. The likeliest comes first.
pub(super) fn commonest(solver: &Solver) -> Vec<(Game, Lesson)> {
    let mut traps: Vec<(Game, f64, Lesson)> = Vec::new();
    let mut reached = vec![(Game::new(), 1.0)];
    for _ in 0..MOST_STONES {
        let mut next: BTreeMap<Position, (Game, f64)> = BTreeMap::new();
        for (game, share) in reached {
            for (longer, part) in likely_games(&game) {
                match lesson_of_slip(solver, &longer) {
                    Some(lesson) => traps.push((longer, share * part, lesson)),
                    None => {
                        next.entry(canonical(longer.position())).or_insert((longer, 0.0)).1 +=
                            share * part;
                    }
                }
            }
        }
        reached = next.into_values().filter(|&(_, share)| share >= LEAST_SHARE).collect();
    }
    traps.sort_by(|left, right| right.1.total_cmp(&left.1));
    let before = |game: &Game| game.truncated(game.columns().len() - 1).position();
    let mut chosen: Vec<(Game, Lesson)> = Vec::new();
    for (game, _, lesson) in traps {
        let has_room = chosen.iter().filter(|it| it.1 == lesson).count() < MOST_OF_A_LESSON;
        if has_room && chosen.iter().all(|it| before(&it.0) != before(&game)) {
            chosen.push((game, lesson));
        }
    }
    chosen
}

/// What the last move overlooked, if it is a slip that a short proof punishes.
fn lesson_of_slip(solver: &Solver, game: &Game) -> Option<Lesson> {
    let judged = review_move(&solver.query(), game.moves().last()?).ok()?;
    let punishes = |finding: &&Finding| matches!(finding, Finding::Proved(it) if it.is_reply());
    judged.findings.first().filter(|it| judged.mistake.is_some() && punishes(it))?.lesson()
}
