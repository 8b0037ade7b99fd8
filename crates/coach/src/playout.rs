//! A line of play, cut into the few beats that a person can follow.

use samok_rules::{Cell, Cells, Column, Line, Player, Position};
use samok_solver::{Query, Stopped};

use crate::board::Board;
use crate::prover::open_three;
use crate::{Role, Stone};

/// Of a longer chain, the first threats share one beat.
const MOST_FORCING_BEATS: usize = 2;

/// Stones played in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    /// The stones, in order.
    pub stones: Vec<Stone>,
    /// The board before each of them.
    boards: Vec<Board>,
    end: Position,
}

/// How a [`Playout`] is won. In all but the last two, the loser has no say after its first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    /// The winner's first stone makes four.
    Four,
    /// It makes three in a row with both ends open.
    OpenThree,
    /// It makes any other two playable winning cells.
    DoubleThreat,
    /// It makes one, with another directly above.
    StackedThreats,
    /// Every stone of the winner's threatens four.
    Chain,
    /// The loser is left with no safe move.
    Zugzwang,
    /// Quiet moves build lines that cannot all be stopped.
    Lines,
}

/// Some stones of a [`Playout`] that one sentence can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    /// What happens in it.
    pub kind: BeatKind,
    /// How many of the playout's stones are on the board after it.
    pub stones: usize,
    /// The winner's lines that it is about.
    pub lines: Vec<Line>,
}

/// What happens in a [`Beat`]. Those from `Four` on end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BeatKind {
    /// By its end the winner has three stones of the line that wins.
    Builds,
    /// Stones go by, with nothing in them to stop at.
    GoesOn,
    /// The same, and after them the loser has no safe move.
    RunsOut,
    /// The winner threatens four and the loser blocks, once or more.
    Forces,
    /// The winner gets one playable winning cell,
    Threatens,
    /// or two,
    Doubles,
    /// or one with another directly above it.
    Stacks,
    /// The winner's first stone makes four.
    Four,
    /// The loser leaves the one threat unblocked.
    Unblocked,
    /// The loser cannot block two.
    BlocksOne,
    /// The loser's block opens the cell above it.
    BlockOpens,
    /// The loser plays under a winning cell,
    PlaysUnder,
    /// or has no other move.
    MustPlayUnder,
    /// Nobody makes four.
    Fills,
}

impl Way {
    /// Whether the win takes quiet moves, so that a playout is only one example of it.
    pub const fn is_slow(self) -> bool {
        matches!(self, Self::Zugzwang | Self::Lines)
    }
}

impl BeatKind {
    /// Whether it is an ending that the loser could have put off just by looking.
    pub const fn is_oversight(self) -> bool {
        matches!(self, Self::Unblocked | Self::PlaysUnder)
    }
}

impl Playout {
    /// These cells in turn from a position, as far as they can be played.
    pub fn of(start: Position, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut playout = Self { stones: Vec::new(), boards: Vec::new(), end: start };
        cells.into_iter().for_each(|cell| playout.play(cell.column()));
        playout
    }

    /// The same with perfect play after it, to the end of the game.
    pub fn perfected(mut self, query: &Query) -> Result<Self, Stopped> {
        if !self.end.status().is_over() {
            query.best_line(self.end)?.into_iter().for_each(|column| self.play(column));
        }
        Ok(self)
    }

    fn play(&mut self, column: Column) {
        let now = self.end;
        if let (Some(mover), Ok(cell), Ok(next)) =
            (now.status().turn(), now.landing(column), now.after(column))
        {
            let board = Board::new(now, mover);
            self.stones.push(board.stone(cell));
            self.boards.push(board);
            self.end = next;
        }
    }

    /// Who makes four at its end, if anyone does.
    pub fn winner(&self) -> Option<Player> {
        self.stones.last().filter(|last| last.role == Role::Four).map(|last| last.player)
    }

    /// How it is won, unless it is a draw.
    pub fn way(&self) -> Option<Way> {
        let ending = self.winner().map(|_| self.ending())?;
        let (forced_from, last_threat) = self.forcing();
        Some(match self.stones.len() {
            _ if ending == BeatKind::MustPlayUnder => Way::Zugzwang,
            ..=2 => Way::Four,
            _ if forced_from > 1 => Way::Lines,
            _ if forced_from < last_threat => Way::Chain,
            _ if ending == BeatKind::BlockOpens => Way::StackedThreats,
            _ if open_three(self.boards[last_threat + 1]).is_some() => Way::OpenThree,
            _ => Way::DoubleThreat,
        })
    }

    /// The lines that the loser's last stone could not or did not stop: the one that wins first.
    pub fn lines(&self) -> Vec<Line> {
        let (Some(winner), Some(last)) = (self.winner(), self.stones.last()) else {
            return Vec::new();
        };
        let board = self.boards[self.stones.len().saturating_sub(2)];
        let other = (board.wins(winner) - last.cell.into()).first();
        [last.cell].into_iter().chain(other).filter_map(|it| line_to(board, winner, it)).collect()
    }

    /// Its beats, in order.
    pub fn beats(&self) -> Vec<Beat> {
        let beat = |kind, stones, lines| Beat { kind, stones, lines };
        let (count, ending, lines) = (self.stones.len(), self.ending(), self.lines());
        let Some(winner) = self.winner() else { return vec![beat(ending, count, lines)] };
        let ((forced_from, last_threat), mut beats) = (self.forcing(), Vec::new());
        let four = self.stones[count - 1].cell;
        let built = self.boards.iter().position(|board| board.threats[winner].contains(four));
        let quiet_from =
            built.filter(|built| (1..=forced_from).contains(built)).map_or(0, |built| {
                let line = line_to(self.boards[built], winner, four);
                beats.push(beat(BeatKind::Builds, built, Vec::from_iter(line)));
                built
            });
        if forced_from > quiet_from {
            beats.push(if ending == BeatKind::MustPlayUnder {
                let board = self.boards[forced_from];
                let traps = board.threats[winner] & board.playable.above();
                let traps = traps.iter().filter_map(|cell| line_to(board, winner, cell));
                beat(BeatKind::RunsOut, forced_from, traps.collect())
            } else {
                beat(BeatKind::GoesOn, forced_from, lines.clone())
            });
        }
        let blocks: Vec<_> = (forced_from + 1..last_threat).step_by(2).collect();
        for &block in &blocks[blocks.len().saturating_sub(MOST_FORCING_BEATS)..] {
            let blocked = line_to(self.boards[block], winner, self.stones[block].cell);
            beats.push(beat(BeatKind::Forces, block + 1, Vec::from_iter(blocked)));
        }
        if last_threat + 3 == count {
            let threat = [
                (BeatKind::BlocksOne, BeatKind::Doubles),
                (BeatKind::BlockOpens, BeatKind::Stacks),
            ];
            let kind =
                threat.iter().find(|it| it.0 == ending).map_or(BeatKind::Threatens, |it| it.1);
            beats.push(beat(kind, last_threat + 1, lines.clone()));
        }
        beats.push(beat(ending, count, lines));
        beats
    }

    /// The kind of its last beat.
    pub fn ending(&self) -> BeatKind {
        let Some(winner) = self.winner() else { return BeatKind::Fills };
        let Some(last) = self.stones.len().checked_sub(2) else { return BeatKind::Four };
        let board = self.boards[last];
        match (board.wins(winner).len(), self.stones[last].role) {
            (0, _) if board.safe().is_empty() => BeatKind::MustPlayUnder,
            (0, _) => BeatKind::PlaysUnder,
            (1, Role::Block) => BeatKind::BlockOpens,
            (1, _) => BeatKind::Unblocked,
            _ => BeatKind::BlocksOne,
        }
    }

    /// Where the winner's closing run of threats begins, and its last threat, as indices. If the
    /// loser's last stone faced no threat, or is the first, both are that stone.
    fn forcing(&self) -> (usize, usize) {
        let last = self.stones.len().saturating_sub(2);
        let is_threatened = |index: usize| {
            let board = self.boards[index];
            index > 0 && !board.wins(board.non_mover()).is_empty()
        };
        if !is_threatened(last) {
            return (last, last);
        }
        let mut first = last - 1;
        while first > 0 && is_threatened(first - 1) && self.stones[first - 1].role == Role::Block {
            first -= 2;
        }
        (first, last - 1)
    }
}

/// A line of which a player has all but this cell.
pub(crate) fn line_to(board: Board, player: Player, cell: Cell) -> Option<Line> {
    let stones = board.stones[player] | Cells::from(cell);
    Line::through(cell).find(|line| (line.cells() - stones).is_empty())
}
