//! Playing a proof: its answer to each stone of the opponent's.

use samok_rules::{Cell, Cells, Column, Player, Position};

use crate::board::{Board, centre_first};
use crate::{Ending, FollowUp, Proof};
use crate::{Goal, prover};

/// The move that a [`Proof`] makes, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Where its stone lands.
    pub cell: Cell,
    /// The rule that it follows.
    pub rule: Rule,
}

/// Why a proof makes a move. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// It makes four.
    Four,
    /// It is the next of the proof's named stones.
    Named,
    /// It takes the other cell of a pair.
    Pair,
    /// It goes on top of the opponent's stone.
    OnTop,
    /// It fills a safe cell, and so leaves an even number.
    SafeCell,
    /// It is the quickest way to force four.
    Attack,
    /// It leaves the opponent no way to force four.
    Hold,
}

impl Rule {
    /// Its name, such as `on-top`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FollowUp {
    /// The follow-up's answer to a stone of the opponent's, unless that cell is never reached.
    pub fn reply(&self, stone: Cell) -> Option<Reply> {
        match self.pairs.iter().find(|pair| pair.contains(&stone)) {
            Some(pair) => {
                Some(Reply { cell: pair[usize::from(pair[0] == stone)], rule: Rule::Pair })
            }
            None => {
                let cell = stone.above().filter(|&cell| self.own.contains(cell))?;
                Some(Reply { cell, rule: Rule::OnTop })
            }
        }
    }
}

impl Proof {
    /// The simplest proof that `player` wins or, unless `wins`, cannot lose. It starts with the
    /// move `first`, which must be given if `player` is to move. It needs no solver, and is the
    /// proof that the coach gives.
    pub fn find(
        position: Position,
        first: Option<Column>,
        player: Player,
        wins: bool,
    ) -> Option<Self> {
        let board = Board::new(position, position.status().turn()?);
        let goal = if wins { Goal::Win } else { Goal::Draw };
        let Some(column) = first else {
            return (board.mover != player).then(|| prover::for_non_mover(board, goal))?;
        };
        let cell =
            position.landing(column).ok().filter(|&it| !board.wins(board.mover).contains(it))?;
        let prove = if board.mover == player { prover::for_move } else { prover::against_move };
        prove(board, cell, goal)
    }

    /// The player's move in `position`, where the opponent has just played `last`. The game must
    /// have gone from the proof's board by its replies, and its first stone if that is the move
    /// asked about. There is none if the game is over or it is not the player's turn.
    pub fn reply(&self, position: Position, last: Cell) -> Option<Reply> {
        let board = Board::new(position, position.status().turn().filter(|&it| it == self.player)?);
        let by = |rule| move |cell| Reply { cell, rule };
        let four = board.wins(self.player).first().map(by(Rule::Four));
        let mut own = self.stones.iter().filter(|stone| stone.player == self.player);
        let named = own.find(|stone| board.empty().contains(stone.cell)).map(|stone| stone.cell);
        four.or(named.map(by(Rule::Named))).or_else(|| match &self.ending {
            Ending::FollowUp(follow_up) => follow_up.reply(last),
            Ending::SafeMoves { safe, .. } => {
                let on_top = Cells::from(last).above() & *safe;
                on_top
                    .first()
                    .or(centre_first(board.playable & *safe).next())
                    .map(by(Rule::SafeCell))
            }
            Ending::ShortWin { moves, .. } => prover::attack(board, *moves).map(by(Rule::Attack)),
            Ending::ShortDraw { .. } => prover::hold(board).map(by(Rule::Hold)),
            Ending::NoLineLeft => centre_first(board.playable).next().map(by(Rule::Hold)),
            Ending::DoubleThreat { .. }
            | Ending::StackedThreats { .. }
            | Ending::NoSafeMove { .. } => None,
        })
    }
}
