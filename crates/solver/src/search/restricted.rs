//! The game in which only some of one player's lines count as four.
//!
//! A node knows a position by its open lines, so leaving some out is all it takes.
//! The search and its table are the ordinary ones.

use samok_rules::{Line, Player, Position};

use super::negamax::Searcher;
use super::node::Node;
use super::{Expected, Limits, Lines, Role, answer, lines};
use crate::{Solver, Stopped};

/// Whether a player can force a win with some lines, and which lines that rests on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trial {
    pub(crate) wins: bool,
    /// The lines that the win needs, or that the defence fears.
    telling: Lines,
    position: Position,
}

impl Trial {
    /// Whether a win may be lost without this open line, or a defence may fail against it.
    pub(crate) fn rests_on(&self, line: Line) -> bool {
        let occupied = self.position.occupied().bits();
        let bits = lines::bits_of(line, occupied);
        // A proof does not name the lines that make threats, or that have no bit yet.
        bits == 0 || bits & self.telling != 0 || (line.cells().bits() & !occupied).is_power_of_two()
    }
}

/// Searches an unfinished position on one thread, with only `counted` as fours for `player`.
pub(crate) fn try_lines(
    solver: &Solver,
    limits: &Limits,
    (position, player): (Position, Player),
    counted: &[Line],
) -> Result<Trial, Stopped> {
    let root = Node::restricted(position, player, counted);
    let is_mover = position.status().turn() == Some(player);
    if root.wins_at_once() || root.moves == 0 {
        return Ok(Trial { wins: root.wins_at_once() == is_mover, telling: 0, position });
    }
    let mut near = solver.table.claim_near();
    let near = near.as_mut().map_or(&mut [][..], |words| words);
    let mut searcher = Searcher::new(solver, near, limits, None).keeping_near();
    let searched = searcher.visit(solver.instructions, &root, is_mover.into(), Expected::Cutoff);
    let verdict = answer([searched])?;
    let wins = (verdict.prover == Role::Mover) == is_mover;
    let telling = if wins { verdict.proof.needs } else { verdict.proof.fears };
    Ok(Trial { wins, telling, position })
}
