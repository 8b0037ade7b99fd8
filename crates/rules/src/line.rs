//! The 69 lines of four.

use crate::{Cell, Cells};

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// The diagonal that goes up to the right.
    Rising,
    /// The diagonal that goes down to the right.
    Falling,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Horizontal, Self::Vertical, Self::Rising, Self::Falling];

    /// Whether this is either diagonal.
    pub const fn is_diagonal(self) -> bool {
        matches!(self, Self::Rising | Self::Falling)
    }

    /// How far apart neighbours are in [`Cells::bits`].
    pub(crate) const fn bit_step(self) -> u32 {
        match self {
            Self::Horizontal => 8,
            Self::Vertical => 1,
            Self::Rising => 9,
            Self::Falling => 7,
        }
    }
}

/// Four cells in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    cells: Cells,
    direction: Direction,
}

impl Line {
    /// Every line on the board.
    pub const ALL: [Self; 69] = all_lines();

    /// The lines that cross a cell.
    pub fn through(cell: Cell) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |line| line.cells.contains(cell))
    }

    /// The lines whose four cells are all in the set.
    pub fn within(cells: Cells) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |line| (line.cells - cells).is_empty())
    }

    /// The four cells.
    pub const fn cells(self) -> Cells {
        self.cells
    }

    /// The way that the line runs.
    pub const fn direction(self) -> Direction {
        self.direction
    }
}

const fn all_lines<const COUNT: usize>() -> [Line; COUNT] {
    let mut lines = [Line { cells: Cells::EMPTY, direction: Direction::Horizontal }; COUNT];
    let mut found = 0;
    let mut candidate = 0;
    while candidate < 4 * u64::BITS {
        let direction = Direction::ALL[(candidate / u64::BITS) as usize];
        let step = direction.bit_step();
        let shape: u64 = 1 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
        let cells = Cells::from_bits(shape << (candidate % u64::BITS));
        if cells.len() == 4 {
            lines[found] = Line { cells, direction };
            found += 1;
        }
        candidate += 1;
    }
    assert!(found == COUNT);
    lines
}
