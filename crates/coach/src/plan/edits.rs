//! Sets of marks that could be added to a plan.

use std::ops::{BitAnd, BitOr, Sub};

use samok_rules::{Cell, Cells};

/// Cells to number, and cells to cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Edits {
    pub(super) take: Cells,
    pub(super) avoid: Cells,
}

impl Edits {
    pub(super) const fn either(cells: Cells) -> Self {
        Self { take: cells, avoid: cells }
    }

    pub(super) const fn len(self) -> usize {
        self.take.len() + self.avoid.len()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Each one by itself, with its cell.
    pub(super) fn each(self) -> impl Iterator<Item = (Cell, Self)> {
        let take = |cell: Cell| (cell, Self { take: cell.into(), avoid: Cells::EMPTY });
        let avoid = |cell: Cell| (cell, Self { take: Cells::EMPTY, avoid: cell.into() });
        self.take.iter().map(take).chain(self.avoid.iter().map(avoid))
    }
}

/// Counts marks that some escapes are sure to need: those that share no edit need one each.
#[derive(Default)]
pub(super) struct Needed {
    used: Edits,
    marks: usize,
}

impl Needed {
    /// The count with one more escape.
    pub(super) fn with(&mut self, escape: Edits) -> usize {
        if (escape & self.used).is_empty() {
            (self.used, self.marks) = (self.used | escape, self.marks + 1);
        }
        self.marks
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident) => {
        impl $trait for Edits {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self { take: self.take.$method(other.take), avoid: self.avoid.$method(other.avoid) }
            }
        }
    };
}

set_operator!(BitAnd bitand);
set_operator!(BitOr bitor);
set_operator!(Sub sub);
