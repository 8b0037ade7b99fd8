//! Findings that are given only where the exact scores bear them out.

use samok_rules::{Cell, Cells, Column, Player, Position};
use samok_solver::{ColumnScores, Outcome, Query, Score, Stopped};

use crate::Finding;
use crate::board::Board;

/// With more stones than this, the centre is no longer what decides.
const OPENING_PLIES: usize = 14;

/// Whether a move with this score is a *slip*: it changes the result or, in a lost position, brings
/// the loss two or more moves nearer.
pub fn is_slip(best: Score, score: Score) -> bool {
    let is_hastened = best < Score::DRAW && score.value() <= best.value() - 2;
    score.outcome() < best.outcome() || is_hastened
}

/// The scores of a position's moves, and what they allow the coach to say.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    pub(crate) position: Position,
    pub(crate) board: Board,
    pub(crate) scores: ColumnScores,
    pub(crate) best: Score,
}

impl Judge {
    /// Scores every column, unless the game is over.
    pub(crate) fn new(query: &Query, position: Position) -> Result<Option<Self>, Stopped> {
        let scores = query.columns(position)?;
        let judge =
            |(mover, best)| Self { position, board: Board::new(position, mover), scores, best };
        Ok(position.status().turn().zip(scores.best_score()).map(judge))
    }

    /// Each move's cell and score, from the left.
    pub(crate) fn moves(self) -> impl Iterator<Item = (Cell, Score)> {
        self.board.playable.iter().zip(self.scores.iter().map(|(_, score)| score))
    }

    /// The moves that keep the result.
    pub(crate) fn keeping(self) -> impl Iterator<Item = (Cell, Score)> {
        self.moves().filter(move |(_, score)| score.outcome() == self.best.outcome())
    }

    /// The moves that are no slip: the best first, and of equals a block and then the most central.
    pub(crate) fn sound_moves(self) -> Vec<Cell> {
        let mut sound: Vec<_> =
            self.moves().filter(|&(_, score)| !is_slip(self.best, score)).collect();
        let urgent = self.board.wins(self.board.non_mover());
        tiny_sort::stable::sort_by_key(&mut sound, |&(cell, score)| {
            (-score, !urgent.contains(cell), cell.column().number().abs_diff(Column::D.number()))
        });
        sound.into_iter().map(|(cell, _)| cell).collect()
    }

    fn winner(self, score: Score) -> Option<Player> {
        match score.outcome() {
            Outcome::Win => Some(self.board.mover),
            Outcome::Draw => None,
            Outcome::Loss => Some(self.board.non_mover()),
        }
    }

    /// The centre's cell and score, if it keeps a win or a draw in a calm opening.
    fn good_centre(self) -> Option<(Cell, Score)> {
        let applies = self.board.ply() < OPENING_PLIES && self.board.is_calm();
        let centre = self.keeping().find(|(cell, _)| cell.column() == Column::D);
        centre.filter(|&(_, score)| applies && score >= Score::DRAW)
    }

    pub(crate) fn centre(self) -> Option<Finding> {
        let (cell, score) = self.good_centre()?;
        (score == self.best).then_some(Finding::Centre { player: self.board.mover, cell })
    }

    pub(crate) fn missed_centre(self) -> Option<Finding> {
        self.good_centre().map(|(cell, _)| Finding::MissedCentre { player: self.board.mover, cell })
    }

    pub(crate) fn parities(self) -> impl Iterator<Item = Finding> {
        Player::ALL.into_iter().filter_map(move |player| {
            parity(self.board, player, self.board.waiting(player), self.winner(self.best))
        })
    }

    /// The waiting threats that a move makes, and whom they serve.
    pub(crate) fn new_threats(self, cell: Cell, score: Score) -> Vec<Finding> {
        let (player, next) = (self.board.mover, self.board.after(cell));
        let cells = next.waiting(player) - self.board.threats[player];
        if cells.is_empty() || score < Score::DRAW {
            return Vec::new();
        }
        let made = Finding::MakesWaitingThreat { player, cells };
        [made].into_iter().chain(parity(next, player, cells, self.winner(score))).collect()
    }

    pub(crate) fn spoils_threat(self, played: Cell, score: Score) -> Option<Finding> {
        let player = self.board.mover;
        let cell = played.above().filter(|&cell| self.board.threats[player].contains(cell))?;
        (score.outcome() < self.best.outcome() && !self.board.after(played).can_win())
            .then_some(Finding::SpoilsThreat { player, cell })
    }

    /// How the game ends after a move, with the line if the board has `line_from` stones or more.
    pub(crate) fn best_play(
        self,
        query: &Query,
        (cell, score): (Cell, Score),
        line_from: usize,
    ) -> Result<Finding, Stopped> {
        let mut columns = Vec::new();
        if self.board.ply() >= line_from
            && let Ok(next) = self.position.after(cell.column())
        {
            columns = [vec![cell.column()], query.best_line(next)?].concat();
        }
        let mut rest = columns.iter();
        let stones =
            self.board.play_out(|now| (now.playable & Cells::column(*rest.next()?)).first());
        let end = stones.iter().fold(self.board, |now, stone| now.after(stone.cell));
        Ok(Finding::BestPlay {
            winner: self.winner(score),
            plies: score.plies_to_end(self.position),
            four: end.stones[end.non_mover()].in_four(),
            stones,
        })
    }
}

/// Whom some of a player's waiting threats serve, if the result agrees with the rule of thumb.
fn parity(board: Board, player: Player, cells: Cells, winner: Option<Player>) -> Option<Finding> {
    let own_rows = player.own_rows();
    let serves = winner == Some(player);
    let cells = if serves { cells & own_rows } else { cells };
    let agrees = serves || (board.waiting(player) & own_rows).is_empty();
    (agrees && !cells.is_empty()).then_some(Finding::Parity { player, cells, serves })
}
