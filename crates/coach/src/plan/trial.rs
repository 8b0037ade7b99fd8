//! The routine, played against every defence. It never asks the solver, so a plan stands by itself.

use samok_rules::{Cell, Cells, Row};
use samok_solver::{Query, Stopped};

use super::routine::{self, Options};
use super::{Goal, Marks, Step};
use crate::board::Board;

const TABLE_BITS: u32 = 17;
const POSITIONS_BETWEEN_POLLS: u64 = 4096;

pub(super) enum Verdict {
    Holds,
    /// The stones of a game in which the goal is missed, or must be, from the opponent's first.
    Refuted(Vec<Cell>),
    /// The positions ran out.
    Open,
}

/// Positions, with the opponent to move, from which the marks on trial are known to hold.
#[derive(Debug, Default)]
pub(super) struct Table {
    keys: Vec<[u64; 2]>,
    /// Tells the keys of this trial from those of earlier ones. It fills the keys' spare byte.
    stamp: u8,
}

impl Table {
    fn forget(&mut self) {
        if self.stamp == u8::MAX || self.keys.is_empty() {
            self.keys = vec![[0; 2]; 1 << TABLE_BITS];
            self.stamp = 0;
        }
        self.stamp += 1;
    }
}

pub(super) struct Trial<'a> {
    pub(super) query: &'a Query<'a>,
    pub(super) table: &'a mut Table,
    pub(super) goal: Goal,
    pub(super) marks: &'a Marks,
    /// How many more positions it may look at.
    pub(super) positions: u64,
    /// Shuffles the replies. Refutations that differ teach far more than those that are alike.
    pub(super) seed: u64,
}

/// Why a trial ends before every defence has been met.
enum Halt {
    /// The refutation, from its end.
    Refuted(Vec<Cell>),
    Open,
    Stopped(Stopped),
}

impl Halt {
    const MISSED: Self = Self::Refuted(Vec::new());

    fn after(mut self, stone: Cell) -> Self {
        if let Self::Refuted(line) = &mut self {
            line.push(stone);
        }
        self
    }
}

fn mixed(bits: u64) -> u64 {
    (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Trial<'_> {
    /// Tries the marks from a board with the opponent to move.
    pub(super) fn run(&mut self, board: Board) -> Result<Verdict, Stopped> {
        self.table.forget();
        match self.withstands(board) {
            Ok(()) => Ok(Verdict::Holds),
            Err(Halt::Refuted(line)) => Ok(Verdict::Refuted(line.into_iter().rev().collect())),
            Err(Halt::Open) => Ok(Verdict::Open),
            Err(Halt::Stopped(stopped)) => Err(stopped),
        }
    }

    /// The opponent is to move.
    fn withstands(&mut self, board: Board) -> Result<(), Halt> {
        let empty = board.empty();
        let open = |player| (board.stones[player] | empty).in_four();
        let (theirs, own) = (open(board.mover), open(board.non_mover()));
        if board.can_win() || self.goal == Goal::Win && own.is_empty() {
            return Err(Halt::MISSED);
        }
        if self.goal == Goal::Draw && theirs.is_empty() {
            return Ok(());
        }
        // Whose a stone is matters only on an open line, so many endings share a key.
        let heights = (!empty).bits() + Cells::row(Row::First).bits();
        let (own, theirs) = (heights | (own - empty).bits(), (theirs - empty).bits());
        let (key, hash) =
            ([own, theirs | u64::from(self.table.stamp) << 56], mixed(mixed(own) ^ theirs));
        let slot = (hash >> (64 - TABLE_BITS)) as usize;
        if self.table.keys[slot] != key {
            // Any other reply lets step 1 make four.
            let replies = board.safe();
            let later = Cells::from_bits((1 << (8 * ((mixed(hash ^ self.seed) >> 32) % 7))) - 1);
            for reply in (replies - later).iter().chain(replies & later) {
                self.answers(board.after(reply), reply).map_err(|halt| halt.after(reply))?;
            }
            self.table.keys[slot] = key;
        }
        Ok(())
    }

    /// The player is to move.
    fn answers(&mut self, board: Board, last: Cell) -> Result<(), Halt> {
        if board.playable.is_empty() {
            return if self.goal == Goal::Draw { Ok(()) } else { Err(Halt::MISSED) };
        }
        self.positions = self.positions.checked_sub(1).ok_or(Halt::Open)?;
        if self.positions.is_multiple_of(POSITIONS_BETWEEN_POLLS) {
            self.query.check().map_err(Halt::Stopped)?;
        }
        match routine::urgent(board) {
            Some((cells, Step::Block)) => {
                return cells.iter().try_for_each(|cell| self.plays(cell, board.after(cell)));
            }
            Some(_) => return Ok(()),
            None => {}
        }
        // The end of step 4 costs most, so only the cells that the later steps choose are put to it.
        let mut options = Options::new(board, last.into());
        while !options.left.is_empty() {
            let (cells, _) = options.choose(self.marks);
            let mut is_answered = false;
            for (cell, next) in cells.iter().map(|cell| (cell, board.after(cell))) {
                if next.double_threats().is_empty() {
                    self.plays(cell, next)?;
                    is_answered = true;
                }
            }
            if is_answered {
                return Ok(());
            }
            options.left -= cells;
        }
        Err(Halt::MISSED)
    }

    fn plays(&mut self, cell: Cell, next: Board) -> Result<(), Halt> {
        self.withstands(next).map_err(|halt| halt.after(cell))
    }
}
