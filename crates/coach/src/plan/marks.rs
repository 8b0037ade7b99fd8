//! The numbered and the crossed cells of a plan.

use std::fmt;

use samok_rules::{Cell, Cells};

/// Cells to take, in order, and cells to avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// One cell each, and then none.
    numbered: [Cells; Self::MOST],
    /// All of those.
    taken: Cells,
    avoid: Cells,
}

impl Marks {
    /// How many numbered cells there is room for.
    pub const MOST: usize = 8;

    /// No mark, which leaves all to the routine.
    pub const NONE: Self =
        Self { numbered: [Cells::EMPTY; Self::MOST], taken: Cells::EMPTY, avoid: Cells::EMPTY };

    /// Numbers the cells of `take`, up to [`MOST`](Self::MOST), and crosses those of `avoid`.
    pub fn new(take: impl IntoIterator<Item = Cell>, avoid: Cells) -> Self {
        let mut marks = Self { avoid, ..Self::NONE };
        for (place, cell) in marks.numbered.iter_mut().zip(take) {
            *place = cell.into();
            marks.taken |= *place;
        }
        marks
    }

    /// Reads them as they are displayed.
    pub fn from_name(name: &str) -> Option<Self> {
        let cells = |names: &str| -> Option<Vec<Cell>> {
            names.split_inclusive(|it: char| it.is_ascii_digit()).map(Cell::from_name).collect()
        };
        let (take, avoid) = name.split_once('/')?;
        Some(Self::new(cells(take)?, cells(avoid)?.into_iter().collect()))
    }

    /// The numbered cells, from number 1.
    pub fn take(&self) -> impl Iterator<Item = Cell> + use<> {
        self.numbered.into_iter().map_while(Cells::first)
    }

    /// The crossed cells.
    pub fn avoid(&self) -> Cells {
        self.avoid
    }

    /// Every marked cell.
    pub fn cells(&self) -> Cells {
        self.taken | self.avoid
    }

    /// How many cells are marked.
    pub fn len(&self) -> usize {
        self.cells().len()
    }

    /// Whether no cell is marked.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The marks that are not on these cells.
    #[must_use]
    pub fn without(&self, cells: Cells) -> Self {
        Self::new(self.take().filter(|&cell| !cells.contains(cell)), self.avoid - cells)
    }

    /// The marks for the mirror image of the board.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::new(self.take().flat_map(|cell| Cells::from(cell).mirrored()), self.avoid.mirrored())
    }

    /// The lowest-numbered of these cells.
    #[inline]
    pub(super) fn lowest(&self, cells: Cells) -> Option<Cells> {
        if (self.taken & cells).is_empty() {
            return None;
        }
        self.numbered.iter().copied().find(|&cell| !(cell & cells).is_empty())
    }

    /// With a bare `cell` numbered too, after `place` others.
    pub(super) fn numbering(&self, cell: Cell, place: usize) -> Self {
        Self::new(self.take().take(place).chain([cell]).chain(self.take().skip(place)), self.avoid)
    }

    /// With a bare `cell` crossed too.
    pub(super) fn crossing(&self, cell: Cell) -> Self {
        Self { avoid: self.avoid | cell.into(), ..*self }
    }
}

/// The numbered cells in order, a slash, and the crossed cells: `f3c1/e2`.
impl fmt::Display for Marks {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.take().try_for_each(|cell| write!(formatter, "{cell}"))?;
        formatter.write_str("/")?;
        self.avoid.iter().try_for_each(|cell| write!(formatter, "{cell}"))
    }
}
