//! Raw bitboards in the layout of [`Cells`]: a byte a column, the bottom row lowest.

use samok_rules::{Cells, Row};

pub(crate) const BOARD: u64 = Cells::ALL.bits();
pub(crate) const BOTTOM: u64 = Cells::row(Row::First).bits();
pub(crate) const ODD_ROWS: u64 = Cells::ODD_ROWS.bits();
pub(crate) const EVEN_ROWS: u64 = Cells::EVEN_ROWS.bits();

/// The lowest empty cell of each column that has one.
#[inline(always)]
pub(crate) const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// Every cell higher than one of these in its column.
#[inline(always)]
pub(crate) const fn all_above(cells: u64) -> u64 {
    // Subtracting within each byte flips the bits up to the lowest one set, and no others.
    let guarded = cells | BOTTOM << 7;
    !(guarded ^ (guarded - BOTTOM)) & BOARD
}

/// The whole column of a cell, given by its bit's index.
#[inline(always)]
pub(crate) const fn column_of(cell: usize) -> u64 {
    0x3f << (cell & 56)
}

/// Swaps left and right, spare bits included.
#[inline(always)]
pub(crate) const fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

#[inline(always)]
pub(crate) const fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

#[inline(always)]
pub(crate) const fn has_several(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let index = bits.trailing_zeros() as usize & 63;
            bits &= bits - 1;
            index
        })
    })
}
