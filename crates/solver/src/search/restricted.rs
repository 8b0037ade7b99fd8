//! The game in which only some of one player's lines count as four.
//!
//! A node knows a position by its open lines, so leaving some out is all it takes.
//! The search and its table are the ordinary ones.

use samok_rules::{Line, Player, Position};

use super::node::Node;
use super::{Limits, Window, solve_windows};
use crate::{Solver, Stopped};

/// Whether `player` can force a win in an unfinished position if only `counted` are fours for them.
pub(crate) fn wins(
    solver: &Solver,
    limits: &Limits,
    (position, player): (Position, Player),
    counted: impl Iterator<Item = Line>,
) -> Result<bool, Stopped> {
    let root = Node::restricted(position, player, &counted.collect::<Vec<_>>());
    let is_mover = position.status().turn() == Some(player);
    let window = Window::new(root, &if is_mover { 0..=1 } else { -1..=0 });
    let score = solve_windows(solver, limits, &[window].into_iter().collect())?[0];
    Ok(if is_mover { score > 0 } else { score < 0 })
}
