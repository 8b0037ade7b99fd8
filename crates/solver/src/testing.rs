//! A plain minimax that shares nothing with the search, and positions to hold it against.

use std::collections::HashMap;
use std::sync::LazyLock;

use samok_rules::{Column, Position, Status};

/// A position with this many stones, from random play that never makes or allows four.
pub(crate) fn quiet_position(rng: &mut fastrand::Rng, ply: usize) -> Position {
    quiet_position_off(rng, ply, 0)
}

/// The same with none of its stones on the `avoided` cells, given as bits.
pub(crate) fn quiet_position_off(rng: &mut fastrand::Rng, ply: usize, avoided: u64) -> Position {
    let mut position = Position::new();
    while position.ply() < ply {
        let is_quiet = |child: &Position| {
            child
                .status()
                .turn()
                .is_some_and(|mover| (child.threats(mover) & child.playable()).is_empty())
        };
        let children: Vec<_> = position
            .children()
            .map(|(_, child)| child)
            .filter(|child| child.occupied().bits() & avoided == 0)
            .filter(is_quiet)
            .collect();
        position = rng.choice(children).unwrap_or_default();
    }
    position
}

pub(crate) fn minimax(position: Position, scores: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&score) = scores.get(&position) {
        return score;
    }
    let score = match position.status() {
        Status::Draw => return 0,
        Status::Won(winner) => return position.stones(winner).len() as i32 - 22,
        Status::Turn(_) => {
            let children =
                || Column::ALL.into_iter().filter_map(|column| position.after(column).ok());
            match children().find(|child| child.status().winner().is_some()) {
                Some(won) => -minimax(won, scores),
                None => children().map(|child| -minimax(child, scores)).max().unwrap(),
            }
        }
    };
    scores.insert(position, score);
    score
}

/// Some hundred thousand unfinished positions with 22 stones or more, and their scores.
pub(crate) static SOLVED: LazyLock<Vec<(Position, i32)>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut scores = HashMap::new();
    for ply in [22; 4].into_iter().chain([25; 40]).chain([28; 400]) {
        minimax(quiet_position(&mut rng, ply), &mut scores);
    }
    let mut solved: Vec<_> = scores.into_iter().collect();
    solved.sort_unstable();
    solved
});
