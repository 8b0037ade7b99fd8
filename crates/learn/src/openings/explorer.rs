//! What each first move leads to, and how often it is played.

use samok_bots::{Level, choose_unaided};
use samok_coach::{Chances, Mark, MarkKind, is_slip};
use samok_rules::{Cell, Game};
use samok_solver::{Outcome, Score};
use samok_views::game::GameView;

use super::mirrored;

/// The levels whose moves stand in for people's, and how often each is asked in either direction.
const LEVELS: [u8; 3] = [2, 3, 4];
const SEEDS: u64 = 16;
/// A slip that is played at least this often, in percent, is a trap.
const TRAP_PERCENT: u8 = 10;

views! {
    /// A position with each of its moves.
    pub struct Exploration {
        pub board: GameView,
        /// From the left.
        pub moves: Vec<OpeningMove>,
    }

    /// One move, for the player who plays it.
    pub struct OpeningMove {
        pub column: u8,
        pub outcome: Outcome,
        /// The chances between people after it, and how often it is played, both in percent.
        pub chances: u8,
        pub likely: u8,
        /// It is a slip, and a common one.
        pub is_trap: bool,
    }
}

/// The share of each column in the moves of the levels that err as people do.
pub fn likely_moves(game: &Game) -> [f64; 7] {
    let (mirror, mut counts) = (mirrored(game), [0_u32; 7]);
    for level in LEVELS.into_iter().filter_map(Level::from_number) {
        for seed in 0..SEEDS {
            let reflected = choose_unaided(&mirror, level, seed).map(|column| column.mirrored());
            for column in choose_unaided(game, level, seed).into_iter().chain(reflected) {
                counts[column.index()] += 1;
            }
        }
    }
    let total = counts.iter().sum::<u32>().max(1);
    counts.map(|count| f64::from(count) / f64::from(total))
}

/// The position after a game, given the exact score of each legal column from the left.
pub fn explore(game: &Game, scores: &[i8]) -> Exploration {
    let (position, likely) = (game.position(), likely_moves(game));
    let scores: Vec<Score> = scores.iter().filter_map(|&value| Score::from_value(value)).collect();
    let mut board = GameView::of(game);
    let describe = |(cell, &score): (Cell, &Score)| {
        let (after, mover) = (position.after(cell.column()).ok()?, game.status().turn()?);
        let likely = (100.0 * likely[cell.column().index()]).round() as u8;
        let is_trap = likely >= TRAP_PERCENT && is_slip(*scores.iter().max()?, score);
        let outcome = score.outcome();
        let sign = match outcome {
            Outcome::Win => "+",
            Outcome::Draw => "=",
            Outcome::Loss => "−",
        };
        board.scene.label(cell, sign.to_owned());
        if outcome == Outcome::Win {
            board.scene.mark(Mark::new(cell, MarkKind::Focus, None));
        }
        let chances = Chances::of(after, -score).for_player(mover).percent();
        Some(OpeningMove { column: cell.column().number(), outcome, chances, likely, is_trap })
    };
    let moves = position.playable().iter().zip(&scores).filter_map(describe).collect();
    Exploration { board, moves }
}
