//! Sets of lines, one bit each.
//!
//! The 69 lines fit a word because the lowest and the highest vertical of a column share its
//! *outer* bit. Until the third stone the highest is untouched, and the bit means the lowest. From
//! then on the lowest is decided (closed, or a threat to block at once), and it means the highest.
//!
//! Bit `i + 32` is the mirror image of bit `i`. The centre column's verticals are in both halves.

use samok_rules::{Cells, Direction, Line};

use super::bits::{BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, all_above, indices, mirrored};

/// A set of lines.
pub(crate) type Lines = u64;

/// The stone in this row, counted from 0, hands a column's outer bit on.
pub(super) const HANDOVER_ROW: usize = 2;

/// The cells of each line. For an outer bit, those of the lowest vertical.
pub(super) static CELLS: [u64; 64] = {
    let mut table = [0; 64];
    let (mut found, mut index) = (0, 0);
    while index < Line::ALL.len() {
        let cells = Line::ALL[index].cells().bits();
        if !is_highest_vertical(Line::ALL[index]) && cells <= mirrored(cells) {
            (table[found], table[found + 32]) = (cells, mirrored(cells));
            found += 1;
        }
        index += 1;
    }
    assert!(found == 32);
    table
};

pub(super) const fn is_highest_vertical(line: Line) -> bool {
    matches!(line.direction(), Direction::Vertical) && line.cells().bits() & BOTTOM << 5 != 0
}

/// Builds a table of 64 words at compile time.
macro_rules! table {
    (|$index:ident| $value:expr) => {{
        let mut table = [0; 64];
        let mut $index = 0;
        while $index < 64 {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}

/// The lines that have a cell in the set, with each outer bit as the lowest vertical.
const fn touching_early(cells: u64) -> Lines {
    let (mut lines, mut index) = (0, 0);
    while index < 64 {
        lines |= ((CELLS[index] & cells != 0) as Lines) << index;
        index += 1;
    }
    lines
}

pub(super) const ON_ODD_ROW: Lines = !touching_early(EVEN_ROWS);
pub(super) const ON_EVEN_ROW: Lines = !touching_early(ODD_ROWS);
pub(super) const DIAGONAL: Lines = !(ON_ODD_ROW | ON_EVEN_ROW | VERTICAL);
const OUTER: Lines = VERTICAL & touching_early(BOTTOM);

pub(super) const VERTICAL: Lines = {
    let (mut lines, mut index) = (0, 0);
    while index < 64 {
        lines |= ((CELLS[index] & CELLS[index] << 1 != 0) as Lines) << index;
        index += 1;
    }
    lines
};

/// The lines that have one of these empty cells of a column, at this height of it.
pub(super) const fn touching(cells: u64, height: usize) -> Lines {
    let handed_on =
        if height > HANDOVER_ROW { touching_early(cells >> 2 & BOARD) & OUTER } else { 0 };
    touching_early(cells) | handed_on
}

/// The lines through each cell, once it is playable.
pub(super) static THROUGH: [Lines; 64] = table!(|cell| touching(1 << cell & BOARD, cell % 8));
/// The lines that go through each cell for as long as it is empty.
pub(super) static ALWAYS_THROUGH: [Lines; 64] = table!(|cell| touching_early(1 << cell));
/// The lines that go higher in the column than each cell, for as long as it is empty.
pub(super) static ABOVE: [Lines; 64] =
    table!(|cell| touching_early(all_above(Cells::from_bits(1 << cell).bits())));
/// The outer bit that a stone in each cell hands on, if any.
pub(super) static HANDED_ON: [Lines; 64] =
    table!(|cell| if cell % 8 == HANDOVER_ROW { THROUGH[cell] & OUTER } else { 0 });

/// The lines that a table gives for any of the cells.
#[inline(always)]
pub(super) fn union(table: &[Lines; 64], cells: u64) -> Lines {
    indices(cells).fold(0, |lines, cell| lines | table[cell])
}

/// The bits that mean a line on a board with these stones. An outer vertical has none while its
/// bit means the other.
pub(super) fn bits_of(line: Line, occupied: u64) -> Lines {
    let (cells, handed_on) = (line.cells().bits(), union(&HANDED_ON, occupied));
    if is_highest_vertical(line) {
        union(&HANDED_ON, cells) & handed_on
    } else {
        indices(cells).fold(!handed_on, |shared, cell| shared & ALWAYS_THROUGH[cell])
    }
}

/// Swaps left and right.
#[inline(always)]
pub(super) const fn mirror(lines: Lines) -> Lines {
    lines.rotate_left(32)
}
