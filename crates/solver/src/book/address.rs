//! Where in the book a position belongs.

use samok_rules::{Cells, Column, Player, Position, Row};

/// The book holds no later position.
pub(super) const LAST_PLY: usize = 14;
/// Each earlier ply is small enough to be one part.
const FIRST_SPLIT_PLY: usize = 8;
/// From this ply on, a pattern is too much to fetch at once.
const FIRST_GROUPED_PLY: usize = 12;

const BOTTOM: Cells = Cells::row(Row::First);

/// A part: one ply, from [`FIRST_SPLIT_PLY`] on one pattern of the mover's bottom row, and from
/// [`FIRST_GROUPED_PLY`] on one count of the mover's stones in the second row.
///
/// A move leaves the next mover's stones as they are, so all seven children of a position are in
/// the same part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PartId {
    pub(super) ply: u8,
    pub(super) pattern: u8,
    /// 1 for at most one stone, 2 for two, 3 for more; 0 for a part that is not divided so.
    pub(super) group: u8,
}

impl PartId {
    pub(super) fn name(self) -> String {
        match self.group {
            0 => format!("{:02}-{:03}", self.ply, self.pattern),
            group => format!("{:02}-{:03}-{group}", self.ply, self.pattern),
        }
    }

    /// The cells that the pattern speaks of, and the mover's stones among them.
    pub(super) fn fixed_cells(self) -> (Cells, Cells) {
        let row = if usize::from(self.ply) < FIRST_SPLIT_PLY { Cells::EMPTY } else { BOTTOM };
        (row, row.iter().filter(|cell| self.pattern >> cell.column().index() & 1 == 1).collect())
    }
}

/// The group of a position with so many stones, of which these are the mover's.
pub(super) fn group(ply: usize, own: Cells) -> u8 {
    if ply < FIRST_GROUPED_PLY {
        0
    } else {
        (own & Cells::row(Row::Second)).len().clamp(1, 3) as u8
    }
}

/// A position's place in the book, the same as for its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Address {
    pub(super) part: PartId,
    /// The heights of the columns, as a number in base 7.
    pub(super) shape: u32,
    /// The mover's stones.
    pub(super) own: u64,
}

pub(super) fn locate(position: Position) -> Option<Address> {
    let ply = position.ply();
    (ply <= LAST_PLY).then(|| {
        let images = [position, position.mirrored()].map(|image| (describe(image), image));
        let ((pattern, key), image) = images[0].min(images[1]);
        let own = image.stones(Player::ALL[ply % 2]);
        let pattern = if ply < FIRST_SPLIT_PLY { 0 } else { pattern };
        let part = PartId { ply: ply as u8, pattern, group: group(ply, own) };
        Address { part, shape: ((key >> 12) % 7_u64.pow(7)) as u32, own: own.bits() }
    })
}

/// The mover's bottom row, and a number that is unique to the position within its ply.
/// Of a position and its mirror image, the book holds the one for which these are lower.
///
/// From the top the number holds that row, the heights in base 7, and the rank of the mover's
/// higher stones among all higher stones.
fn describe(position: Position) -> (u8, u64) {
    let own = position.stones(Player::ALL[position.ply() % 2]);
    let pattern = (own & BOTTOM).iter().map(|cell| 1 << cell.column().index()).sum();
    let height = |column| (position.occupied() & Cells::column(column)).len() as u64;
    let shape = Column::ALL
        .into_iter()
        .fold(u64::from(pattern), |shape, column| 7 * shape + height(column));
    let places = (0..).zip(position.occupied() - BOTTOM).filter(|&(_, cell)| own.contains(cell));
    let rank: u64 = (1..).zip(places).map(|(nth, (place, _))| choose(place, nth)).sum();
    (pattern, shape << 12 | rank)
}

fn choose(n: u64, k: u64) -> u64 {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}
