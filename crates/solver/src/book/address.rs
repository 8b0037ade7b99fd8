//! Where in the book a position belongs.

use samok_rules::{Cells, Column, Player, Position, Row};

/// The book holds no later position.
pub(super) const LAST_PLY: usize = 14;
/// Each earlier ply is small enough to be one part.
const FIRST_SPLIT_PLY: usize = 8;

/// A part: one ply, and from [`FIRST_SPLIT_PLY`] on one pattern of the mover's bottom row.
///
/// A move leaves the next mover's stones as they are, so all seven children of a position are in
/// the same part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PartId {
    pub(super) ply: u8,
    pub(super) pattern: u8,
}

impl PartId {
    pub(super) fn name(self) -> String {
        format!("{:02}-{:03}", self.ply, self.pattern)
    }
}

/// A position's part and its key there, the same as for its mirror image.
pub(super) fn locate(position: Position) -> Option<(PartId, u64)> {
    let ply = position.ply();
    if ply > LAST_PLY {
        return None;
    }
    let (pattern, key) = describe(position).min(describe(position.mirrored()));
    let pattern = if ply < FIRST_SPLIT_PLY { 0 } else { pattern };
    Some((PartId { ply: ply as u8, pattern }, key))
}

/// The mover's bottom row, and a number that is unique to the position within its ply.
///
/// From the top the number holds that row, the heights in base 7, and the rank of the mover's
/// higher stones among all higher stones. Ranks have no gaps, which keeps the book small.
fn describe(position: Position) -> (u8, u64) {
    let own = position.stones(Player::ALL[position.ply() % 2]);
    let bottom = Cells::row(Row::First);
    let pattern = (own & bottom).iter().map(|cell| 1 << cell.column().index()).sum();
    let height = |column| (position.occupied() & Cells::column(column)).len() as u64;
    let shape = Column::ALL
        .into_iter()
        .fold(u64::from(pattern), |shape, column| 7 * shape + height(column));
    let places = (0..).zip(position.occupied() - bottom).filter(|&(_, cell)| own.contains(cell));
    let rank: u64 = (1..).zip(places).map(|(nth, (place, _))| choose(place, nth)).sum();
    (pattern, shape << 12 | rank)
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
