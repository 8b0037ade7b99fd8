//! What each first move leads to, and which are traps.

use samok_bots::{Level, choose_unaided};
use samok_coach::{Mark, MarkKind};
use samok_rules::{Cell, Game};
use samok_solver::{Outcome, Score};
use samok_views::game::GameView;

use super::mirrored;

/// The levels whose moves stand in for people's, and how often each is asked in either direction.
const LEVELS: [u8; 3] = [2, 3, 4];
const SEEDS: u64 = 16;
/// A move that gives a result away is a trap if it has this share of the moves.
const TRAP_SHARE: f64 = 0.1;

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
        /// It gives a result away, and is often played.
        pub is_trap: bool,
    }

    /// The common traps, the likeliest first.
    pub struct Traps {
        pub traps: Vec<Trap>,
    }

    /// A game that ends with a slip, and the name of the lesson that punishes it.
    pub struct Trap {
        pub moves: String,
        pub lesson: String,
    }
}

/// The traps that `cargo xtask openings` has chosen.
pub fn traps() -> Traps {
    let rows =
        include_str!("../../repertoire/traps.txt").lines().filter_map(|row| row.split_once(' '));
    let trap = |(moves, lesson): (&str, &str)| Trap { moves: moves.into(), lesson: lesson.into() };
    Traps { traps: rows.map(trap).collect() }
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
        let outcome = score.outcome();
        let is_worse = scores.iter().any(|other| other.outcome() > outcome);
        let is_trap = is_worse && likely[cell.column().index()] >= TRAP_SHARE;
        let sign = match outcome {
            Outcome::Win => "+",
            Outcome::Draw => "=",
            Outcome::Loss => "−",
        };
        board.scene.label(cell, sign.to_owned());
        if outcome == Outcome::Win {
            board.scene.mark(Mark::new(cell, MarkKind::Focus, None));
        }
        OpeningMove { column: cell.column().number(), outcome, is_trap }
    };
    let moves = position.playable().iter().zip(&scores).map(describe).collect();
    Exploration { board, moves }
}
