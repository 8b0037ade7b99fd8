//! Sets of lines, one bit each.
//!
//! The 69 lines do not fit a word, so the seven verticals that stand on the bottom row are kept
//! elsewhere (see `Node::ground`). The other 62 fill it so that bit `i + 32` is the mirror image
//! of bit `i`; the centre column's two are their own images and appear in both halves.

use samok_rules::{Cells, Direction, Line};

use super::bits::{BOTTOM, EVEN_ROWS, ODD_ROWS, indices, mirrored};

const LINES: [Line; 64] = {
    let mut lines = [Line::ALL[0]; 64];
    let (mut found, mut index) = (0, 0);
    while index < Line::ALL.len() {
        let line = Line::ALL[index];
        let cells = line.cells().bits();
        let on_ground = matches!(line.direction(), Direction::Vertical) && cells & BOTTOM != 0;
        if !on_ground && cells <= mirrored(cells) {
            let mut image = 0;
            while Line::ALL[image].cells().bits() != mirrored(cells) {
                image += 1;
            }
            (lines[found], lines[found + 32]) = (line, Line::ALL[image]);
            found += 1;
        }
        index += 1;
    }
    assert!(found == 32);
    lines
};

/// The lines that have a cell in the set.
pub(super) const fn touching(cells: u64) -> u64 {
    let (mut lines, mut index) = (0, 0);
    while index < 64 {
        lines |= ((LINES[index].cells().bits() & cells != 0) as u64) << index;
        index += 1;
    }
    lines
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

/// The cells of each line.
pub(super) static CELLS: [u64; 64] = table!(|line| LINES[line].cells().bits());
/// The lines through each cell.
pub(super) static THROUGH: [u64; 64] = table!(|cell| touching(1 << cell));
/// The lines through any cell higher in the column than each cell.
pub(super) static ABOVE: [u64; 64] = table!(|cell| touching(higher(cell)));

pub(super) const ON_ODD_ROW: u64 = !touching(EVEN_ROWS);
pub(super) const ON_EVEN_ROW: u64 = !touching(ODD_ROWS);
pub(super) const VERTICAL: u64 = {
    let (mut lines, mut index) = (0, 0);
    while index < 64 {
        lines |= (matches!(LINES[index].direction(), Direction::Vertical) as u64) << index;
        index += 1;
    }
    lines
};
pub(super) const DIAGONAL: u64 = !(ON_ODD_ROW | ON_EVEN_ROW | VERTICAL);

const fn higher(cell: usize) -> u64 {
    super::bits::all_above(Cells::from_bits(1 << cell).bits())
}

/// The lines that a table gives for any of the cells.
#[inline(always)]
pub(super) fn union(table: &[u64; 64], cells: u64) -> u64 {
    indices(cells).fold(0, |lines, cell| lines | table[cell])
}
