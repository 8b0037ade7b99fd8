//! How far the first positions of the repertoire carry a learner against level 4.

use anyhow::{Context, Result};
use samok_bots::{Level, choose_unaided};
use samok_coach::Coach;
use samok_learn::openings::{Repertoire, canonical, is_forced};
use samok_rules::{Column, Game, Player};
use samok_solver::{Outcome, Solver};

use super::lines::has_plan;

const KNOWN: [usize; 4] = [0, 25, 50, 100];
/// Where memory ends, the learner plays as level 3 does.
const LEARNER: Level = Level::ALL[2];
const OPPONENT: Level = Level::ALL[3];
const CHECKED_PLY: usize = 12;

#[derive(Default)]
struct Tally {
    remembered: u32,
    plans: u32,
    winning: u32,
    half_points: u32,
}

/// Prints a Markdown table. Yellow meets each of the six wrong starts in turn.
pub(super) fn print(solver: &Solver, repertoire: &Repertoire, games: u32) -> Result<()> {
    let mut coach = Coach::new()?;
    println!(
        "| side | positions | moves from memory | reach a plan | winning at 12 stones | score |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (learner, side) in Player::ALL.into_iter().zip(["Red", "Yellow"]) {
        let positions = repertoire.positions(learner);
        for count in KNOWN {
            let known = &positions[..count.min(positions.len())];
            let (mut tally, mut seeds) = (Tally::default(), fastrand::Rng::with_seed(1));
            let starts = Column::ALL.into_iter().filter(|&column| column != Column::D).cycle();
            for start in starts.take(games as usize) {
                let mut game = Game::from_columns((learner == Player::Two).then_some(start))?;
                let (seed, mut is_in_book, mut checked) = (seeds.u64(..), count > 0, None);
                while let Some(mover) = game.status().turn() {
                    let position = game.position();
                    let is_known = mover == learner && known.contains(&canonical(position));
                    let recalled = repertoire.answer(position).filter(|_| is_known);
                    let level = if mover == learner { LEARNER } else { OPPONENT };
                    let column = recalled.or_else(|| choose_unaided(&game, level, seed));
                    game.play(column.context("no move in an unfinished game")?)?;
                    tally.remembered += u32::from(is_known);
                    is_in_book &= mover != learner || is_known || is_forced(position);
                    if is_in_book && mover == learner && has_plan(solver, &mut coach, &game) {
                        (tally.plans, is_in_book) = (tally.plans + 1, false);
                    }
                    if game.columns().len() == CHECKED_PLY && !game.status().is_over() {
                        let wanted =
                            if learner == Player::One { Outcome::Win } else { Outcome::Loss };
                        checked = Some(solver.outcome(game.position()) == wanted);
                    }
                }
                let winner = game.status().winner();
                tally.winning += u32::from(checked.unwrap_or(winner == Some(learner)));
                tally.half_points += winner.map_or(1, |winner| 2 * u32::from(winner == learner));
            }
            let mean = |total: u32| f64::from(total) / f64::from(games);
            println!(
                "| {side} | {count} | {:.1} | {:.0}% | {:.0}% | {:.0}% |",
                mean(tally.remembered),
                100.0 * mean(tally.plans),
                100.0 * mean(tally.winning),
                50.0 * mean(tally.half_points),
            );
        }
    }
    Ok(())
}
