//! The game in which only some of one player's lines count as four.
//!
//! A node knows a position by its open lines and threats, so leaving some out is all it takes.
//! The search and its table are the ordinary ones.

use samok_rules::{Direction, Line, Player, Position};

use super::bits::{BOTTOM, column_of, has_several, indices};
use super::instructions::{Kernel, Outlook, Portable};
use super::lines::{self, CELLS, THROUGH};
use super::negamax::Searcher;
use super::node::{Node, ground_bits};
use super::{Halt, Limits, answer, narrow};
use crate::{Solver, Stopped};

/// Whether `player` can force a win in an unfinished position if only `counted` are fours for them.
pub(crate) fn wins(
    solver: &Solver,
    limits: &Limits,
    (position, player): (Position, Player),
    counted: impl Iterator<Item = Line>,
) -> Result<bool, Stopped> {
    let is_mover = position.status().turn() == Some(player);
    let ply = position.ply() as i32 + i32::from(!is_mover);
    let root = restricted(Node::whole(position), ply, counted).settled();
    if root.wins_at_once() {
        return Ok(is_mover);
    }
    if root.moves == 0 {
        return Ok(!is_mover);
    }
    let (kernel, window) = (Restricted { ply }, if is_mover { 0..=1 } else { -1..=0 });
    let score = answer([narrow(&mut Searcher::new(solver, limits, None), kernel, root, &window)])?;
    Ok(if is_mover { score > 0 } else { score < 0 })
}

/// The node in which whoever moves at `ply` has only the `counted` lines.
fn restricted(mut node: Node, ply: i32, counted: impl Iterator<Item = Line>) -> Node {
    let (own, other) = if node.ply == ply {
        (&mut node.mover, node.opponent)
    } else {
        (&mut node.opponent, node.mover)
    };
    let (mut ground, mut open) = (0, 0);
    own.threats = 0;
    for line in counted.filter(|line| line.cells().bits() & other.stones == 0) {
        let cells = line.cells().bits();
        if !has_several(cells & !own.stones) {
            own.threats |= cells & !own.stones;
        }
        if line.direction() == Direction::Vertical && cells & BOTTOM != 0 {
            ground |= 0xff << cells.trailing_zeros();
        } else {
            open |= indices(cells).fold(!0, |shared, cell| shared & THROUGH[cell]);
        }
    }
    own.lines = open & !lines::union(&THROUGH, own.threats);
    node.ground &= ground | !ground_bits(ply);
    node
}

/// Finds the threats of whoever moves at `ply` from their lines, since their stones would show more.
#[derive(Clone, Copy)]
struct Restricted {
    ply: i32,
}

impl Kernel for Restricted {
    #[inline(always)]
    fn look_ahead(self, node: &Node) -> Option<Outlook> {
        if (node.ply ^ self.ply) & 1 == 1 {
            return Portable.look_ahead(node);
        }
        Outlook::by_move(node, |cell| {
            let missing = !(node.mover.stones | 1 << cell);
            let mut threats = node.mover.threats;
            for line in indices(node.mover.lines & THROUGH[cell]) {
                if !has_several(CELLS[line] & missing) {
                    threats |= CELLS[line] & missing;
                }
            }
            let ground = node.ground & ground_bits(node.ply) & column_of(cell) << 2;
            let is_third_of_ground_line = ground != 0 && cell % 8 == 2;
            threats | u64::from(is_third_of_ground_line) << (cell + 1)
        })
    }

    fn search(self, searcher: &mut Searcher, node: &Node, beta: i32) -> Result<i32, Halt> {
        searcher.search(self, node, beta)
    }
}
