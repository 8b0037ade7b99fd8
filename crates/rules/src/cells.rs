//! Sets of cells as bitboards.

use core::{fmt, ops};

use crate::{Cell, Column, Direction, Row};

/// A set of cells. It iterates and displays in the order of their names: `a1 a2 … g6`.
///
/// Each column is one byte of [`bits`](Self::bits). The two spare bits on top of each column stay
/// clear, so a shifted line never runs from one column into the next.
///
/// ```text
/// row 6 |  5 13 21 29 37 45 53
/// row 5 |  4 12 20 28 36 44 52
/// row 4 |  3 11 19 27 35 43 51
/// row 3 |  2 10 18 26 34 42 50
/// row 2 |  1  9 17 25 33 41 49
/// row 1 |  0  8 16 24 32 40 48
///          a  b  c  d  e  f  g
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u64);

impl Cells {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// All 42 cells.
    pub const ALL: Self = Self(0x003f_3f3f_3f3f_3f3f);
    /// Rows 1, 3 and 5.
    pub const ODD_ROWS: Self = Self(0x0015_1515_1515_1515);
    /// Rows 2, 4 and 6.
    pub const EVEN_ROWS: Self = Self(Self::ODD_ROWS.0 << 1);

    /// The cells whose bits are set. Bits off the board are dropped.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set in the layout drawn above.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The six cells of a column.
    pub const fn column(column: Column) -> Self {
        Self(0x3f << (8 * column.index()))
    }

    /// The seven cells of a row.
    pub const fn row(row: Row) -> Self {
        Self(0x0001_0101_0101_0101 << row.index())
    }

    /// Whether the cell is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    /// Whether the set has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many cells the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The lowest cell of the leftmost column that has one.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as usize;
        Some(Cell::new(*Column::ALL.get(bit / 8)?, Row::ALL[bit % 8]))
    }

    /// The cells in the order of their names.
    pub const fn iter(self) -> CellsIter {
        CellsIter(self)
    }

    /// The cells directly above these.
    pub const fn above(self) -> Self {
        Self::from_bits(self.0 << 1)
    }

    /// The cells directly below these.
    pub const fn below(self) -> Self {
        Self::from_bits(self.0 >> 1)
    }

    /// The cell on top of each column of these stones, unless it is full.
    #[inline]
    pub(crate) const fn lowest_empty(self) -> Self {
        Self::from_bits(self.0 + Self::row(Row::First).0)
    }

    /// The set with left and right swapped.
    pub const fn mirrored(self) -> Self {
        Self(self.0.swap_bytes() >> 8)
    }

    /// Of these playable cells, the safe moves: those after which an opponent with these winning
    /// cells cannot make four. A playable threat must be blocked, and no stone may go under one.
    #[inline]
    pub fn safe_against(self, threats: Self) -> Self {
        let urgent = self & threats;
        let candidates = match urgent.len() {
            0 => self,
            1 => urgent,
            _ => Self::EMPTY,
        };
        candidates - threats.below()
    }

    /// The cells of the set that lie in a line of four or more within it.
    #[inline]
    pub fn in_four(self) -> Self {
        Direction::ALL.into_iter().fold(Self::EMPTY, |found, direction| {
            let step = direction.bit_step();
            let pairs = self.0 & (self.0 >> step);
            let starts = pairs & (pairs >> (2 * step));
            let halves = starts | (starts << step);
            found | Self(halves | (halves << (2 * step)))
        })
    }

    /// The cells outside the set that would complete a line of four with three cells of it.
    #[inline]
    pub fn completing_four(self) -> Self {
        let found = Direction::ALL.into_iter().fold(0, |found, direction| {
            let step = direction.bit_step();
            let before = |distance: u32| self.0 << (distance * step);
            let after = |distance: u32| self.0 >> (distance * step);
            found
                | (before(1) & before(2) & (before(3) | after(1)))
                | (after(1) & after(2) & (after(3) | before(1)))
        });
        Self::from_bits(found) - self
    }

    /// The cells of `gaps` on a line that has two or more cells of the set and the rest in `gaps`.
    #[inline]
    pub fn completing_three(self, gaps: Self) -> Self {
        let found = Direction::ALL.into_iter().fold(0, |found, direction| {
            let step = direction.bit_step();
            let pairs = (self.0 | gaps.0) & ((self.0 | gaps.0) >> step);
            let (either, both) = (self.0 | (self.0 >> step), self.0 & (self.0 >> step));
            let two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            let starts = pairs & (pairs >> (2 * step)) & two;
            let halves = starts | (starts << step);
            found | halves | (halves << (2 * step))
        });
        Self(found) & gaps
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(1 << (8 * cell.column().index() + cell.row().index()))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

/// The cells of a [`Cells`], in the order of their names.
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 -= cell.into();
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident, $bits:expr) => {
        impl ops::$trait for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl ops::$assign_trait for Cells {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                self.0 = $bits(self.0, other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, ops::BitAnd::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, ops::BitOr::bitor);
set_operator!(Sub sub, SubAssign sub_assign, without);

const fn without(bits: u64, removed: u64) -> u64 {
    bits & !removed
}

impl ops::Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.iter().enumerate() {
            write!(f, "{}{cell}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
