//! How a position tends to end between people.
//!
//! It is a weighted sum of traits, squeezed between 0 and 1. The weights are fitted to simulated
//! games by `cargo xtask chances`.

// The fitting tool reaches some of these, through a feature.
#![allow(unreachable_pub)]

mod weights;

use samok_rules::{Cells, Direction, Line, Player, Position, Status};
use samok_solver::{Outcome, Score};

use crate::board::{Board, all_above, only};

/// A win in so many moves or fewer is a trait of its own, since people find the short ones.
const WIN_LENGTHS: [usize; 8] = [1, 2, 3, 4, 6, 9, 13, 21];
const SHAPES: usize = 11;
/// Each length for the mover and for the non-mover, then whose turn it is and each player's shapes,
/// once for the opening and once for the endgame.
pub const TRAITS: usize = 2 * WIN_LENGTHS.len() + 2 * (2 + 2 * SHAPES);

/// An estimate of a player's share of the result between people: 1 for a win, and a half for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "f64"))]
pub struct Chances(u16);

impl From<Chances> for f64 {
    fn from(chances: Chances) -> Self {
        Self::from(chances.0) / Self::from(Chances::WHOLE)
    }
}

impl Chances {
    const WHOLE: u16 = 1000;
    /// While a game goes on, anyone can slip.
    const LEAST: u16 = 10;

    /// Player 1's chances in a position with this exact score. Once the game is over, its result.
    pub fn of(position: Position, score: Score) -> Self {
        match position.status() {
            Status::Won(Player::One) => Self(Self::WHOLE),
            Status::Won(Player::Two) => Self(0),
            Status::Draw => Self(Self::WHOLE / 2),
            Status::Turn(_) => {
                let share = estimate(&traits(position, score), &weights::WEIGHTS);
                let thousandths = (share * f32::from(Self::WHOLE)).round() as u16;
                Self(thousandths.clamp(Self::LEAST, Self::WHOLE - Self::LEAST))
            }
        }
    }

    /// Player 1's chances, as `player` has them.
    #[must_use]
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::One { self } else { Self(Self::WHOLE - self.0) }
    }

    /// From 0 to 1000.
    pub const fn thousandths(self) -> u16 {
        self.0
    }

    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        ((self.0 + 5) / 10) as u8
    }
}

/// Player 1's share. It uses only arithmetic that every processor rounds alike.
pub fn estimate(traits: &[f32; TRAITS], weights: &[f32; TRAITS]) -> f32 {
    let sum: f32 = traits.iter().zip(weights).map(|(value, weight)| value * weight).sum();
    0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt()
}

/// What the estimate knows of an unfinished position with this exact score.
pub fn traits(position: Position, score: Score) -> [f32; TRAITS] {
    let mover = Player::ALL[position.ply() % 2];
    let mut traits = [0.0; TRAITS];
    let (exact, rest) = traits.split_at_mut(2 * WIN_LENGTHS.len());
    if let Some(moves) = score.winner_moves(position) {
        let mover_wins = score.outcome() == Outcome::Win;
        let length = WIN_LENGTHS.iter().filter(|&&most| most < moves).count();
        let one_wins = mover_wins == (mover == Player::One);
        exact[2 * length + usize::from(mover_wins)] = if one_wins { 1.0 } else { -1.0 };
    }

    // A threat that is blocked at once would make the graph jump and fall back.
    let mut board = Board::new(position, mover);
    while let Some(block) = only(board.wins(board.non_mover())).filter(|_| !board.can_win()) {
        board = board.after(block);
    }
    let turn = Player::ALL.map(|player| usize::from(board.mover == player));
    let counts = turn.into_iter().chain(Player::ALL.into_iter().flat_map(|it| shapes(board, it)));
    let lateness = board.ply() as f32 / Cells::ALL.len() as f32;
    for (pair, count) in rest.as_chunks_mut().0.iter_mut().zip(counts) {
        *pair = [count as f32 * (1.0 - lateness), count as f32 * lateness];
    }
    traits
}

/// How many threats and begun lines of each sort a player has.
fn shapes(board: Board, player: Player) -> [usize; SHAPES] {
    let (waiting, own_rows) = (board.waiting(player), player.own_rows());
    let undercut = waiting & all_above(board.threats[player.opponent()]);
    let good = (waiting - undercut) & own_rows;
    let (mut level_pairs, mut upright_pairs, mut diagonal_pairs, mut begun) = ([0; 2], 0, 0, 0);
    for line in Line::within(!board.stones[player.opponent()]) {
        match ((line.cells() & board.stones[player]).len(), line.direction()) {
            (2, Direction::Horizontal) => {
                level_pairs[usize::from((line.cells() & own_rows).is_empty())] += 1;
            }
            (2, Direction::Vertical) => upright_pairs += 1,
            (2, _) => diagonal_pairs += 1,
            (1, direction) if direction != Direction::Vertical => begun += 1,
            _ => {}
        }
    }
    [
        usize::from(!good.is_empty()),
        good.len(),
        (waiting - undercut - own_rows).len(),
        undercut.len(),
        (board.threats[player] & board.threats[player].above()).len(),
        (waiting & board.playable.above()).len(),
        level_pairs[0],
        level_pairs[1],
        upright_pairs,
        diagonal_pairs,
        begun,
    ]
}
