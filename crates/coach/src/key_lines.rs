//! A win that is shown by the few lines that it needs, and what makes them enough.

use samok_rules::{Cell, Cells, Line, Player, Position};

use crate::board::{Board, all_above, all_below};

/// The search for a defence that passes gives up after so many positions, and then claims nothing.
const MOST_POSITIONS: u32 = 30_000;
const REMEMBERED: usize = 4093;

/// In `position`, `player` can force a win even if only `lines` count as four for them, while the
/// opponent keeps every line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLines {
    /// The winner.
    pub player: Player,
    /// One to five lines, none of which can be left out (after the `missed` move, if there is one).
    pub lines: Vec<Line>,
    /// The board, or the board after `played`.
    pub position: Position,
    /// The move that was asked about, if the claim is about the position after it.
    pub played: Option<Cell>,
    /// In a review: a better move of `player`'s, with which these lines would have won. The last
    /// two fields are then about the position after it.
    pub missed: Option<Cell>,
    /// In a review: a better move of the opponent's that lies on one of the lines.
    pub cut: Option<Cell>,
    /// If set, the opponent loses by having to move: by passing they could stop all the lines.
    pub is_zugzwang: bool,
    /// The most telling fact about the empty cells of the lines.
    pub clue: Option<Clue>,
}

/// A fact about the empty cells of some [`KeyLines`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Clue {
    /// `cell` lies somewhere under `threat`, a winning cell of the opponent.
    Undercuts { cell: Cell, threat: Cell },
    /// `cell` is not playable yet, and is on the winner's rows: odd for Player 1, even for Player 2.
    OwnRow { cell: Cell },
    /// `upper` is directly above `lower`, and no line has both.
    Stacked { lower: Cell, upper: Cell },
}

impl KeyLines {
    /// The claim about `position`, with no move.
    pub(crate) fn new(position: Position, player: Player, lines: Vec<Line>) -> Self {
        let board = Board::new(position, Player::ALL[position.ply() % 2]);
        let is_zugzwang = Passing::holds(board, player, &lines);
        let clue = clue(board, player, &lines, is_zugzwang);
        Self { player, lines, position, played: None, missed: None, cut: None, is_zugzwang, clue }
    }

    /// The cells that the lines still lack.
    pub fn empty_cells(&self) -> Cells {
        union(&self.lines) - self.position.occupied()
    }
}

fn union(lines: &[Line]) -> Cells {
    lines.iter().fold(Cells::EMPTY, |cells, line| cells | line.cells())
}

fn clue(board: Board, player: Player, lines: &[Line], is_zugzwang: bool) -> Option<Clue> {
    let empty = |line: &Line| line.cells() & board.empty();
    // The line that is nearest to four says most.
    let nearest = |cells: Cells| {
        let crossing = lines.iter().map(empty).filter(|&lacking| !(lacking & cells).is_empty());
        (crossing.min_by_key(|lacking| lacking.len())? & cells).first()
    };
    let waiting = (union(lines) & board.empty()) - board.playable;
    let theirs = board.threats[player.opponent()];
    let undercuts = || {
        let threat = (theirs & all_above(waiting & board.threats[player])).first()?;
        let cell = (waiting & board.threats[player] & Cells::column(threat.column())).first()?;
        Some(Clue::Undercuts { cell, threat })
    };
    let own_row = || {
        let cell = nearest((waiting & player.own_rows()) - all_above(theirs))?;
        Some(Clue::OwnRow { cell })
    };
    let stacked = || {
        let pairs = lines.iter().map(|line| empty(line).below() - line.cells());
        let lowers = pairs.fold(Cells::EMPTY, |all, cells| all | cells);
        let upright = lines.iter().map(|line| line.cells() & line.cells().below());
        let lowers = upright.fold(lowers, |all, cells| all - cells);
        let lower = nearest(lowers & union(lines) & board.empty())?;
        Some(Clue::Stacked { lower, upper: lower.above()? })
    };
    if is_zugzwang { undercuts().or_else(own_row).or_else(stacked) } else { stacked() }
}

/// A game in which the defender may pass, and only takes cells of the attacker's lines.
/// The defender's own fours are left out, so a defence that holds here holds all the more with them.
struct Passing<'a> {
    lines: &'a [Line],
    positions: u32,
    /// Positions in which the defence is known to hold. Zero is none.
    held: Vec<u64>,
}

impl Passing<'_> {
    fn holds(board: Board, attacker: Player, lines: &[Line]) -> bool {
        let mut game = Passing { lines, positions: 0, held: vec![0; REMEMBERED] };
        let (empty, open) = (board.empty(), (1 << lines.len()) - 1);
        if board.mover == attacker {
            game.withstands(empty, open)
        } else {
            game.defends(empty, open)
        }
    }

    /// The lines of `open`, which has a bit for each one without a stone of the defender's.
    fn open(&self, open: u8) -> impl Iterator<Item = (u8, Cells)> + use<'_> {
        let lines = self.lines.iter().enumerate().map(|(index, line)| (1 << index, line.cells()));
        lines.filter(move |(bit, _)| open & bit != 0)
    }

    /// The defender is to move.
    fn defends(&mut self, empty: Cells, open: u8) -> bool {
        let playable = empty - empty.above();
        let wanted = self.open(open).fold(Cells::EMPTY, |all, (_, cells)| all | cells);
        let cuts = (playable & wanted).iter().any(|cell| {
            let kept = self.open(open).filter(|(_, cells)| !cells.contains(cell));
            let kept = kept.fold(0, |kept, (bit, _)| kept | bit);
            self.withstands(empty - cell.into(), kept)
        });
        cuts || self.withstands(empty, open)
    }

    /// The attacker is to move. A stone that is under none of the open lines would be a pass.
    fn withstands(&mut self, empty: Cells, open: u8) -> bool {
        let wanted = self.open(open).fold(Cells::EMPTY, |all, (_, cells)| all | cells) & empty;
        let relevant = empty & (wanted | all_below(wanted));
        let playable = relevant - empty.above();
        let wins = |(_, cells): (u8, Cells)| {
            let lacking = cells & empty;
            lacking.len() <= 1 && (lacking - playable).is_empty()
        };
        if self.open(open).any(wins) {
            return false;
        }
        let key = relevant.bits() | u64::from(open) << 56;
        let slot = (key % REMEMBERED as u64) as usize;
        if open == 0 || self.held[slot] == key {
            return true;
        }
        self.positions += 1;
        let holds = self.positions < MOST_POSITIONS
            && playable.iter().all(|cell| self.defends(empty - cell.into(), open));
        if holds {
            self.held[slot] = key;
        }
        holds
    }
}
