//! Finds the simplest [`Proof`]: the player's moves that leave no choice, then an ending.
//!
//! It never asks the solver, so a proof stands by itself.

mod endings;
mod exhaustive;
mod follow_up;

use samok_rules::{Cell, Player};

pub(crate) use self::endings::open_three;
pub(crate) use self::exhaustive::{attack, hold, wins_within};
use crate::board::{Board, centre_first, only};
use crate::{Ending, Goal, Proof, Role, Stone};

/// The most moves that a proof names for its player, if it ends in threats that cannot be met.
const LONGEST_CHAIN: usize = 7;
/// The same, if its ending takes some thought of its own.
const LONGEST_LEAD: usize = 4;
/// The least [`effort`] that an ending takes: the opponent's move, then the four.
const EASIEST_ENDING: usize = 2;
/// How many lines are followed at once. No line of three moves is ever dropped.
const WIDEST: usize = 7 * 7 * 7;

/// The stones that a proof names before its ending, and the board after them.
#[derive(Clone)]
struct Lead {
    stones: Vec<Stone>,
    board: Board,
}

impl Lead {
    fn then(mut self, stone: Stone) -> Self {
        self.stones.push(stone);
        Self { board: self.board.after(stone.cell), ..self }
    }

    /// Each safe move of the player's added.
    fn branches(self) -> impl Iterator<Item = Self> {
        let board = self.board;
        centre_first(board.safe()).map(move |cell| self.clone().then(board.stone(cell)))
    }

    /// The opponent's reply added, if they have no choice.
    fn forced(self) -> Option<Self> {
        let stone = self.board.stone(only(self.board.safe())?);
        let role = if stone.role == Role::Block { Role::Block } else { Role::OnlyMove };
        Some(self.then(Stone { role, ..stone }))
    }
}

/// A proof for the player who is not to move, whatever the mover does.
pub(crate) fn for_non_mover(board: Board, goal: Goal) -> Option<Proof> {
    search(board.non_mover(), goal, 0, vec![Lead { stones: Vec::new(), board }])
}

/// A proof for the mover that starts with a move that does not make four.
pub(crate) fn for_move(board: Board, cell: Cell, goal: Goal) -> Option<Proof> {
    let lead = Lead { stones: Vec::new(), board }.then(board.stone(cell));
    search(board.mover, goal, 1, vec![lead])
}

/// A proof for the mover's opponent after a move, unless they can just make four.
pub(crate) fn against_move(board: Board, cell: Cell, goal: Goal) -> Option<Proof> {
    let given = Stone { player: board.mover, cell, role: Role::Given };
    let lead = Lead { stones: Vec::new(), board }.then(given);
    if lead.board.can_win() {
        return None;
    }
    search(board.non_mover(), goal, 1, lead.branches().collect())
}

/// Lengthens the leads one forced exchange at a time, and keeps the proof that is easiest to follow.
/// Each of `leads` has `named` moves of the player's, and the opponent to move.
fn search(player: Player, goal: Goal, named: usize, mut leads: Vec<Lead>) -> Option<Proof> {
    let mut best: Option<Proof> = None;
    for named in named..=LONGEST_CHAIN {
        leads.retain(|lead| !lead.board.can_win());
        for Lead { stones, board } in &leads {
            let Some(ending) = endings::find(*board, goal, named) else { continue };
            let proof = Proof { player, stones: stones.clone(), ending };
            if best.as_ref().is_none_or(|best| effort(&proof) < effort(best)) {
                best = Some(proof);
            }
        }
        let hopeless = goal == Goal::Draw && named == LONGEST_LEAD;
        // A proof from the next round names one more move of the player's, with a reply between
        // each two, and its ending takes two plies at least. None can be easier than that.
        let next_round_stones = 2 * (named + 1) - 1;
        let unbeatable = |best: &Proof| effort(best) <= next_round_stones + EASIEST_ENDING;
        if hopeless || best.as_ref().is_some_and(unbeatable) {
            break;
        }
        let forced = leads.into_iter().filter_map(Lead::forced);
        leads = forced.flat_map(Lead::branches).take(WIDEST).collect();
    }
    best
}

/// How hard a proof is to follow, in plies to read. A count or a follow-up is read as a whole, so its
/// cost is capped at that of an eight-ply line, and one more for each pair of cells to remember.
pub(crate) fn effort(proof: &Proof) -> usize {
    proof.stones.len()
        + match &proof.ending {
            Ending::DoubleThreat { .. }
            | Ending::StackedThreats { .. }
            | Ending::NoSafeMove { .. }
            | Ending::NoLineLeft => EASIEST_ENDING,
            Ending::ShortWin { moves, .. } => 2 * moves + 1,
            Ending::SafeMoves { safe, .. } => (safe.len() + 2).min(8),
            Ending::FollowUp(follow_up) => 8 + follow_up.pairs.len(),
            Ending::ShortDraw { line } => line.len() + 3,
        }
}
