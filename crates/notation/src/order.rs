//! Finding moves that reach a board.

use samok_rules::{ByPlayer, Cell, Cells, Column, Game, Player, Row};

use crate::Cause;

/// Seven columns of seven possible heights.
const HEIGHT_PROFILES: usize = 7usize.pow(7);

/// A game that ends with exactly these stones, or the reason why there is none.
///
/// The search visits each of the 823,543 profiles of column heights at most once.
pub fn game_from_stones(stones: ByPlayer<Cells>) -> Result<Game, Cause> {
    if let Some(cell) = (stones.one & stones.two).first() {
        return Err(Cause::Overlap { cell });
    }
    let occupied = stones.one | stones.two;
    if let Some(cell) = floating(occupied) {
        return Err(Cause::Floating { cell });
    }
    let (one, two) = (stones.one.len(), stones.two.len());
    if one.abs_diff(two) > 1 {
        return Err(Cause::Counts { more: one.max(two), fewer: one.min(two) });
    }
    if !stones.one.in_four().is_empty() && !stones.two.in_four().is_empty() {
        return Err(Cause::BothWon);
    }
    if two > one {
        return Err(Cause::OtherSideBegan);
    }
    let mut search = Search { stones, seen: vec![0; HEIGHT_PROFILES.div_ceil(64)], moves: vec![] };
    if search.reaches(occupied) {
        return Ok(Game::from_columns(search.moves)?);
    }
    let is_won = search.has_four(occupied);
    let can_end = search.last_moves(occupied).next().is_some();
    Err(if is_won && !can_end { Cause::PlayedOn } else { Cause::Unreachable })
}

/// A stone with nothing under it.
pub(crate) fn floating(occupied: Cells) -> Option<Cell> {
    (occupied - occupied.above() - Cells::row(Row::First)).first()
}

struct Search {
    stones: ByPlayer<Cells>,
    /// One bit for each profile of heights.
    seen: Vec<u64>,
    moves: Vec<Column>,
}

impl Search {
    /// Takes stones off the top, and lists the moves on the way back from the empty board.
    fn reaches(&mut self, occupied: Cells) -> bool {
        if occupied.is_empty() {
            return true;
        }
        let height = |column| (occupied & Cells::column(column)).len();
        let profile = Column::ALL.into_iter().fold(0, |index, column| 7 * index + height(column));
        let (word, bit) = (profile / 64, 1 << (profile % 64));
        if self.seen[word] & bit != 0 {
            return false;
        }
        self.seen[word] |= bit;
        for cell in self.last_moves(occupied).collect::<Vec<_>>() {
            if self.reaches(occupied - cell.into()) {
                self.moves.push(cell.column());
                return true;
            }
        }
        false
    }

    /// The top stones of whoever moved last, before which nobody had won.
    fn last_moves(&self, occupied: Cells) -> impl Iterator<Item = Cell> {
        let mover = if occupied.len() % 2 == 1 { Player::One } else { Player::Two };
        let tops = (occupied - occupied.below()) & self.stones[mover];
        let edges_first = Column::CENTRE_FIRST.into_iter().rev();
        edges_first
            .filter_map(move |column| (tops & Cells::column(column)).first())
            .filter(move |&cell| !self.has_four(occupied - cell.into()))
    }

    fn has_four(&self, occupied: Cells) -> bool {
        Player::ALL.iter().any(|&player| !(self.stones[player] & occupied).in_four().is_empty())
    }
}
